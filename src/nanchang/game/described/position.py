"""A hand that somebody describes, checked so that it could really be held."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from nanchang.game.actions import Meld
from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.jing import Holding, tile_points
from nanchang.game.match import check_level
from nanchang.game.terms import TILE_NAMES
from nanchang.game.tiles import COPIES, NAMES, Tile, count_tiles
from nanchang.game.wall import most_owned, out_of_play
from nanchang.game.wins import Boost

MOST_MELDS = 4


def waiting_size(melds: int) -> int:
    """How many tiles are concealed between turns, beside so many melds."""
    return 13 - 3 * melds


@dataclass(frozen=True, slots=True)
class Position:
    """A concealed hand of 13 or 14 tiles, less three for each meld, under a 正精 and some house rules."""

    tiles: tuple[Tile, ...]
    melds: tuple[Meld, ...]
    jing: Tile
    rules: HouseRules = DEFAULT_RULES
    thrown: tuple[Tile, ...] = ()
    """The jing that its player has discarded."""
    level: int = 1
    lying: tuple[Tile, ...] = ()
    """Other tiles that he can see: discards, and the others' melds."""

    def __post_init__(self) -> None:
        held, melds = len(self.tiles), len(self.melds)
        if melds > MOST_MELDS:
            raise InputError(f"亮牌最多 4 组，这里有 {melds} 组", f"there are {melds} melds, and 4 is the most")
        if held not in (size := waiting_size(melds), size + 1):
            raise wrong_count(held, melds, size, size + 1)
        check_level(self.level, self.rules)
        if (other := next((tile for tile in self.thrown if not tile_points(tile, self.jing)), None)) is not None:
            zh, en = TILE_NAMES[other].zh, NAMES[other]
            raise InputError(f"打出的精（thrown）里，{zh}不是精", f"thrown lists discarded jing, and {en} is no jing")
        seen = [*self.owned, *self.thrown, *self.lying]
        refuse_fifth_copy(seen)
        if seen.count(self.jing) > most_owned(self.rules, turned=1):
            raise InputError(
                f"正精{TILE_NAMES[self.jing].zh}翻开了一张，手里最多 3 张",
                f"a fifth copy of {NAMES[self.jing]}: one is turned up as the jing, so a player can have only 3",
            )

    @property
    def counts(self) -> bytearray:
        return count_tiles(self.tiles)

    @property
    def owned(self) -> list[Tile]:
        """The concealed tiles and the melded ones."""
        return [*self.tiles, *(tile for meld in self.melds for tile in meld.tiles)]

    @property
    def turned_out(self) -> list[Tile]:
        """The turned 正精, unless it can be drawn."""
        return out_of_play([self.jing], self.rules)

    @property
    def boost(self) -> Boost:
        return Boost(self.level, Holding.of(count_tiles(self.thrown), self.jing))

    @property
    def is_full(self) -> bool:
        """Whether the player has drawn, and so must win or discard."""
        return len(self.tiles) % 3 == 2

    def unseen(self) -> list[int]:
        """How many of each kind are neither this player's, nor lying open, nor out of play as the turned jing."""
        return [COPIES - seen for seen in count_tiles([*self.owned, *self.thrown, *self.lying, *self.turned_out])]

    def adding(self, tile: Tile) -> "Position":
        return replace(self, tiles=tuple(sorted((*self.tiles, tile))))

    def discarding(self, tile: Tile) -> "Position":
        """As `without`, but a jing is then among those thrown."""
        return replace(self.without(tile), thrown=self.thrown + (tile,) * bool(tile_points(tile, self.jing)))

    def without(self, tile: Tile) -> "Position":
        place = self.tiles.index(tile)
        return replace(self, tiles=self.tiles[:place] + self.tiles[place + 1 :])


def wrong_count(held: int, melds: int, *sizes: int) -> InputError:
    zh, en = " 或 ".join(map(str, sizes)), " or ".join(map(str, sizes))
    if melds:
        return InputError(
            f"亮了 {melds} 组，手牌应有 {zh} 张，这里是 {held} 张",
            f"wrong count of tiles: with {melds} melded, the hand needs {en}, and has {held}",
        )
    return InputError(
        f"手牌应有 {zh} 张，这里是 {held} 张", f"wrong count of tiles: the hand needs {en}, and has {held}"
    )


def refuse_fifth_copy(tiles: Iterable[Tile]) -> None:
    for tile, copies in Counter(tiles).items():
        if copies > COPIES:
            zh, en = TILE_NAMES[tile].zh, NAMES[tile]
            raise InputError(
                f"{zh}有 {copies} 张，每种牌只有 4 张", f"a fifth copy of {en}: {copies} are given, and only 4 exist"
            )
