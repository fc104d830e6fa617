"""The value network's errors on some samples, and the gradients that they give. Compiled afresh at each start."""

from typing import Any

import numpy as np
from numba import njit

from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.inputs import DISCARD_INPUTS
from nanchang.bots.master.fast.network import Layers, add_inputs, estimate
from nanchang.bots.master.weights import COST, OUTPUT_SCALE, OUTPUTS, PAYS, STAKED, VALUE, WIN

from .samples import ALONE, CHANCE, FED, IN_STEP, INPUTS, PARTS, POINTS, STRENGTH_ONE, WINNINGS

_uncached = njit(fastmath=True, error_model="numpy")
_FIRST, _SECOND, _CROSSED = range(3)
"""The crossed position is the second's hand with the first's discard, so that the two differ in the hand alone."""
_SHARES = np.array([[1, 40, 0.4], [1, 15, 0.15], [1, 15, 0.15]], np.float32)
"""How much each error counts, by part. A win's chance is small beside points, and the points decide the play."""
_FED_WEIGHT = 3.0


@_uncached
def _trust(error: int, stake: float) -> float:
    """An error counts by the inverse of its noise, which was measured by stake; but more where more is at stake."""
    noise = 1.6 + 4.5 * stake, 0.9 + 5 * stake, max(0.4, 3.5 * stake)
    return noise[0] ** 0.7 / noise[error] ** 2


@_uncached
def add_row(to: Array, row: Array, strength: float) -> None:
    for unit in range(len(to)):
        to[unit] += strength * row[unit]


@_uncached
def _back(signal: Array, lit: Array, narrow: Array, at_outputs: Array, net: Layers, to: Layers, at_wide: Array) -> None:
    """From one position's errors to the upper layers' gradients, and to the wide layer's units."""
    last, to_last = net.outputs, to.outputs
    add_row(to_last[len(narrow)], at_outputs, np.float32(1))
    for unit in range(len(narrow)):
        on, total = narrow[unit], np.float32(0)
        if on > 0:
            for output in range(OUTPUTS):
                to_last[unit, output] += on * at_outputs[output]
                total += last[unit, output] * at_outputs[output]
        narrow[unit] = total
    second, to_second = net.narrow, to.narrow
    for source in lit:
        if source == len(signal):
            add_row(to_second[source], narrow, np.float32(1))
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
def _part(estimates: Array, part: int) -> float:
    return estimates[1] * estimates[2] if part == WINNINGS else estimates[part]  # type: ignore[no-any-return]


@_uncached
def _blame(sample: Any, estimates: Array, stakes: Array, sums: Array, at_outputs: Array) -> None:
    """Each position's errors, at the network's outputs."""
    at_outputs[:] = 0
    if sample.pairing == FED:
        # The slope of a gamma likelihood: right on average, whatever the size of the sums.
        at_outputs[_FIRST, COST] = _FED_WEIGHT * max(1 - sample.target[POINTS] / estimates[_FIRST, 3], -10)
        return
    for error in range(sample.pairing + 1):
        for part in range(PARTS):
            aim = _part(estimates[error], part) + sample.gap[part] if error else sample.target[part]
            miss, stake = _part(estimates[_FIRST], part) - aim, max(stakes[_FIRST], stakes[_SECOND])
            weight = _trust(error, min(stake, 0.5)) if part == CHANCE else sample.weight * _trust(error, stake)
            weight *= _SHARES[error, part]
            sums[0, part, error] += weight * miss * miss
            sums[1, part, error] += weight
            for position in range(0, error + 1, max(error, 1)):
                slope = -weight * miss if position else weight * miss
                win, pays = estimates[position, 1], estimates[position, 2]
                if part == POINTS:
                    at_outputs[position, VALUE] += slope
                    at_outputs[position, STAKED] += slope * stakes[position]
                elif part == CHANCE:
                    at_outputs[position, WIN] += slope * win * (1 - win)
                else:
                    at_outputs[position, WIN] += slope * pays * win * (1 - win)
                    at_outputs[position, PAYS] += slope * pays * win


@_uncached
def add_gradients(samples: Array, rows: Array, net: Layers, to: Layers) -> Array:
    """Each part has three errors: of the return, of a fork's gap, and of the gap between two hands in step.

    Returns the sums of their weighted squares, and of their weights.
    """
    first, wide, sums = net.wide, net.wide.shape[1], np.zeros((2, PARTS, 3))
    inputs, swap = np.zeros((2, 2, INPUTS), np.float32), np.zeros((2, 16), np.float32)
    signals, at_wide = np.zeros((3, wide), np.float32), np.zeros((3, wide), np.float32)
    lit, narrow = np.zeros((3, wide + 1), np.uint32), np.zeros((3, net.narrow.shape[1]), np.float32)
    estimates, at_outputs = np.zeros((3, 4), np.float32), np.zeros((3, OUTPUTS), np.float32)
    stakes, one = np.zeros(3, np.float32), np.float32(1)
    for row in rows:
        sample = samples[row]
        table, packed, positions = sample.table, sample.inputs, sample.pairing % FED + 1
        for position in range(2):
            for at in range(INPUTS):
                inputs[position, 0, at] = packed[position, 0, at]
                inputs[position, 1, at] = packed[position, 1, at] * np.float32(1 / STRENGTH_ONE)
        for at in range(1, DISCARD_INPUTS + 1):
            swap[0, 2 * at - 2], swap[1, 2 * at - 2] = inputs[_FIRST, 0, at], inputs[_FIRST, 1, at]
            swap[0, 2 * at - 1], swap[1, 2 * at - 1] = inputs[_SECOND, 0, at], -inputs[_SECOND, 1, at]
        stakes[_FIRST], stakes[_SECOND:] = inputs[_FIRST, 1, 0], inputs[_SECOND, 1, 0]

        signals[:], at_wide[:] = 0, 0
        for slot in table:
            if not slot:
                break
            add_row(signals[_FIRST], first[slot], one)
        add_row(signals[_SECOND], signals[_FIRST], one)
        for at in range(positions):
            if at == _CROSSED:
                add_row(signals[_CROSSED], signals[_SECOND], one)
            add_inputs(swap if at == _CROSSED else inputs[at], first, signals[at])
            estimate(signals[at], stakes[at], net.narrow, net.outputs, lit[at], narrow[at], estimates[at])

        _blame(sample, estimates, stakes, sums, at_outputs)
        at_outputs /= np.float32(OUTPUT_SCALE * len(rows))
        for at in range(positions):
            _back(signals[at], lit[at], narrow[at], at_outputs[at], net, to, at_wide[at])

        if sample.pairing == IN_STEP:
            _spread(swap, at_wide[_CROSSED], to.wide)
            add_row(at_wide[_SECOND], at_wide[_CROSSED], one)
        if sample.pairing % FED != ALONE:
            _spread(inputs[_SECOND], at_wide[_SECOND], to.wide)
        _spread(inputs[_FIRST], at_wide[_FIRST], to.wide)
        add_row(at_wide[_FIRST], at_wide[_SECOND], one)
        for slot in table:
            if not slot:
                break
            add_row(to.wide[slot], at_wide[_FIRST], one)
    return sums
