"""One player's tiles during a deal, and the sets they can make."""

from bisect import insort
from collections.abc import Iterable
from itertools import compress

from nanchang.game.actions import CHOWS, DISCARDS, KONGS, PUNGS, Action, Meld, tiles_laid
from nanchang.game.claims import Offer
from nanchang.game.distance import distance
from nanchang.game.feeding import Feed
from nanchang.game.house_rules import HouseRules
from nanchang.game.scoring import only_concealed_jing_spoil
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.tiles import KINDS, RUN_PARTNERS, RUNS_WITH, TILES, Counts, Tile, count_tiles
from nanchang.game.wins import Way

_CHOWS_WITH = tuple(
    tuple(zip(map(CHOWS.__getitem__, RUNS_WITH[tile]), RUN_PARTNERS[tile], strict=True)) for tile in TILES
)


def _kongs_held(counts: Counts) -> tuple[Action, ...]:
    """Apart from its caller, where the generator would cost a closure on every turn."""
    return tuple(KONGS[tile] for tile in TILES if counts[tile] == 4)


class Hand:
    __slots__ = (
        "_throwable",
        "counts",
        "discards",
        "feeds",
        "has_drawn",
        "melds",
        "passed_worth",
        "ready",
        "thrown",
        "tiles",
        "unready_for",
    )

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.tiles = sorted(tiles)
        self.counts = count_tiles(self.tiles)
        """The same concealed tiles, by kind."""
        self._throwable = list(compress(DISCARDS, self.counts))
        """A discard for each kind held, in order. `add` and `remove` keep the three in step."""
        self.melds: tuple[Meld, ...] = ()
        self.discards: tuple[Tile, ...] = ()
        """Unclaimed discards only."""
        self.thrown = bytearray(KINDS)
        """How many of each kind were discarded, claimed or not."""
        self.has_drawn = False
        self.ready = False
        """One tile from complete. Only then need a tile be judged as a win."""
        self.unready_for = 0
        """For so many more turns it cannot be ready, since a turn brings it at most one tile nearer."""
        self.passed_worth = 0
        """The best win passed while 弃先胡后 holds."""
        self.feeds: tuple[Feed, ...] = ()
        """The jing that it has claimed, in order."""

    def copy(self) -> "Hand":
        twin = Hand.__new__(Hand)
        for name in Hand.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.tiles, twin.counts, twin.thrown = self.tiles.copy(), self.counts.copy(), self.thrown.copy()
        twin._throwable = self._throwable.copy()
        return twin

    def end_turn(self, jing: Tile) -> None:
        """Bring `ready` up to date."""
        if self.unready_for:
            self.unready_for -= 1
        else:
            away = distance(self.counts, jing, len(self.melds))
            self.ready, self.unready_for = away == 0, away and away - 1

    def is_completed_by(self, tile: Tile, jing: Tile) -> bool:
        """With every jing wild. Only such a tile can win, and this is far quicker to ask."""
        counts = self.counts.copy()
        counts[tile] += 1
        return distance(counts, jing, len(self.melds)) < 0

    def owned(self, rules: HouseRules) -> bytearray:
        """The tiles that count as this player's when jing are paid for."""
        owned = self.counts.copy()
        for meld in self.melds:
            for tile in meld.tiles:
                owned[tile] += 1
        if rules.discarded_jing_counts:
            for tile in self.discards:
                owned[tile] += 1
        return owned

    def spoiling(self, rules: HouseRules) -> Counts:
        """The tiles among which a jing can keep a hand from being 德中德."""
        return self.counts if only_concealed_jing_spoil(rules) else self.owned(rules)

    def add(self, tile: Tile) -> None:
        insort(self.tiles, tile)
        counts = self.counts
        held = counts[tile]
        counts[tile] = held + 1
        if not held:
            self._throwable.insert(tile - counts.count(0, 0, tile), DISCARDS[tile])

    def remove(self, tile: Tile) -> None:
        self.tiles.remove(tile)
        counts = self.counts
        counts[tile] = held = counts[tile] - 1
        if not held:
            del self._throwable[tile - counts.count(0, 0, tile)]

    def discard(self, tile: Tile) -> None:
        self.remove(tile)
        self.thrown[tile] += 1
        self.discards += (tile,)

    def give_up(self, offer: Offer) -> None:
        """Another player takes the tile that this one offered."""
        if offer.by != "robbed_kong":
            self.discards = self.discards[:-1]

    def lay(self, action: Action, giver: int | None = None) -> None:
        """Meld a chow, pung or kong. A claimed tile must be in the hand already."""
        tiles = tiles_laid(action)
        for tile in tiles:
            self.remove(tile)
        self.melds += (Meld(tiles, giver),)

    def extend_pung(self, tile: Tile) -> None:
        """The fourth tile has left the hand, and nobody robbed it."""
        pung = (tile,) * 3
        self.melds = tuple(meld._replace(tiles=(*pung, tile)) if meld.tiles == pung else meld for meld in self.melds)

    def way_of_draw(self, jing: Tile) -> Way:
        """How a win on the next draw from the front of the wall would count: an untouched 精吊 wait is a 地胡."""
        untouched = not self.has_drawn and not self.melds
        return "first_draw" if untouched and on_jing_wait(Concealed.of(self.counts, jing), ()) else "self_draw"

    def discard_actions(self) -> tuple[Action, ...]:
        return tuple(self._throwable)

    def kong_actions(self) -> tuple[Action, ...]:
        """Kongs from the hand, and fourth tiles for its pungs."""
        counts = self.counts
        kongs = _kongs_held(counts) if 4 in counts else ()
        for meld in self.melds:
            tiles = meld.tiles
            if tiles[0] == tiles[1] and counts[tiles[0]]:
                kongs += (KONGS[tiles[0]],)
        return kongs

    def meld_actions(self, tile: Tile, may_chow: bool) -> tuple[Action, ...]:
        """The sets that another player's discard would make."""
        counts = self.counts
        actions: tuple[Action, ...] = ()
        if may_chow:
            for chow, (first, second) in _CHOWS_WITH[tile]:
                if counts[first] and counts[second]:
                    actions += (chow,)
        if counts[tile] >= 2:
            actions += (PUNGS[tile], KONGS[tile]) if counts[tile] == 3 else (PUNGS[tile],)
        return actions
