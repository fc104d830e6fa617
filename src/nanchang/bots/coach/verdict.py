"""What the master makes of one decision, and how far that can be trusted."""

from typing import NamedTuple

from nanchang.bots.master import weigh
from nanchang.bots.master.noise import margin_of_error, noise
from nanchang.bots.master.values import Estimator
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import WIN, Action
from nanchang.game.view import SeatView


class Verdict(NamedTuple):
    view: SeatView
    options: list[ValuedAction]
    """Best first."""

    @classmethod
    def of(cls, view: SeatView, estimator: Estimator | None = None) -> "Verdict":
        return cls(view, weigh(view, estimator))

    @property
    def margin(self) -> float:
        return margin_of_error(self.view, self.options[0].value)

    def option(self, action: Action) -> ValuedAction:
        return next(each for each in self.options if each.action == action)

    def cost(self, option: ValuedAction) -> float:
        return max(0.0, self.options[0].value - option.value)

    def shown_cost(self, option: ValuedAction) -> float:
        """To a tenth, and the very difference of the two values as they are printed."""
        return round(round(self.options[0].value, 1) - round(option.value, 1), 1) + 0.0

    def is_right(self, option: ValuedAction) -> bool:
        return self.cost(option) <= self.margin

    def is_tie(self, better: ValuedAction, worse: ValuedAction) -> bool:
        return not worse.silly and better.value - worse.value <= noise(self.view, better.value)

    @property
    def runner_up(self) -> ValuedAction | None:
        """What the best is measured against: a win that it lets go, or else the next best."""
        others = self.options[1:]
        return next((each for each in others if each.action == WIN), others[0] if others else None)
