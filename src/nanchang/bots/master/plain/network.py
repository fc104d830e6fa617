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

# A 16-bit float is a whole number of 2⁻²⁴ths, so the weights lose nothing. A wide unit's lane holds ±2,048.
_WEIGHT_ONE, _STRENGTH_ONE = 2**24, 2**28
_WIDE_ONE = _WEIGHT_ONE * _STRENGTH_ONE >> 32
"""Only the upper half of a wide unit's lane is read."""


class _Lanes:
    """So many signed numbers of 64 bits in one integer."""

    def __init__(self, count: int, reading: str) -> None:
        self._write, self._read = Struct(f"<{count}q"), Struct("<" + reading * count)
        self._signs = int.from_bytes((bytes(7) + b"\x80") * count, "little")

    # A negative lane borrows from the next. Going by way of the sign bits turns that into two's complement and back.
    def pack(self, weights: Sequence[float]) -> int:
        lanes = self._write.pack(*[int(weight * _WEIGHT_ONE) for weight in weights])
        return (int.from_bytes(lanes, "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self._read.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._read.size, "little"))


def _floats(layer: bytes) -> tuple[float, ...]:
    return Struct(f"<{len(layer) // FLOAT_BYTES}e").unpack(layer)


class Network:
    def __init__(self, weights: Weights) -> None:
        wide, narrow, first, second, last = weights
        self._wide, self._narrow = _Lanes(wide, "4xi"), _Lanes(narrow, "q")
        row = FLOAT_BYTES * wide
        # A row is packed when its input is first on, which keeps the start quick.
        self._first: dict[int, int] = Memo(lambda slot: self._wide.pack(_floats(first[row * slot : row * (slot + 1)])))
        columns, outputs = _floats(second), _floats(last)
        *self._second, bias = (self._narrow.pack(columns[unit :: wide + 1]) for unit in range(wide + 1))
        self._bias = bias * _WIDE_ONE
        self._last = outputs[:narrow], outputs[narrow:]

    def signal(self, inputs: Inputs) -> Signal:
        first = self._first
        return sum([first[slot] * int(strength * _STRENGTH_ONE) for slot, strength in inputs if strength])

    def value(self, signal: Signal, stake: float) -> float:
        """In points."""
        wide = zip(self._wide.unpack(signal), self._second, strict=True)
        narrow = self._narrow.unpack(sum([unit * row for unit, row in wide if unit > 0], self._bias))
        outputs = zip(narrow, *self._last, strict=True)
        total: float = sum([unit * (flat + stake * staked) for unit, flat, staked in outputs if unit > 0])
        return POINTS_A_UNIT * total / (_WIDE_ONE * _WEIGHT_ONE)
