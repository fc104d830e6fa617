"""The value network: sparse inputs, two hidden layers, and points out."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from nanchang.bots.master.compiled import Array, compiled

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
POINTS_A_UNIT = 10


class Weights(NamedTuple):
    first: Array
    """`[input, unit]`. One input is always on, and serves as the bias."""
    second: Array
    """`[unit, unit below]`, with the bias as the last column."""
    last: Array
    """`[2, unit]`. The second output is multiplied by the first input, the stake, so rare rich hands scale truly."""

    @classmethod
    def load(cls, path: Path = WEIGHTS_FILE) -> "Weights":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(*(arrays[name].astype(np.float32) for name in cls._fields))

    def save(self, path: Path) -> None:
        first, second, last = (layer.astype(np.float16) for layer in self)
        with path.open("wb") as file:
            np.savez(file, first=first, second=second, last=last)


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
