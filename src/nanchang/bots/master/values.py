"""Every legal action's value: what it gains at once, plus the network's value of the position it leaves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from nanchang.bots.master.decision import DISCARDED, Decision
from nanchang.bots.master.stakes import at_once, point_value, stakes_of
from nanchang.bots.moves import ValuedAction, is_silly
from nanchang.game.actions import Action
from nanchang.game.tiles import NEXT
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


def estimate_positions(view: SeatView, decision: Decision, estimator: Estimator) -> Estimates:
    """Under 飘精 a discarded jing raises the stakes, so the positions that it leaves are estimated again."""
    estimates = estimator(decision)
    if not view.rules.thrown_jing:
        return estimates
    values = list(estimates.values)
    for jing in (view.jing, NEXT[view.jing]):
        if thrown := {row: each for row, each in enumerate(decision.positions) if each[DISCARDED] == jing}:
            raised = decision._replace(positions=list(thrown.values()), stakes=stakes_of(view, discard=jing))
            for row, value in zip(thrown, estimator(raised).values, strict=True):
                values[row] = value
    return estimates._replace(values=values)


def value_actions(view: SeatView, decision: Decision, values: Sequence[float]) -> Valuation:
    rows: dict[Action, int] = {}
    for row, action in enumerate(decision.actions):
        if action not in rows or values[row] > values[rows[action]]:
            rows[action] = row
    options, worth = [], point_value(view)
    for action in view.legal:
        best = rows.get(action)
        gain = at_once(view, action)
        if best is None:
            options.append(ValuedAction(action, gain, gain))
        else:
            then = decision.positions[best][DISCARDED] if action.verb in ("chow", "pung") else None
            options.append(ValuedAction(action, gain + worth * values[best], gain, then, is_silly(view, action, then)))
    options.sort(key=lambda option: (option.silly, -option.value))
    return Valuation(options, rows)
