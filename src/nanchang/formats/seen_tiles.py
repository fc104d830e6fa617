"""What lies open at a real table, as somebody types it: `1:E 9p [555m]` is seat 1's discards in order, and a meld."""

import re
from collections.abc import Iterable

from nanchang.formats.notation import parse_hand
from nanchang.formats.tile_words import read_words
from nanchang.game.described.real_table import Seen
from nanchang.game.errors import InputError
from nanchang.game.wall import ALL_TILES

_ENTRY = re.compile(r"\s*([0-3０-３])\s*[:：](.*)", re.DOTALL)


def _read_entry(entry: str) -> list[Seen]:
    if not (found := _ENTRY.fullmatch(entry)):
        raise InputError(
            f"桌面上的牌应写成 座位:牌，座位是 0 到 3，如 1:东 九筒；不能是 {entry!r:.40}",
            f"write open tiles as seat:tiles, with a seat from 0 to 3, as in 1:E 9p; not {entry!r:.40}",
        )
    seat, (thrown, melds) = int(found[1]), parse_hand(found[2])
    place = {tile: at for at, tile in enumerate(tile for word in read_words(found[2]) for tile in word.tiles)}
    return [Seen(seat, meld) for meld in melds] + [Seen(seat, tile) for tile in sorted(thrown, key=place.__getitem__)]


def read_seen(entries: Iterable[str]) -> list[Seen]:
    seen: list[Seen] = []
    for entry in entries:
        seen += _read_entry(entry)
        if len(seen) > len(ALL_TILES):
            raise InputError("桌面上的牌太多，一副牌没有这么多", "more tiles lie open than a set has")
    return seen
