"""What the open table gives away about the rivals' hands, as inputs for the network that reads them.

That network runs once for each rival and each family of tiles, so a clue says which of those runs it is for.
"""

from collections.abc import Sequence
from typing import TypeAlias

from nanchang.bots.master import slots
from nanchang.game.actions import Meld
from nanchang.game.tiles import HONOURS, NEXT, TILES, Tile

Clue: TypeAlias = int
"""`GROUP * (SHARES * rival + family) + slot`. Rivals and families count from 1, and 0 is all of them."""

FAMILIES, WIDTH = 4, 9
"""Three suits, and the honours."""
GROUP, SHARES = 4096, FAMILIES + 1

_PLACE = [tile - HONOURS.start + WIDTH if tile in HONOURS else tile % WIDTH for tile in TILES]


def _by_kind(block: int, size: int) -> list[Clue]:
    return [GROUP * (1 + tile // WIDTH) + block + size * _PLACE[tile] for tile in TILES]


_UNSEEN, _JING = _by_kind(slots.CLUE_UNSEEN, 5), _by_kind(slots.CLUE_JING, 2)
_RECENT, _MINE = _by_kind(slots.CLUE_RECENT, 4), _by_kind(slots.CLUE_MINE, 1)
_THREW, _MELDED = _by_kind(slots.CLUE_THREW, 4), _by_kind(slots.CLUE_MELDED, 2)


def of_table(
    table_slots: list[int], unseen: list[int], jing: Tile, thrown: Sequence[Tile], own: Sequence[Tile]
) -> list[Clue]:
    """Those that hold for every rival. `thrown` are all the discards in order, and `own` the seat's."""
    found = [*table_slots, *map(int.__add__, _UNSEEN, unseen), _JING[jing], _JING[NEXT[jing]] + 1]
    found += [_RECENT[tile] + age for age, tile in enumerate(thrown[:-5:-1])]
    return found + [_MINE[tile] for tile in own[-3:]]


def of_rival(melds: Sequence[Meld], thrown: Sequence[Tile]) -> list[Clue]:
    found = [_THREW[tile] + min(age, 3) for age, tile in enumerate(thrown[:-13:-1])]
    return found + [_MELDED[tile] + meld.is_run for meld in melds for tile in sorted(set(meld.tiles))]


def for_rival(order: int, found: list[Clue]) -> list[Clue]:
    """`order` is 0 for the next player."""
    shift = GROUP * SHARES * (order + 1)
    return [clue + shift for clue in found]
