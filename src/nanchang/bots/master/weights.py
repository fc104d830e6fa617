"""The weights' file: a line of JSON with the inputs' names and the layers' sizes, then the layers as 16-bit floats."""

import json
from importlib.resources import files
from typing import NamedTuple

from nanchang.bots.master import slots

WEIGHTS_FILE = files(__package__) / "weights.bin"
POINTS_A_UNIT = 10
FLOAT_BYTES = 2


class Weights(NamedTuple):
    """Each layer is little-endian floats, row after row."""

    wide: int
    narrow: int
    first: bytes
    """`[slot, wide unit]`. One input is always on, and serves as the bias."""
    second: bytes
    """`[narrow unit, wide unit]`, with the bias as one more column."""
    last: bytes
    """`[2, narrow unit]`. The second output is multiplied by the stake, so that rare rich hands scale truly."""

    @classmethod
    def parse(cls, content: bytes) -> "Weights":
        """An input that the weights do not know gets a row of zeros, so older weights play on as they did."""
        line, _, floats = content.partition(b"\n")
        header = json.loads(line)
        names, wide, narrow = header["inputs"], header["wide"], header["narrow"]
        if unknown := sorted(set(names).difference(slots.NAMES)):
            raise ValueError(f"the weights expect the input {unknown[0]}, which the master no longer has")
        row = FLOAT_BYTES * wide
        second_at = row * len(names)
        last_at = second_at + narrow * (row + FLOAT_BYTES)
        if len(floats) != last_at + 2 * narrow * FLOAT_BYTES:
            raise ValueError("the weights are not of the size that their first line gives")
        rows = {name: floats[row * at : row * (at + 1)] for at, name in enumerate(names)}
        first = b"".join([rows.get(name) or bytes(row) for name in slots.NAMES])
        return cls(wide, narrow, first, floats[second_at:last_at], floats[last_at:])

    @classmethod
    def shipped(cls) -> "Weights":
        return cls.parse(WEIGHTS_FILE.read_bytes())

    def to_bytes(self) -> bytes:
        header = json.dumps({"wide": self.wide, "narrow": self.narrow, "inputs": slots.NAMES})
        return b"".join((header.encode(), b"\n", self.first, self.second, self.last))
