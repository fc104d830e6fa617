"""冲关, 霸王精 and 抄庄, as soon as the whole table can see them."""

from collections.abc import Iterator

from nanchang.app.views.messages import Feat
from nanchang.game.jing import BREAKTHROUGH, tile_points
from nanchang.game.view import PublicView


def _open_points(view: PublicView, seat: int) -> int:
    tiles = [tile for meld in view.melds[seat] for tile in meld.tiles]
    if view.rules.discarded_jing_counts:
        # A tile on offer may yet become somebody else's.
        offered = view.offer and view.offer.seat == seat and view.offer.by != "robbed_kong"
        tiles += view.discards[seat][: -1 if offered else None]
    return sum(tile_points(tile, view.jing) for tile in tiles)


def _every(view: PublicView) -> Iterator[Feat]:
    for seat in view.rules.seats:
        if _open_points(view, seat) >= BREAKTHROUGH:
            yield Feat(id="breakthrough", seat=seat, reason="upper_jing")
    for payment in view.payments:
        for name, _, _ in payment.factors:
            if name == "follow":
                yield Feat(id="follow", seat=payment.payer, reason=payment.reason)
            elif name in ("breakthrough", "overlord"):
                yield Feat.model_validate({"id": name, "seat": payment.payee, "reason": payment.reason})


def feats(view: PublicView) -> list[Feat]:
    return list({(feat.id, feat.seat, feat.reason): feat for feat in _every(view)}.values())
