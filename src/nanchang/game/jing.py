"""What jing are worth, and every way in which the house rules count them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import FAMILY, HONOURS, NEXT, SUITS, Counts, Tile

JingReason = Literal["upper_jing", "lower_jing", "look_back"]
BREAKTHROUGH = 5


class Holding(NamedTuple):
    """How many 正精 and 副精 one player owns."""

    main: int
    second: int

    @classmethod
    def of(cls, owned: Counts, jing: Tile) -> "Holding":
        return cls(owned[jing], owned[NEXT[jing]])

    @property
    def points(self) -> int:
        return 2 * self.main + self.second

    def fits(self, held: "Holding", rules: HouseRules) -> bool:
        """Whether a player can own this with only `held` in his hand and melds."""
        if rules.discarded_jing_counts:
            return self.main >= held.main and self.second >= held.second
        return self == held


class JingCount(NamedTuple):
    """A count that the house rules call for."""

    reason: JingReason
    on_dealt_hands: bool = False
    """Otherwise it is made at the end."""
    kind: Tile | None = None
    """Its 正精, where that is not simply the tile that was turned up for this reason."""

    @property
    def turns_a_tile(self) -> bool:
        """The last deal's 正精 is not turned up in this one, so all four can be dealt."""
        return self.reason != "look_back"


class Tally(NamedTuple):
    """One count of jing round the table."""

    reason: JingReason
    jing: Tile | None
    holdings: Sequence[Holding]


def tile_points(tile: Tile, jing: Tile) -> int:
    return 2 if tile == jing else 1 if tile == NEXT[jing] else 0


def lower_tile_matters(rules: HouseRules) -> bool:
    """Whether it takes the lower tile to say how many counts there are, as it does under 同一首歌."""
    return rules.lower_jing == "song"


def jing_counts(rules: HouseRules, lower: Tile | None) -> list[JingCount]:
    """Every count of jing in a deal, in the order of its settlement."""
    counts = [JingCount("upper_jing")]
    if rules.lower_jing in ("opening", "end"):
        counts.append(JingCount("lower_jing", on_dealt_hands=rules.lower_jing == "opening"))
    elif lower_tile_matters(rules) and lower is not None:
        kinds = FAMILY[lower] if lower in HONOURS else [suit[lower % 9] for suit in SUITS]
        counts += [JingCount("lower_jing", kind=kind) for kind in kinds]
    if rules.look_back:
        counts.append(JingCount("look_back", on_dealt_hands=True))
    return counts
