"""A decision's positions through the compiled code, all at once."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.decision import ROW, Decision
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.inputs import describe
from nanchang.bots.master.fast.needs import count_needs
from nanchang.bots.master.fast.network import Layers, forward
from nanchang.bots.master.fast.reading import read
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
    reading: Array
    inputs: Array
    """A row for each position."""

    @classmethod
    def of(cls, decision: Decision, layers: Layers) -> "Description":
        _, rows, (slots, clues, rivals, loose), unseen, main, declined, stakes, doublings = decision
        positions = np.frombuffer(b"".join(rows), np.uint8).reshape(-1, ROW)
        counts = np.array(unseen)
        reading = read(np.array(clues, np.uint32), rivals, counts, *layers[3:])
        arrays = positions, count_needs(positions, main, NEXT[main]), counts, reading, stakes_array(stakes)
        inputs = describe(*arrays, main, NEXT[main], loose, declined, doublings)
        return cls(np.array(slots, np.uint16), reading, inputs)

    def estimates(self, layers: Layers) -> Estimates:
        return Estimates(forward(self.table, self.inputs, *layers[:3]).tolist(), self.reading.tolist())


@lru_cache(maxsize=512)
def stakes_array(stakes: Stakes | tuple[Stakes, ...]) -> Array:
    return np.array(stakes, np.float32)


def fast_estimator(weights: Weights) -> Estimator:
    layers = Layers.of(weights)

    def estimate(decision: Decision) -> Estimates:
        return Description.of(decision, layers).estimates(layers)

    # One decision compiles all that any other needs.
    estimate(Decision.of(seat_view(Deal(Setup.shuffled(Random(0))), 0)))
    return estimate
