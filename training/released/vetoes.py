"""The moves that the released master never makes, whatever its network says."""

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

_LAST_TURNS = 8
_FAIR_WAIT = 4
"""A wait on fewer unseen tiles than this may be given up freely."""


def _winning_tiles(view: SeatView, discard: Action, unseen: Counts) -> int:
    counts, melds = hand_after(view, discard)
    return sum(unseen[tile] for tile in waits(counts, view.jing, len(melds)))


def _is_silly(view: SeatView, option: ValuedAction) -> bool:
    """Passing a win as the wall runs out, or throwing the tile just claimed."""
    if view.win and view.wall < _LAST_TURNS and option.action.verb not in ("kong", "win"):
        return True
    if view.offer:
        return option.then == view.offer.tile
    return view.drawn is None and option.action == view.plays[-2][1]


def _wasteful(view: SeatView, valuation: Valuation, needs: Sequence[Sequence[int]]) -> set[Action]:
    """A jing goes only to leave the hand ready, and a fair wait only to come within a tile of some other goal."""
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
    return vetoed


def allowed(view: SeatView, valuation: Valuation, needs: Sequence[Sequence[int]]) -> list[ValuedAction]:
    """Best first."""
    sensible = [option for option in valuation.options if not _is_silly(view, option)] or valuation.options
    vetoed = _wasteful(view, valuation, needs)
    return [option for option in sensible if option.action not in vetoed] or sensible
