"""The value network: sparse inputs, two hidden layers, and points out."""

from typing import NamedTuple

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.weights import POINTS_A_UNIT, Weights


class Layers(NamedTuple):
    """The weights as arrays."""

    first: Array
    second: Array
    last: Array

    @classmethod
    def of(cls, weights: Weights) -> "Layers":
        wide, narrow, *layers = weights
        first, second, last = (np.frombuffer(layer, "<f2").astype(np.float32) for layer in layers)
        return cls(first.reshape(-1, wide), second.reshape(narrow, wide + 1), last.reshape(2, narrow))

    def to_weights(self) -> Weights:
        first, second, last = (layer.astype("<f2").tobytes() for layer in self)
        return Weights(self.first.shape[1], len(self.second), first, second, last)


@compiled
def forward(slots: Array, strengths: Array, first: Array, second: Array, last: Array) -> tuple[Array, Array, Array]:
    """For each row of inputs: both hidden layers, and the value in points."""
    wide, narrow = first.shape[1], len(second)
    lower, upper = np.zeros((len(slots), wide), np.float32), np.zeros((len(slots), narrow), np.float32)
    values = np.zeros(len(slots), np.float32)
    for row in range(len(slots)):
        # Four inputs at a time save three in four of the writes.
        for at in range(0, slots.shape[1], 4):
            a, b, c, d = strengths[row, at], strengths[row, at + 1], strengths[row, at + 2], strengths[row, at + 3]
            if not a:
                break
            i, j, k, m = slots[row, at], slots[row, at + 1], slots[row, at + 2], slots[row, at + 3]
            for unit in range(wide):
                lower[row, unit] += a * first[i, unit] + b * first[j, unit] + c * first[k, unit] + d * first[m, unit]
        for unit in range(wide):
            lower[row, unit] = max(lower[row, unit], np.float32(0))
        for unit in range(narrow):
            total = second[unit, wide]
            for source in range(wide):
                total += lower[row, source] * second[unit, source]
            upper[row, unit] = max(total, np.float32(0))
            values[row] += POINTS_A_UNIT * upper[row, unit] * (last[0, unit] + strengths[row, 0] * last[1, unit])
    return lower, upper, values
