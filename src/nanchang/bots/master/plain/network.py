"""The value network on Python's long integers.

A row of weights is one integer, with a fixed-point lane for each unit. Multiplying and adding such integers works on
every unit at once, and `struct` takes the lanes apart again.
"""

from collections.abc import Iterable, Sequence
from struct import Struct
from typing import TypeAlias

from nanchang.bots.master.weights import FLOAT_BYTES, POINTS_A_UNIT, Weights
from nanchang.game.memo import Memo

Inputs: TypeAlias = Iterable[tuple[int, float]]
"""Slots, each with its strength."""
Signal: TypeAlias = int
"""What some inputs send to the wide layer. Signals may be added up."""

# A wide unit's lane has 48 bits, and so holds ±512: more than all of a position's strengths come to.
_WEIGHT_ONE, _STRENGTH_ONE = 2**20, 2**18
_WIDE_ONE = _WEIGHT_ONE * _STRENGTH_ONE >> 16
"""Only the upper 32 bits of that lane are read."""


class _Lanes:
    """So many signed numbers in one integer. `reading` is one lane's format for `struct`."""

    def __init__(self, count: int, reading: str) -> None:
        self._read = Struct("<" + reading * count)
        size = self._read.size // count
        self._write = Struct("<" + f"I{size - 4}x" * count)
        ones = int.from_bytes((1).to_bytes(size, "little") * count, "little")
        self._lifts, self._signs = ones << 31, ones << 8 * size - 1

    def pack(self, weights: Sequence[float]) -> int:
        lifted = self._write.pack(*[int(weight * _WEIGHT_ONE + (2**31 + 0.5)) for weight in weights])
        return int.from_bytes(lifted, "little") - self._lifts

    def unpack(self, packed: int) -> tuple[int, ...]:
        # A negative lane borrows from the next. Adding the sign bits repays that, and flipping them restores the sign.
        return self._read.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._read.size, "little"))


def _floats(layer: bytes) -> tuple[float, ...]:
    return Struct(f"<{len(layer) // FLOAT_BYTES}e").unpack(layer)


class Network:
    def __init__(self, weights: Weights) -> None:
        wide, narrow, first, second, last = weights
        self._wide, self._narrow = _Lanes(wide, "2xi"), _Lanes(narrow, "q")
        row = FLOAT_BYTES * wide
        # A row is packed when its input is first on, which keeps the start quick.
        self._first: dict[int, int] = Memo(lambda slot: self._wide.pack(_floats(first[row * slot : row * (slot + 1)])))
        self._on: dict[int, Signal] = Memo(lambda slot: self._first[slot] * _STRENGTH_ONE)
        columns, outputs = _floats(second), _floats(last)
        *self._second, bias = (self._narrow.pack(columns[unit :: wide + 1]) for unit in range(wide + 1))
        self._bias = bias * _WIDE_ONE
        self._last = outputs[:narrow], outputs[narrow:]

    def switched_on(self, slots: Iterable[int], besides: Signal = 0) -> Signal:
        """The slots at a strength of one, which takes no multiplying."""
        return sum(map(self._on.__getitem__, slots), besides)

    def signal(self, inputs: Inputs) -> Signal:
        first = self._first
        return sum([first[slot] * int(strength * _STRENGTH_ONE + 0.5) for slot, strength in inputs if strength])

    def value(self, signal: Signal, stake: float) -> float:
        """In points."""
        wide = zip(self._wide.unpack(signal), self._second, strict=True)
        narrow = self._narrow.unpack(sum([unit * row for unit, row in wide if unit > 0], self._bias))
        outputs = zip(narrow, *self._last, strict=True)
        total: float = sum([unit * (flat + stake * staked) for unit, flat, staked in outputs if unit > 0])
        return POINTS_A_UNIT * total / (_WIDE_ONE * _WEIGHT_ONE)
