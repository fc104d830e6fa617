"""The network's errors on some samples, and the gradients that they give. Compiled afresh at each start."""

import numpy as np
from numba import njit

from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.network import Layers, add_inputs, value_of
from nanchang.bots.master.weights import POINTS_A_UNIT

from .samples import ALONE, IN_STEP, INPUTS, STRENGTH_ONE

_uncached = njit(fastmath=True, error_model="numpy")
_FIRST, _SECOND, _CROSSED = range(3)
"""The crossed position is the second's hand with the first's discard, so that the two differ in the hand alone."""


@_uncached
def _trust(error: int, stake: float) -> float:
    """An error counts by the inverse of its noise, which was measured by stake; but more where more is at stake."""
    noise = 1.6 + 4.5 * stake, 0.9 + 5 * stake, max(0.4, 3.5 * stake)
    return noise[0] ** 0.7 / noise[error] ** 2


@_uncached
def _add_row(to: Array, row: Array, strength: float) -> None:
    for unit in range(len(to)):
        to[unit] += strength * row[unit]


@_uncached
def _back(
    signal: Array, lit: Array, narrow: Array, stake: float, error: float, net: Layers, to: Layers, at_wide: Array
) -> None:
    """From one position's error to the upper layers' gradients, and to the wide layer's units."""
    for unit in range(len(narrow)):
        on = max(narrow[unit], np.float32(0))
        to.last[0, unit] += error * on
        to.last[1, unit] += error * on * stake
        narrow[unit] = error * (net.last[0, unit] + stake * net.last[1, unit]) * np.float32(on > 0)
    second, to_second = net.second, to.second
    for source in lit:
        if source == len(signal):
            _add_row(to_second[source], narrow, np.float32(1))
            return
        total = np.float32(0)
        for unit in range(len(narrow)):
            to_second[source, unit] += signal[source] * narrow[unit]
            total += second[source, unit] * narrow[unit]
        at_wide[source] = total


@_uncached
def _spread(inputs: Array, at_wide: Array, to_first: Array) -> None:
    for at in range(inputs.shape[1]):
        slot, strength = np.uint32(inputs[0, at]), inputs[1, at]
        if not strength:
            return
        for unit in range(len(at_wide)):
            to_first[slot, unit] += strength * at_wide[unit]


@_uncached
def add_gradients(samples: Array, rows: Array, net: Layers, to: Layers) -> Array:
    """There are three errors: of the return, of a fork's gap, and of the gap between two hands in step.

    Returns the sums of their weighted squares, and of their weights.
    """
    first, wide, sums = net.first, net.first.shape[1], np.zeros((2, 3))
    inputs, swap = np.zeros((2, 2, INPUTS), np.float32), np.zeros((2, 16), np.float32)
    signals, at_wide = np.zeros((3, wide), np.float32), np.zeros((3, wide), np.float32)
    lit, narrow = np.zeros((3, wide + 1), np.uint32), np.zeros((3, net.second.shape[1]), np.float32)
    values, errors, one = np.zeros(3, np.float32), np.zeros(3, np.float32), np.float32(1)
    for row in rows:
        sample = samples[row]
        table, packed, positions = sample.table, sample.inputs, sample.pairing + 1
        for position in range(2):
            for at in range(INPUTS):
                inputs[position, 0, at] = packed[position, 0, at]
                inputs[position, 1, at] = packed[position, 1, at] * np.float32(1 / STRENGTH_ONE)
        swap[:] = 0
        for at in range(sample.discard_inputs):
            swap[0, 2 * at], swap[1, 2 * at] = inputs[_FIRST, 0, at + 1], 1
            swap[0, 2 * at + 1], swap[1, 2 * at + 1] = inputs[_SECOND, 0, at + 1], -1

        signals[:], at_wide[:] = 0, 0
        for slot in table:
            if not slot:
                break
            _add_row(signals[_FIRST], first[slot], one)
        _add_row(signals[_SECOND], signals[_FIRST], one)
        for position in range(positions):
            if position == _CROSSED:
                _add_row(signals[_CROSSED], signals[_SECOND], one)
            add_inputs(swap if position == _CROSSED else inputs[position], first, signals[position])
            stake = inputs[min(position, _SECOND), 1, 0]
            values[position] = value_of(signals[position], stake, net.second, net.last, lit[position], narrow[position])

        errors[:] = 0
        for position in range(positions):
            miss = values[_FIRST] - (values[position] + sample.gap if position else sample.target)
            weight = sample.weight * _trust(position, max(inputs[_FIRST, 1, 0], inputs[_SECOND, 1, 0]))
            sums[0, position] += weight * miss * miss
            sums[1, position] += weight
            error = weight * miss / (POINTS_A_UNIT * len(rows))
            errors[_FIRST] += error
            errors[position] -= error * (position > 0)
        for position in range(positions):
            stake = inputs[min(position, _SECOND), 1, 0]
            _back(
                signals[position], lit[position], narrow[position], stake, errors[position], net, to, at_wide[position]
            )

        if sample.pairing == IN_STEP:
            _spread(swap, at_wide[_CROSSED], to.first)
            _add_row(at_wide[_SECOND], at_wide[_CROSSED], one)
        if sample.pairing != ALONE:
            _spread(inputs[_SECOND], at_wide[_SECOND], to.first)
        _spread(inputs[_FIRST], at_wide[_FIRST], to.first)
        _add_row(at_wide[_FIRST], at_wide[_SECOND], one)
        for slot in table:
            if not slot:
                break
            _add_row(to.first[slot], at_wide[_FIRST], one)
    return sums
