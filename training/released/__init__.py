"""The master of release 1.0, frozen as a baseline. It needs the extra `fast`, and a test pins its play."""

from functools import cache
from pathlib import Path

from nanchang.bots.master.decision import Decision
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.values import value_actions
from nanchang.bots.master.weights import Weights
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import Action
from nanchang.game.view import SeatView

from .vetoes import allowed


@cache
def released_layers() -> Layers:
    return Layers.of(Weights.parse(Path(__file__).with_name("weights.bin").read_bytes()))


def released_options(view: SeatView, decision: Decision, description: Description) -> list[ValuedAction]:
    """Best first, without those that it vetoes. It gives no thought to a hidden lower jing."""
    values, needs = description.estimates(released_layers())
    return allowed(view, value_actions(view, decision, values, odds=()), needs)


def released_master(view: SeatView) -> Action:
    decision = Decision.of(view)
    return released_options(view, decision, Description.of(decision))[0].action
