"""The master that gave one number and did not read its rivals, frozen as a baseline. A test pins its play."""

from functools import cache
from pathlib import Path

from nanchang.bots.master import sound_options
from nanchang.bots.master.decision import DISCARDED, NOTHING, Decision
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.master.fast.network import Layers, forward
from nanchang.bots.master.readings import ROWS
from nanchang.bots.master.values import Estimates
from nanchang.bots.master.weights import Weights
from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import Action
from nanchang.game.tiles import KINDS
from nanchang.game.view import SeatView

from .discards import NAMES, discard_slots

_BLIND = [[0.0] * KINDS] * ROWS


@cache
def _layers() -> Layers:
    return Layers.of(Weights.parse(Path(__file__).with_name("weights.bin").read_bytes(), NAMES))


def baseline_estimates(view: SeatView, decision: Decision, description: Description) -> Estimates:
    """Any network's description will do. Its own inputs for a discard take the place of those from the reading."""
    inputs, own = description.inputs.copy(), discard_slots(view, decision.unseen)
    for row, position in enumerate(decision.positions):
        if (tile := position[DISCARDED]) != NOTHING:
            found = own[tile]
            inputs[row, 0, 2 : 2 + len(found)], inputs[row, 1, 2 : 2 + len(found)] = found, 1
    return Estimates(forward(description.table, inputs, *_layers()[:3]).tolist(), _BLIND)


def baseline_options(view: SeatView) -> list[ValuedAction]:
    return sound_options(view, lambda decision: baseline_estimates(view, decision, Description.of(decision, _layers())))


def baseline(view: SeatView) -> Action:
    return baseline_options(view)[0].action
