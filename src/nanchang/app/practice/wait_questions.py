"""听什么: which tiles complete a hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from nanchang.app.practice.messages.questions import HARDEST, ShownWait, WaitsQuestion
from nanchang.app.practice.search import Found, in_any_order
from nanchang.app.views.settlement import hand_order, jing_pair, summarise_wait
from nanchang.game.bars import throw_bar
from nanchang.game.deal import Deal
from nanchang.game.distance import waits
from nanchang.game.foresight import own_throw_bar
from nanchang.game.jing import Holding, tile_points
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.tiles import count_tiles, tile_names
from nanchang.game.view import SeatView, seat_view
from nanchang.game.waits import waits_after

_SPOTS_A_DEAL = 2


def _hand_alone(deal: Deal, seat: int) -> SeatView:
    """The question shows no table, so nothing on it may count, except a throw without which the hand cannot win."""
    view, seats = seat_view(deal, seat), deal.rules.seats
    melds = tuple(view.melds[each] if each == seat else () for each in seats)
    plays = view.plays if throw_bar(Holding(0, 0), view.rules) else ()
    return replace(view, melds=melds, discards=((),) * len(seats), plays=plays, lower=None, offer=None)


def _question(view: SeatView, *, jing_wait: bool) -> WaitsQuestion:
    counts, thrown = count_tiles(view.tiles), view.boost(view.seat).thrown
    return WaitsQuestion(
        tiles=hand_order(view.tiles, view.jing),
        melds=[tile_names(meld.tiles) for meld in view.melds[view.seat]],
        jing=jing_pair(view.jing),
        waits=[
            ShownWait(left=left, win=summarise_wait(win, counts, view.jing))
            for tile, left, win in waits_after(view)
            if win and not tile_points(tile, view.jing)
        ],
        jing_wait=jing_wait,
        thrown=[tile for tile, copies in zip(jing_pair(view.jing), thrown, strict=True) for _ in range(copies)],
    )


def _found(view: SeatView) -> Found[WaitsQuestion] | None:
    counts, melds = count_tiles(view.tiles), view.melds[view.seat]
    asked = {tile for tile in waits(counts, view.jing, len(melds)) if not tile_points(tile, view.jing)}
    # A wait that the house rules bar, or whose four copies are all in the hand, would make it a trick.
    if not asked or asked - {wait.tile for wait in waits_after(view) if wait.win} or len(view.tiles) < 7:
        return None
    # The question takes it for granted that a jing would win.
    if own_throw_bar(view):
        return None
    concealed = Concealed.of(counts, view.jing)
    jing_wait, wilds = on_jing_wait(concealed, melds), len(concealed.wilds)
    level = 4 if jing_wait else 1 + min(wilds, 2) + (len(asked) > 2 + wilds) + (len(asked) > 6)
    return Found(min(level, HARDEST), partial(_question, view, jing_wait=jing_wait))


def wait_questions(moments: list[Deal], random: Random) -> Iterator[Found[WaitsQuestion]]:
    def leaves_ready(deal: Deal) -> bool:
        return any(action.verb == "discard" and deal.hands[seat].ready for seat, action in deal.actions[-1:])

    for deal in in_any_order(random, filter(leaves_ready, moments), _SPOTS_A_DEAL):
        if found := _found(_hand_alone(deal, deal.actions[-1][0])):
            yield found
