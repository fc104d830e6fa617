"""A set of kinds of tile as an integer, with a bit for each kind."""

from collections.abc import Iterable
from typing import TypeAlias

from nanchang.game.tiles import COPIES, HONOURS, KINDS, NEXT, TILES, Counts, Tile

Kinds: TypeAlias = int
Copies: TypeAlias = int
"""A set of single tiles: four `Kinds` side by side, for the first copy of each kind, the second, and so on."""

EVERY_KIND: Kinds = (1 << KINDS) - 1
HONOUR_KINDS: Kinds = EVERY_KIND >> HONOURS.start << HONOURS.start
ALL_COPIES = sum(1 << KINDS * copy for copy in range(COPIES))
"""`kinds * ALL_COPIES` is every copy of those kinds, so `(kinds * ALL_COPIES & unseen).bit_count()` counts them."""
_FIRST_COPIES = [ALL_COPIES & (1 << KINDS * count) - 1 for count in range(COPIES + 1)]
_DIGITS = bytes.maketrans(b"01", b"\0\1")


def kinds_of(tiles: Iterable[Tile]) -> Kinds:
    """No tile may be given twice."""
    return sum([1 << tile for tile in tiles])


def jing_kinds(jing: Tile) -> Kinds:
    return 1 << jing | 1 << NEXT[jing]


def tiles_of(kinds: Kinds) -> list[Tile]:
    return [tile for tile in TILES if kinds >> tile & 1]


def flags_of(kinds: Kinds) -> bytes:
    """A byte for each kind, up to the last that is in the set."""
    return bin(kinds)[:1:-1].encode().translate(_DIGITS)


def copies_of(counts: Counts) -> Copies:
    return sum([_FIRST_COPIES[count] << tile for tile, count in enumerate(counts)])
