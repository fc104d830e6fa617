"""What a hand waits on and what each wait would pay, from a seat's own view."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from nanchang.game.actions import Meld
from nanchang.game.distance import distance, waits
from nanchang.game.house_rules import HouseRules
from nanchang.game.scoring import judge_win
from nanchang.game.tiles import Counts, Tile, count_tiles
from nanchang.game.view import SeatView
from nanchang.game.wins import Boost, Occasion, Way, Win


class Wait(NamedTuple):
    tile: Tile
    unseen: int
    win: Win | None
    """The win if the tile is self-drawn, or else if it is discarded; None if there is no copy left."""


# A waiting hand is shown again after every move at its table.
@lru_cache(maxsize=2048)
def _wins(
    counts: bytes, melds: tuple[Meld, ...], jing: Tile, occasions: tuple[Occasion, ...], rules: HouseRules, boost: Boost
) -> tuple[Win, ...]:
    def first_win(tile: Tile) -> Win | None:
        verdicts = (judge_win(counts, melds, tile, jing, occasion, rules, boost) for occasion in occasions)
        return next((win for win in verdicts if isinstance(win, Win)), None)

    return tuple(filter(None, map(first_win, waits(counts, jing, len(melds)))))


def plainest_giver(rules: HouseRules, seat: int, dealer: int) -> int:
    """Whose discard a win is reckoned on before anyone has thrown it: not the dealer's, if there is another."""
    return min(rules.seats_after(seat), key=lambda giver: giver == dealer)


def waits_after(view: SeatView, discard: Tile | None = None) -> list[Wait]:
    """The waits once `discard` is gone; with none, of a hand between turns. Those that house rules bar are left out."""
    counts = count_tiles(view.tiles)
    if discard is not None:
        counts[discard] -= 1
    return waits_of(view, counts, view.melds[view.seat], discard)


def waits_of(
    view: SeatView, counts: Counts, melds: Sequence[Meld], discard: Tile | None = None, way: Way = "self_draw"
) -> list[Wait]:
    """The waits of a hand that the seat could have. It throws `discard` to get there, and next draws by `way`."""
    if distance(counts, view.jing, len(melds)) > 0:
        return []
    unseen, seat, dealer = view.unseen(), view.seat, view.dealer
    occasions = (
        Occasion(way, seat, dealer),
        Occasion("discard", seat, dealer, plainest_giver(view.rules, seat, dealer)),
    )
    wins = _wins(bytes(counts), tuple(melds), view.jing, occasions, view.rules, view.boost(seat, discard))
    return [Wait(win.tile, unseen[win.tile], win if unseen[win.tile] else None) for win in wins]
