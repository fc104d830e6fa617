"""How far a described hand is from winning, what would help it, and what its wins would pay."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from nanchang.game.actions import Meld
from nanchang.game.appraisal import appraise
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.impossible import tiles_fault
from nanchang.game.jing import tile_points
from nanchang.game.position import Position, TileLike, TilesLike
from nanchang.game.scoring import Bar, Occasion, Win
from nanchang.game.tiles import Tile

_ORDINARY = (
    Occasion("self_draw", 0, 0),
    Occasion("discard", 0, 0, 1),
    Occasion("kong_draw", 0, 0),
    Occasion("robbed_kong", 0, 0, 1),
    Occasion("self_draw", 1, 0),
    Occasion("discard", 1, 0, 2),
    Occasion("discard", 1, 0, 0),
    Occasion("kong_draw", 1, 0),
    Occasion("robbed_kong", 1, 0, 2),
    Occasion("robbed_kong", 1, 0, 0),
)
_OPENINGS = (Occasion("heavenly", 0, 0), Occasion("earthly", 1, 0, 0), Occasion("first_draw", 1, 0))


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


def payouts(
    position: Position, tile: Tile, *, as_dealer: bool = False, openings: bool = False, others_own_jing: bool = True
) -> list[Payout]:
    """What `tile` would pay a hand of 13 in each way that it can win."""
    found = []
    for occasion in _ORDINARY + _OPENINGS * openings:
        if (occasion.winner == occasion.dealer) != as_dealer:
            continue
        hands = _after_a_kong(position) if occasion.way == "kong_draw" else [position]
        possible = (hand for hand in hands if not tiles_fault(hand, tile, occasion))
        verdicts = (appraise(hand, tile, occasion, others_own_jing=others_own_jing) for hand in possible)
        if verdict := max(filter(None, verdicts), key=lambda each: getattr(each, "gain", 0), default=None):
            found.append(Payout(occasion, verdict))
    return found


def _after_a_kong(position: Position) -> Iterator[Position]:
    """The hand as it is, and as it would be with the fourth of each kind of which it has three."""
    yield position
    for kind, unseen in enumerate(position.unseen()):
        others = tuple(meld for meld in position.melds if meld.tiles != (kind,) * 3)
        if unseen == 1 and (others != position.melds or position.tiles.count(kind) == 3):
            rest = tuple(tile for tile in position.tiles if tile != kind)
            yield replace(position, tiles=rest, melds=(*others, Meld((kind,) * 4)))


def _distance(position: Position) -> int:
    return distance(position.counts, position.jing, len(position.melds))


def _useful(position: Position, unseen: Sequence[int]) -> tuple[Useful, ...]:
    tiles = useful_tiles(position.counts, position.jing, len(position.melds))
    return tuple(Useful(tile, unseen[tile]) for tile in tiles)
