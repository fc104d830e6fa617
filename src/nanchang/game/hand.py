"""One player's tiles during a deal, and the sets they can make."""

from collections.abc import Iterable
from itertools import compress

from nanchang.game.actions import CHOWS, DISCARDS, KONGS, PUNGS, Action, Meld
from nanchang.game.claims import Offer
from nanchang.game.house_rules import HouseRules
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.tiles import KINDS, RUNS_WITH, TILES, Tile, count_tiles
from nanchang.game.wins import Way

_CHOWS_WITH = tuple(
    tuple((CHOWS[run], tuple(other for other in run if other != tile)) for run in RUNS_WITH[tile]) for tile in TILES
)


class Hand:
    __slots__ = ("counts", "discards", "feeder", "has_drawn", "melds", "passed_worth", "ready", "thrown")

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.counts = count_tiles(tiles)
        self.melds: list[Meld] = []
        self.discards: list[Tile] = []
        """Unclaimed discards only."""
        self.thrown = bytearray(KINDS)
        """How many of each kind were discarded, claimed or not."""
        self.has_drawn = False
        self.ready = False
        """One tile from complete. Only then need a tile be judged as a win."""
        self.passed_worth = 0
        """The best win passed while 弃先胡后 holds."""
        self.feeder: int | None = None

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

    def discard(self, tile: Tile) -> None:
        self.counts[tile] -= 1
        self.thrown[tile] += 1
        self.discards.append(tile)

    def give_up(self, offer: Offer) -> None:
        """Another player takes the tile that this one offered."""
        if offer.by != "robbed_kong":
            self.discards.pop()

    def lay(self, action: Action, giver: int | None = None) -> None:
        """Meld a chow, pung or kong. A claimed tile must be in the hand already."""
        tiles = action.tiles if action.verb == "chow" else action.tiles * (3 if action.verb == "pung" else 4)
        for tile in tiles:
            self.counts[tile] -= 1
        self.melds.append(Meld(tiles, giver))

    def extend_pung(self, tile: Tile) -> None:
        """The fourth tile has left the hand, and nobody robbed it."""
        self.melds = [Meld((tile,) * 4, meld.giver) if meld.tiles == (tile,) * 3 else meld for meld in self.melds]

    def way_of_draw(self, jing: Tile) -> Way:
        """How a win on the next draw from the front of the wall would count: an untouched 精吊 wait is a 地胡."""
        untouched = not self.has_drawn and not self.melds
        return "first_draw" if untouched and on_jing_wait(Concealed.of(self.counts, jing), ()) else "self_draw"

    def discard_actions(self) -> tuple[Action, ...]:
        return tuple(compress(DISCARDS, self.counts))

    def kong_actions(self) -> tuple[Action, ...]:
        """Kongs from the hand, and fourth tiles for its pungs."""
        counts = self.counts
        kongs = tuple(KONGS[tile] for tile in TILES if counts[tile] == 4) if 4 in counts else ()
        for tiles, _ in self.melds:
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
