"""A decision's positions through the compiled code, all at once."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.decision import ROW, Decision
from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.inputs import describe
from nanchang.bots.master.fast.needs import NOW, count_needs
from nanchang.bots.master.fast.network import Layers, forward
from nanchang.bots.master.slots import NAMES
from nanchang.bots.master.stakes import Stakes
from nanchang.bots.master.values import Estimates, Estimator
from nanchang.bots.master.weights import Weights
from nanchang.game.deal import Deal
from nanchang.game.tiles import NEXT
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup


class Description(NamedTuple):
    """A row for each of a decision's positions."""

    needs: Array
    slots: Array
    strengths: Array

    @classmethod
    def of(cls, decision: Decision) -> "Description":
        positions = np.frombuffer(b"".join(decision.positions), np.uint8).reshape(-1, ROW)
        jing = decision.jing, NEXT[decision.jing]
        needs, stakes = count_needs(positions, *jing), stakes_array(decision.stakes)
        table, unseen = np.array(decision.table, np.int64), np.array(decision.unseen, np.int64)
        return cls(needs, *describe(positions, needs, table, unseen, *jing, decision.declined, stakes, len(NAMES)))

    def values(self, layers: Layers) -> list[float]:
        values: list[float] = forward(self.slots, self.strengths, *layers)[2].tolist()
        return values


@lru_cache(maxsize=512)
def stakes_array(stakes: Stakes) -> Array:
    return np.array(stakes, np.float32)


def fast_estimator(weights: Weights) -> Estimator:
    layers = Layers.of(weights)

    def estimate(decision: Decision) -> Estimates:
        description = Description.of(decision)
        return Estimates(description.values(layers), description.needs[:, :, NOW].tolist())

    # One decision compiles all that any other needs.
    estimate(Decision.of(seat_view(Deal(Setup.shuffled(Random(0))), 0)))
    return estimate
