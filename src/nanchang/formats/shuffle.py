"""A sealed shuffle: the table's secret and the pages' cuts, from which a wall and its dice follow."""

import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from nanchang.formats.json_fields import field
from nanchang.game.errors import InputError
from nanchang.game.tiles import Tile
from nanchang.game.wall import ALL_TILES, Setup

SECRET_BYTES = 32
CUT_BYTES = 16
MOST_CUTS = 64


def seal_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Shuffle:
    secret: str
    cuts: tuple[str, ...] = ()

    def _digest(self, name: object) -> bytes:
        return sha256(":".join((self.secret, *self.cuts, str(name))).encode()).digest()

    @property
    def wall(self) -> tuple[Tile, ...]:
        return tuple(ALL_TILES[number] for number in sorted(range(len(ALL_TILES)), key=self._digest))

    @property
    def dice(self) -> tuple[tuple[int, int], ...]:
        dice = [1 + int.from_bytes(self._digest(f"die{number}"), "big") % 6 for number in range(6)]
        return tuple(zip(dice[::2], dice[1::2], strict=True))

    def check(self, setup: Setup) -> None:
        if setup.wall != self.wall:
            raise InputError("牌墙和 shuffle 洗出来的对不上", "the wall does not follow from the shuffle")
        if setup.dice != self.dice:
            raise InputError("骰子和 shuffle 掷出来的对不上", "the dice do not follow from the shuffle")

    def to_json(self) -> dict[str, Any]:
        return {"secret": self.secret, "cuts": list(self.cuts)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Shuffle":
        secret, cuts = field(data, "secret", str), field(data, "cuts", list)
        if len(cuts) > MOST_CUTS:
            raise InputError(f"shuffle 的 cuts 最多 {MOST_CUTS} 个", f"a shuffle has {MOST_CUTS} cuts at most")
        return cls(_hex(secret, "secret", SECRET_BYTES), tuple(_hex(cut, "cut", CUT_BYTES) for cut in cuts))


def _hex(given: object, name: str, size: int) -> str:
    if isinstance(given, str) and re.fullmatch(f"[0-9a-f]{{{2 * size}}}", given):
        return given
    raise InputError(
        f"shuffle 的 {name} 应是 {2 * size} 位小写十六进制数",
        f"a shuffle's {name} must be {2 * size} hex digits in lower case",
    )
