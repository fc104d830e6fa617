"""Turning the game's views into the client's messages."""

from functools import cache
from itertools import pairwise

from nanchang.app.views.feats import feats
from nanchang.app.views.messages import (
    DealView,
    Fed,
    HandView,
    OfferedAction,
    OfferView,
    Opening,
    OpenTiles,
    Play,
    Transfer,
    WaitGroup,
    WinView,
)
from nanchang.app.views.reveals import reveals
from nanchang.app.views.settlement import (
    account_tiles,
    group_payments,
    hand_order,
    jing_pair,
    shown_level,
    summarise_win,
)
from nanchang.app.views.tips import tips_in_play
from nanchang.game.actions import Action
from nanchang.game.deal import Deal
from nanchang.game.described.position import waiting_size
from nanchang.game.foresight import owed_throw, own_throw_bar
from nanchang.game.jing import count_under
from nanchang.game.payments import net_points
from nanchang.game.tiles import NAMES, count_tiles, tile_names
from nanchang.game.view import PublicView, SeatView, public_view
from nanchang.game.waits import Wait, waits_after
from nanchang.game.wins import Way


def _fed(view: PublicView, seat: int) -> list[Fed | None]:
    """A claim follows the discard that it takes, and melds lie in the order in which they were made."""
    chowed = (
        before.tiles[0] for (_, before), (by, action) in pairwise(view.plays) if (by, action.verb) == (seat, "chow")
    )
    return [
        None if meld.giver is None else Fed(seat=meld.giver, tile=NAMES[next(chowed) if meld.is_run else meld.tiles[0]])
        for meld in view.melds[seat]
    ]


def _open_tiles(view: PublicView, seat: int, holds_extra: bool) -> OpenTiles:
    return OpenTiles(
        concealed=waiting_size(len(view.melds[seat])) + holds_extra,
        melds=[tile_names(meld.tiles) for meld in view.melds[seat]],
        fed=_fed(view, seat),
        discards=tile_names(view.discards[seat]),
    )


def _play(seat: int, action: Action) -> Play:
    return Play(seat=seat, verb=action.verb, tiles=tile_names(action.tiles))


def deal_view(deal: Deal) -> DealView:
    view = public_view(deal)
    offer, to_play = view.offer, view.offer is None and (deal.win is not None or not deal.finished)
    opening = Opening(dice=list(deal.setup.dice), second_thrower=deal.setup.second_thrower)
    lower = count_under("lower_jing", view.rules)
    return DealView(
        dealer=view.dealer,
        jing=jing_pair(view.jing),
        lower=jing_pair(view.lower),
        has_lower=lower is not None,
        lower_name=lower.name if lower else None,
        level=shown_level(view),
        opening=opening if len(view.plays) < view.rules.players else None,
        wall=view.wall,
        turn=view.turn,
        offer=OfferView(seat=offer.seat, tile=NAMES[offer.tile], by=offer.by) if offer else None,
        seats=[_open_tiles(view, seat, to_play and seat == view.turn) for seat in view.rules.seats],
        plays=len(view.plays),
        last_play=_play(*view.plays[-1]) if view.plays else None,
        play_before=_play(*view.plays[-2]) if len(view.plays) > 1 else None,
        transfers=[
            Transfer(reason=reason, tiles=account_tiles(reason, tile), points=net_points(payments, view.rules))
            for (reason, tile), payments in group_payments(view.payments).items()
        ],
        points=net_points(view.payments, view.rules),
        finished=deal.finished,
        win=summarise_win(deal.win, deal) if deal.win else None,
        feats=feats(view),
        reveals=reveals(deal),
    )


def wait_groups(waits: list[Wait]) -> list[WaitGroup]:
    groups: dict[tuple[int, Way], WaitGroup] = {}
    for tile, unseen, win in waits:
        gain, way = (win.gain, win.occasion.way) if win else (0, "self_draw")
        if (gain, way) not in groups:
            groups[gain, way] = WaitGroup(tiles=[], gain=gain, way=way)
        groups[gain, way].tiles.append((NAMES[tile], unseen))
    return sorted(groups.values(), key=lambda group: -group.gain)


@cache
def option(action: Action) -> OfferedAction:
    return OfferedAction(action=str(action), verb=action.verb, tiles=tile_names(action.tiles))


def hand_view(view: SeatView) -> HandView:
    held, win = list(view.tiles), view.win
    if view.drawn is not None:
        held.remove(view.drawn)
    # The last discard of a deal leaves nothing to wait for.
    discards = [action.tiles[0] for action in view.legal if action.verb == "discard" and view.wall]
    after = {tile: waits_after(view, tile) for tile in discards}
    return HandView(
        tiles=hand_order(held, view.jing),
        drawn=None if view.drawn is None else NAMES[view.drawn],
        options=[option(action) for action in view.legal],
        win=WinView(way=win.occasion.way, patterns=win.patterns, gain=win.gain) if win else None,
        barred=view.barred,
        owes=None if owed_throw(view, count_tiles(view.tiles)) is None else own_throw_bar(view),
        tips=tips_in_play(view),
        waits=wait_groups(waits_after(view)) if len(view.tiles) % 3 == 1 else [],
        waits_after={NAMES[tile]: wait_groups(waits) for tile, waits in after.items() if waits},
    )
