"""The value network: sparse inputs, two hidden layers, and points out."""

from typing import NamedTuple

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.weights import POINTS_A_UNIT, Weights


class Layers(NamedTuple):
    """The weights as arrays. `second` is `[wide unit, narrow unit]`, with the bias as its last row."""

    first: Array
    second: Array
    last: Array

    @classmethod
    def of(cls, weights: Weights) -> "Layers":
        wide, narrow, *layers = weights
        first, second, last = (np.frombuffer(layer, "<f2").astype(np.float32) for layer in layers)
        return cls(first.reshape(-1, wide), second.reshape(narrow, wide + 1).T.copy(), last.reshape(2, narrow))

    def to_weights(self) -> Weights:
        first, second, last = (layer.astype("<f2").tobytes() for layer in (self.first, self.second.T, self.last))
        return Weights(self.first.shape[1], self.second.shape[1], first, second, last)


@compiled
def add_inputs(inputs: Array, first: Array, signal: Array) -> None:
    # Four at a time save three in four of the writes.
    for at in range(0, inputs.shape[1], 4):
        a, b, c, d = inputs[1, at], inputs[1, at + 1], inputs[1, at + 2], inputs[1, at + 3]
        if not a:
            break
        i, j, k, m = (
            np.uint32(inputs[0, at]),
            np.uint32(inputs[0, at + 1]),
            np.uint32(inputs[0, at + 2]),
            np.uint32(inputs[0, at + 3]),
        )
        for unit in range(len(signal)):
            signal[unit] += a * first[i, unit] + b * first[j, unit] + c * first[k, unit] + d * first[m, unit]


@compiled
def value_of(signal: Array, stake: float, second: Array, last: Array, lit: Array, narrow: Array) -> float:
    """In points. Fills `lit` with the wide units that are on, ending in the bias, and `narrow` with that layer."""
    count = 0
    for unit in range(len(signal)):
        lit[count] = unit
        count += signal[unit] > 0
    lit[count] = len(signal)
    for unit in range(len(narrow)):
        narrow[unit] = second[len(signal), unit]
    for at in range(count):
        source = lit[at]
        for unit in range(len(narrow)):
            narrow[unit] += signal[source] * second[source, unit]
    value = np.float32(0)
    for unit in range(len(narrow)):
        value += max(narrow[unit], np.float32(0)) * (last[0, unit] + stake * last[1, unit])
    return POINTS_A_UNIT * float(value)


@compiled
def forward(table: Array, positions: Array, first: Array, second: Array, last: Array) -> Array:
    """The value of each position's inputs, together with the slots that the table switches on."""
    wide, values = first.shape[1], np.zeros(len(positions), np.float32)
    shared, signal = np.zeros(wide, np.float32), np.zeros(wide, np.float32)
    lit, narrow = np.zeros(wide + 1, np.uint32), np.zeros(second.shape[1], np.float32)
    for slot in table:
        for unit in range(wide):
            shared[unit] += first[slot, unit]
    for row in range(len(positions)):
        for unit in range(wide):
            signal[unit] = shared[unit]
        add_inputs(positions[row], first, signal)
        values[row] = value_of(signal, positions[row, 1, 0], second, last, lit, narrow)
    return values
