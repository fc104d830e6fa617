"""Every legal action's value: what it gains at once, plus the network's value of the position it leaves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from nanchang.bots.master.decision import DISCARDED, Decision
from nanchang.bots.master.side_jing import side_swing
from nanchang.bots.master.stakes import at_once, point_value
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import Action
from nanchang.game.view import SeatView


class Estimates(NamedTuple):
    """For each of a decision's positions: its value in the network's points, and the tiles that each goal needs."""

    values: Sequence[float]
    needs: Sequence[Sequence[int]]


Estimator: TypeAlias = Callable[[Decision], Estimates]
"""The one part that has both a plain form and a fast one."""


class Valuation(NamedTuple):
    options: list[ValuedAction]
    """Best first."""
    rows: dict[Action, int]
    """Each action's best position, by its place in the decision. A win has none."""


def value_actions(view: SeatView, decision: Decision, values: Sequence[float], odds: Sequence[float]) -> Valuation:
    """`odds` are those of `buried_odds`."""
    rows: dict[Action, int] = {}
    for row, action in enumerate(decision.actions):
        if action not in rows or values[row] > values[rows[action]]:
            rows[action] = row
    options, worth = [], point_value(view)
    for action in view.legal:
        best = rows.get(action)
        gain = at_once(view, action) + side_swing(view, action, odds)
        if best is None:
            options.append(ValuedAction(action, gain, gain))
        else:
            then = decision.positions[best][DISCARDED] if action.verb in ("chow", "pung") else None
            options.append(ValuedAction(action, gain + worth * values[best], gain, then))
    options.sort(key=lambda option: -option.value)
    return Valuation(options, rows)
