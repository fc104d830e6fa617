"""The weights' file: a line of JSON with each layer's width and rows, then the layers as 16-bit floats."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from nanchang.bots.master import slots

WEIGHTS_FILE = files(__package__) / "weights.bin"
FLOAT_BYTES = 2

OUTPUTS = 5
VALUE, STAKED, WIN, PAYS, COST = range(OUTPUTS)
"""The value is the first plus the second times the stake, so that rare rich hands scale truly. Then come the log-odds
of a win, and the logarithms of what it pays and of what feeding costs."""
OUTPUT_SCALE = 10
HIGHEST_LOG = 7.0


class Layer(NamedTuple):
    width: int
    floats: bytes
    """Little-endian, with a row for each input. Where the inputs are not slots, the last row is the bias."""

    def row(self, at: int) -> bytes:
        size = FLOAT_BYTES * self.width
        return self.floats[size * at : size * (at + 1)]

    @property
    def height(self) -> int:
        return len(self.floats) // (FLOAT_BYTES * self.width)


class Weights(NamedTuple):
    """The value network's three layers, then those of the network that reads the rivals."""

    wide: Layer
    narrow: Layer
    outputs: Layer
    clues: Layer
    suit_answers: Layer
    honour_answers: Layer

    @classmethod
    def parse(cls, content: bytes, names: Sequence[str] = slots.NAMES) -> "Weights":
        """An input that a layer does not know gets a row of zeros, so older weights play on as they did."""
        line, _, floats = content.partition(b"\n")
        layers, start = [], 0
        for width, rows in map(json.loads(line).get, cls._fields):
            size = FLOAT_BYTES * width * (rows if isinstance(rows, int) else len(rows))
            layer, start = Layer(width, floats[start : start + size]), start + size
            layers.append(layer if isinstance(rows, int) else _in_order(layer, rows, names))
        if start != len(floats):
            raise ValueError("the weights are not of the size that their first line gives")
        return cls(*layers)

    @classmethod
    def shipped(cls) -> "Weights":
        return cls.parse(WEIGHTS_FILE.read_bytes())

    def to_bytes(self, names: Sequence[str] = slots.NAMES) -> bytes:
        """A slot's row is left out if it is all zeros."""
        header: dict[str, tuple[int, int | list[str]]] = {}
        floats: list[bytes] = []
        for field, layer in self._asdict().items():
            if field in ("wide", "clues"):
                rows = {name: row for at, name in enumerate(names) if any(row := layer.row(at))}
                header[field] = layer.width, list(rows)
                floats += rows.values()
            else:
                header[field] = layer.width, layer.height
                floats.append(layer.floats)
        return b"".join((json.dumps(header, separators=(",", ":")).encode(), b"\n", *floats))


def _in_order(layer: Layer, known: list[str], names: Sequence[str]) -> Layer:
    if unknown := sorted(set(known).difference(names)):
        raise ValueError(f"the weights expect the input {unknown[0]}, which the master no longer has")
    rows, blank = {name: layer.row(at) for at, name in enumerate(known)}, bytes(FLOAT_BYTES * layer.width)
    return Layer(layer.width, b"".join([rows.get(name, blank) for name in names]))
