"""A decision's positions through the compiled code, all at once."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.decision import ROW, Decision
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.inputs import describe
from nanchang.bots.master.fast.needs import NEED, count_needs
from nanchang.bots.master.fast.network import Layers, forward
from nanchang.bots.master.stakes import Stakes
from nanchang.bots.master.values import Estimates, Estimator
from nanchang.bots.master.weights import Weights
from nanchang.game.deal import Deal
from nanchang.game.tiles import NEXT
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup


class Description(NamedTuple):
    """A decision as the network's inputs."""

    table: Array
    needs: Array
    inputs: Array
    """Like `needs`, this has a row for each position."""

    @classmethod
    def of(cls, decision: Decision) -> "Description":
        _, rows, (slots, rivals, just_passed, loose), unseen, main, declined, stakes, doublings = decision
        positions = np.frombuffer(b"".join(rows), np.uint8).reshape(-1, ROW)
        needs = count_needs(positions, main, NEXT[main])
        arrays = positions, needs, np.array(unseen), np.array(rivals), stakes_array(stakes)
        inputs = describe(*arrays, main, NEXT[main], just_passed, loose, declined, doublings)
        return cls(np.array(slots, np.uint16), needs, inputs)

    def estimates(self, layers: Layers) -> Estimates:
        return Estimates(forward(self.table, self.inputs, *layers).tolist(), self.needs[:, NEED].tolist())


@lru_cache(maxsize=512)
def stakes_array(stakes: Stakes | tuple[Stakes, ...]) -> Array:
    return np.array(stakes, np.float32)


def fast_estimator(weights: Weights) -> Estimator:
    layers = Layers.of(weights)

    def estimate(decision: Decision) -> Estimates:
        return Description.of(decision).estimates(layers)

    # One decision compiles all that any other needs.
    estimate(Decision.of(seat_view(Deal(Setup.shuffled(Random(0))), 0)))
    return estimate
