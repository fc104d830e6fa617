"""The master's best few actions for a seat, each with a reason that can be checked against the tiles."""

from typing import NamedTuple

from nanchang.bots.master import weigh
from nanchang.bots.moves import ValuedAction
from nanchang.bots.reasons import explain
from nanchang.game.actions import WIN, Action
from nanchang.game.text import Text
from nanchang.game.view import SeatView

FEW = 3


class Advice(NamedTuple):
    action: Action
    value: float
    """The points that the rest of the deal is expected to bring, leaving out the jing already owned."""
    reason: Text
    """It names the action first, as in `Discard N: waits on 3s 6s …`."""

    @classmethod
    def of(cls, view: SeatView, option: ValuedAction) -> "Advice":
        return cls(option.action, round(option.value, 1) + 0.0, explain(view, option))


def best_options(view: SeatView) -> list[ValuedAction]:
    """Best first. A win on offer is always among them; a seat with nothing to decide gets none."""
    options = [option for option in weigh(view) if not option.silly]
    shown = options[:FEW]
    shown[FEW - 1 :] = [option for option in options[FEW:] if option.action == WIN] or shown[FEW - 1 :]
    return shown


def advise(view: SeatView) -> list[Advice]:
    return [Advice.of(view, option) for option in best_options(view)]
