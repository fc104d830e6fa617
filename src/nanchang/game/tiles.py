"""The 34 kinds of tile, numbered in tile order, and the runs they make."""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from typing import TypeAlias

Tile: TypeAlias = int
Counts: TypeAlias = Sequence[int]
"""How many of each kind, indexed by tile."""

KINDS = 34
COPIES = 4
TILES = range(KINDS)
SUITS = (range(9), range(9, 18), range(18, 27))
WINDS = range(27, 31)
DRAGONS = range(31, 34)
HONOURS = range(27, 34)

NAMES = (*(f"{number}{suit}" for suit in "mps" for number in range(1, 10)), *"ESWNCFP")
BY_NAME = {name: tile for tile, name in enumerate(NAMES)}

FAMILY = tuple(family for family in (*SUITS, WINDS, DRAGONS) for _ in family)
NEXT = tuple(family[(family.index(tile) + 1) % len(family)] for tile, family in enumerate(FAMILY))

RUNS: tuple[tuple[Tile, ...], ...] = (
    *((low, low + 1, low + 2) for suit in SUITS for low in suit[:7]),
    *combinations(WINDS, 3),
    tuple(DRAGONS),
)
RUNS_WITH = tuple(tuple(run for run in RUNS if tile in run) for tile in TILES)
RUN_PARTNERS = tuple(tuple(tuple(other for other in run if other != tile) for run in RUNS_WITH[tile]) for tile in TILES)
"""The other two tiles of each of those runs."""


def count_tiles(tiles: Iterable[Tile]) -> bytearray:
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[tile] += 1
    return counts


def list_tiles(counts: Counts) -> tuple[Tile, ...]:
    return tuple([tile for tile, count in enumerate(counts) if count for _ in range(count)])


def tile_names(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in tiles]


def format_tiles(tiles: Iterable[Tile]) -> str:
    """Write tiles as one string in tile order, such as `123m456p789sEESW`."""
    by_suit = groupby(tile_names(sorted(tiles)), key=lambda name: name[1:])
    return "".join("".join(name[0] for name in names) + suit for suit, names in by_suit)
