"""How far a described hand is from winning, and which draws and discards would bring it nearer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nanchang.game.described.position import Position
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.jing import tile_points
from nanchang.game.tiles import Tile


class Useful(NamedTuple):
    """A kind whose draw lowers the distance, and how many of it the player cannot see."""

    tile: Tile
    unseen: int


class Discard(NamedTuple):
    """A tile to give up, and the hand that is left."""

    tile: Tile
    distance: int
    useful: tuple[Useful, ...]

    @property
    def unseen(self) -> int:
        return sum(each.unseen for each in self.useful)


@dataclass(frozen=True, slots=True)
class Analysis:
    distance: int
    """Tiles to exchange before the hand is ready: 0 is ready, −1 complete."""
    useful: tuple[Useful, ...]
    """For a hand of 13, in tile order."""
    discards: tuple[Discard, ...]
    """For a hand of 14, every kind held: the least distance first, then the most unseen, with jing kept longest."""

    @property
    def waits(self) -> tuple[Tile, ...]:
        """The kinds that would complete a hand of 13 if drawn, even if none is left."""
        return tuple(each.tile for each in self.useful) if self.distance == 0 else ()


def analyse_position(position: Position) -> Analysis:
    unseen, now = position.unseen(), _distance(position)
    if not position.is_full:
        return Analysis(now, _useful(position, unseen), ())
    left = {tile: position.without(tile) for tile in position.tiles}
    discards = [Discard(tile, _distance(rest), _useful(rest, unseen)) for tile, rest in left.items()]
    return Analysis(now, (), best_first(discards, position.jing))


def best_first(discards: Iterable[Discard], jing: Tile) -> tuple[Discard, ...]:
    return tuple(sorted(discards, key=lambda each: (each.distance, -each.unseen, tile_points(each.tile, jing))))


def _distance(position: Position) -> int:
    return distance(position.counts, position.jing, len(position.melds))


def _useful(position: Position, unseen: Sequence[int]) -> tuple[Useful, ...]:
    tiles = useful_tiles(position.counts, position.jing, len(position.melds))
    return tuple(Useful(tile, unseen[tile]) for tile in tiles)
