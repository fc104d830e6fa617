"""The networks' layers on Python's long integers.

A row of weights is one integer, with a fixed-point lane for each unit. Multiplying and adding such integers works on
every unit at once, and `struct` takes the lanes apart again.
"""

from collections.abc import Iterable, Sequence
from struct import Struct
from typing import TypeAlias

from nanchang.bots.master.weights import Layer
from nanchang.game.memo import Memo

Inputs: TypeAlias = Iterable[tuple[int, float]]
"""Slots, each with its strength."""
Signal: TypeAlias = int
"""What some inputs send to a first layer. Signals may be added up."""

# A lane has 48 bits, and so holds ±512: more than any unit comes to.
_WEIGHT_ONE, _STRENGTH_ONE = 2**20, 2**18
UNIT_ONE = _WEIGHT_ONE * _STRENGTH_ONE >> 16
"""Only the upper 32 bits of a lane are read."""
_UNIT_TO_STRENGTH = 4


class _Lanes:
    """So many signed numbers in one integer."""

    def __init__(self, count: int) -> None:
        self._floats, self._write, self._read = (
            Struct(f"<{count}e"),
            Struct("<" + "I2x" * count),
            Struct("<" + "2xi" * count),
        )
        ones = int.from_bytes((1).to_bytes(6, "little") * count, "little")
        self._lifts, self._signs = ones << 31, ones << 47

    def pack(self, row: bytes) -> int:
        lifted = self._write.pack(*[int(weight * _WEIGHT_ONE + (2**31 + 0.5)) for weight in self._floats.unpack(row)])
        return int.from_bytes(lifted, "little") - self._lifts

    def unpack(self, packed: int) -> tuple[int, ...]:
        # A negative lane borrows from the next. Adding the sign bits repays that, and flipping them restores the sign.
        return self._read.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._read.size, "little"))


class FirstLayer:
    """Its inputs are slots."""

    def __init__(self, layer: Layer) -> None:
        lanes = _Lanes(layer.width)
        self.units = lanes.unpack
        # A row is packed when its input is first on, which keeps the start quick.
        self._rows: dict[int, int] = Memo(lambda slot: lanes.pack(layer.row(slot)))
        self.on: dict[int, Signal] = Memo(lambda slot: self._rows[slot] * _STRENGTH_ONE)

    def switched_on(self, slots: Iterable[int], besides: Signal = 0) -> Signal:
        """The slots at a strength of one, which takes no multiplying."""
        return sum(map(self.on.__getitem__, slots), besides)

    def signal(self, inputs: Inputs) -> Signal:
        rows = self._rows
        return sum([rows[slot] * int(strength * _STRENGTH_ONE) for slot, strength in inputs if strength])


class NextLayer:
    """Its inputs are those units of the layer before that are above zero."""

    def __init__(self, layer: Layer) -> None:
        self._lanes = _Lanes(layer.width)
        *self._rows, bias = (self._lanes.pack(layer.row(at)) for at in range(layer.height))
        self._bias = bias * _STRENGTH_ONE

    def units(self, before: Sequence[int]) -> tuple[int, ...]:
        lit = [(unit >> _UNIT_TO_STRENGTH) * row for unit, row in zip(before, self._rows, strict=True) if unit > 0]
        return self._lanes.unpack(sum(lit, self._bias))
