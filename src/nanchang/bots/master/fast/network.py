"""The value network: sparse inputs, two hidden layers, and a position's estimates out."""

from typing import NamedTuple

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.weights import COST, HIGHEST_LOG, OUTPUT_SCALE, PAYS, STAKED, VALUE, WIN, Layer, Weights


class Layers(NamedTuple):
    """The weights as arrays, each `[input, unit]`."""

    wide: Array
    narrow: Array
    outputs: Array
    clues: Array
    suit_answers: Array
    honour_answers: Array

    @classmethod
    def of(cls, weights: Weights) -> "Layers":
        return cls(*(np.frombuffer(floats, "<f2").astype(np.float32).reshape(-1, width) for width, floats in weights))

    def to_weights(self) -> Weights:
        """The tiniest weights become zeros, so that a row that was never trained is left out of the file."""
        floats = (np.where(abs(layer) < 5e-5, 0, layer).astype("<f2") for layer in self)
        return Weights(*(Layer(layer.shape[1], layer.tobytes()) for layer in floats))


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
def estimate(signal: Array, stake: float, second: Array, last: Array, lit: Array, narrow: Array, to: Array) -> None:
    """Writes one row of `Estimates.positions`.

    Also fills `lit` with the wide units that are on, ending in the bias, and `narrow` with that layer.
    """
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
    bias = last[len(narrow)]
    value, win, pays, cost = bias[VALUE] + stake * bias[STAKED], bias[WIN], bias[PAYS], bias[COST]
    for unit in range(len(narrow)):
        on = max(narrow[unit], np.float32(0))
        value += on * (last[unit, VALUE] + stake * last[unit, STAKED])
        win, pays, cost = win + on * last[unit, WIN], pays + on * last[unit, PAYS], cost + on * last[unit, COST]
    to[0], to[1] = OUTPUT_SCALE * value, 0.5 + 0.5 * np.tanh(OUTPUT_SCALE * win / 2)
    to[2], to[3] = np.exp(min(OUTPUT_SCALE * pays, HIGHEST_LOG)), np.exp(min(OUTPUT_SCALE * cost, HIGHEST_LOG))


@compiled
def forward(table: Array, positions: Array, first: Array, second: Array, last: Array) -> Array:
    """The estimates for each position's inputs, together with the slots that the table switches on."""
    wide, estimates = first.shape[1], np.zeros((len(positions), 4), np.float32)
    shared, signal = np.zeros(wide, np.float32), np.zeros(wide, np.float32)
    lit, narrow = np.zeros(wide + 1, np.uint32), np.zeros(second.shape[1], np.float32)
    for slot in table:
        for unit in range(wide):
            shared[unit] += first[slot, unit]
    for row in range(len(positions)):
        for unit in range(wide):
            signal[unit] = shared[unit]
        add_inputs(positions[row], first, signal)
        estimate(signal, positions[row, 1, 0], second, last, lit, narrow, estimates[row])
    return estimates
