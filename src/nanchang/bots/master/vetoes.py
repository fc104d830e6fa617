"""Discards that the network now and then likes in a rare position, and that no good player would make.

Training leaves them open, so that their values are still learnt.
"""

from collections.abc import Sequence

from nanchang.bots.master.goals import GERMAN
from nanchang.bots.master.values import Valuation
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import Action
from nanchang.game.distance import waits
from nanchang.game.foresight import hand_after
from nanchang.game.jing import tile_points
from nanchang.game.tiles import Counts
from nanchang.game.view import SeatView

_FAIR_WAIT = 4
"""A wait on fewer unseen tiles than this may be given up freely."""


def _winning_tiles(view: SeatView, discard: Action, unseen: Counts) -> int:
    counts, melds = hand_after(view, discard)
    return sum(unseen[tile] for tile in waits(counts, view.jing, len(melds)))


def with_vetoes(view: SeatView, valuation: Valuation, needs: Sequence[Sequence[int]]) -> list[ValuedAction]:
    """A jing goes only to leave the hand ready, and a fair wait only to come within a tile of some other goal."""
    options = valuation.options
    if view.offer:
        return options
    rows = {action: row for action, row in valuation.rows.items() if action.verb == "discard"}
    jing = {action for action in rows if tile_points(action.tiles[0], view.jing)}
    ready = {action for action, row in rows.items() if 1 in needs[row][:GERMAN]}
    vetoed = jing - ready

    if ready - jing and (unready := rows.keys() - ready):
        unseen = view.unseen()
        if fair := [needs[rows[each]] for each in ready - jing if _winning_tiles(view, each, unseen) >= _FAIR_WAIT]:
            kept = [min(each) for each in zip(*fair, strict=True)]
            for action in unready:
                if not any(need == 2 < other for need, other in zip(needs[rows[action]], kept, strict=True)):
                    vetoed.add(action)

    marked = [option._replace(silly=True) if option.action in vetoed else option for option in options]
    return options if all(option.silly for option in marked) else sorted(marked, key=lambda option: option.silly)
