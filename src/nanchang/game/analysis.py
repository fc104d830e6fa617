"""How far a described hand is from winning, what would help it, and what its wins would pay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nanchang.game.actions import Meld
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.jing import tile_points
from nanchang.game.position import Position, TileLike, TilesLike
from nanchang.game.scoring import Bar, Occasion, Win, judge_win
from nanchang.game.tiles import Tile

_AS_DEALER = (
    Occasion("self_draw", 0, 0),
    Occasion("discard", 0, 0, 1),
    Occasion("kong_draw", 0, 0),
    Occasion("robbed_kong", 0, 0, 1),
)
_AS_OTHER = (
    Occasion("self_draw", 1, 0),
    Occasion("discard", 1, 0, 2),
    Occasion("discard", 1, 0, 0),
    Occasion("kong_draw", 1, 0),
    Occasion("robbed_kong", 1, 0, 2),
    Occasion("robbed_kong", 1, 0, 0),
)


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


class Payout(NamedTuple):
    """One way of winning on a tile. Seat 0 deals, and the winner is seat 0 or 1."""

    occasion: Occasion
    verdict: Win | Bar
    """The win, or the house rule that bars it."""


def analyse(tiles: TilesLike, *, jing: TileLike, melds: Iterable[TilesLike | Meld] = ()) -> Analysis:
    """Analyse a concealed hand of 13 or 14 tiles, less three for each meld."""
    return analyse_position(Position.read(tiles, melds, jing))


def analyse_position(position: Position) -> Analysis:
    unseen, now = position.unseen(), _distance(position)
    if not position.is_full:
        return Analysis(now, _useful(position, unseen), ())
    left = {tile: position.without(tile) for tile in position.tiles}
    discards = [Discard(tile, _distance(rest), _useful(rest, unseen)) for tile, rest in left.items()]
    discards.sort(key=lambda each: (each.distance, -each.unseen, tile_points(each.tile, position.jing)))
    return Analysis(now, (), tuple(discards))


def payouts(position: Position, tile: Tile, *, as_dealer: bool = False) -> list[Payout]:
    """What `tile` would pay a hand of 13 in each way that it can win, opening wins and 德中德 aside."""
    found = []
    for occasion in _AS_DEALER if as_dealer else _AS_OTHER:
        verdict = judge_win(position.counts, position.melds, tile, position.jing, occasion, position.rules)
        if verdict and _can_happen(position, tile, occasion):
            found.append(Payout(occasion, verdict))
    return found


def _can_happen(position: Position, tile: Tile, occasion: Occasion) -> bool:
    if occasion.way == "kong_draw":
        return any(not meld.is_run for meld in position.melds) or _wins_after_kong(position, tile)
    # A robbed kong holds all four of its kind.
    return occasion.way != "robbed_kong" or position.unseen()[tile] == 4


def _wins_after_kong(position: Position, tile: Tile) -> bool:
    """Whether three concealed tiles could become a kong with `tile` still winning."""
    for kind in set(position.tiles) - {tile, position.jing}:
        counts = position.counts
        if counts[kind] == 3:
            counts[kind] = 0
            counts[tile] += 1
            if distance(counts, position.jing, len(position.melds) + 1) < 0:
                return True
    return False


def _distance(position: Position) -> int:
    return distance(position.counts, position.jing, len(position.melds))


def _useful(position: Position, unseen: Sequence[int]) -> tuple[Useful, ...]:
    tiles = useful_tiles(position.counts, position.jing, len(position.melds))
    return tuple(Useful(tile, unseen[tile]) for tile in tiles)
