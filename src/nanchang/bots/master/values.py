"""Every legal action's value and odds: what it gains at once, and the networks' estimate of the position it leaves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from nanchang.bots.master.decision import DISCARDED, NOTHING, Decision
from nanchang.bots.master.readings import CHOWED, IN_WALL, RISK, Reading
from nanchang.bots.master.side_jing import side_swing
from nanchang.bots.master.stakes import at_once, point_value
from nanchang.bots.moves import Odds, ValuedAction
from nanchang.game.actions import Action
from nanchang.game.foresight import paid_for, tile_offered
from nanchang.game.view import SeatView


class Estimates(NamedTuple):
    positions: Sequence[Sequence[float]]
    """For each position, if nobody wins on the tile that its action offers: its value, the chance of a win, and what
    that pays. Last is the cost if somebody does. Sums are in the network's points."""
    reading: Reading


Estimator: TypeAlias = Callable[[Decision], Estimates]
"""The one part that has both a plain form and a fast one."""


class Valuation(NamedTuple):
    options: list[ValuedAction]
    """Best first."""
    rows: dict[Action, int]
    """Each action's best position, by its place in the decision. A win has none."""


def value_actions(view: SeatView, decision: Decision, estimates: Estimates, buried: Sequence[float]) -> Valuation:
    """`buried` are the odds of `buried_odds`."""
    (positions, reading), rows = estimates, dict[Action, int]()
    for row, action in enumerate(decision.actions):
        if action not in rows or positions[row][0] > positions[rows[action]][0]:
            rows[action] = row
    options, worth, claimed = [], point_value(view), list(zip(*reading[CHOWED:IN_WALL], strict=True))
    for action in view.legal:
        best = rows.get(action)
        gain = at_once(view, action) + side_swing(view, action, buried)
        if best is None:
            options.append(ValuedAction(action, gain, gain, Odds(1.0, paid_for(view, action))))
            continue
        value, win, pays, cost = positions[best]
        offered, thrown, risk, wanted = tile_offered(view, action), decision.positions[best][DISCARDED], 0.0, 0.0
        if thrown != NOTHING:
            risk, wanted = reading[RISK][thrown], min(sum(claimed[thrown]), 1.0)
        if offered is not None:
            risk = reading[RISK][offered]
            value, win = (1 - risk) * value - risk * cost, (1 - risk) * win
        odds = Odds(win, worth * pays, risk, worth * cost, wanted)
        then = thrown if action.verb in ("chow", "pung") else None
        options.append(ValuedAction(action, gain + worth * value, gain, odds, then))
    options.sort(key=lambda option: -option.value)
    return Valuation(options, rows)
