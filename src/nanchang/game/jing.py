"""What jing are worth, and every way in which the house rules count them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

from nanchang.game.house_rules import HouseRules, RuleValue
from nanchang.game.text import Text
from nanchang.game.tiles import FAMILY, HONOURS, NEXT, SUITS, Counts, Tile
from nanchang.game.wall import Setup

JingReason = Literal["upper_jing", "lower_jing", "look_back"]
JING_REASONS: tuple[JingReason, ...] = get_args(JingReason)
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


def tile_points(tile: Tile, jing: Tile) -> int:
    return 2 if tile == jing else 1 if tile == NEXT[jing] else 0


class Tally(NamedTuple):
    """What each seat has of one 正精 and its 副精."""

    reason: JingReason
    jing: Tile | None
    holdings: Sequence[Holding]


class Picking(NamedTuple):
    """How a score pad asks for the tiles that decide a count."""

    question: Text
    label: Text
    """Stands before the tiles, once they are picked."""
    least: int


class JingCount(NamedTuple):
    """One way to settle jing. Tables, the score pad, the rulebook and the bots all work from this."""

    reason: JingReason
    tiles: Callable[[Setup], Sequence[Tile]]
    """The tiles that decide what is counted."""
    most_tiles: int = 1
    turned_up: bool = True
    """Whether those tiles lie in the reserve, so that only three of their kind can be owned."""
    mains: Callable[[Sequence[Tile]], Sequence[Tile]] = tuple
    """The 正精 that those tiles make. Each is settled on its own."""
    on_dealt_hands: bool = False
    """Otherwise it counts what each seat owns at the end."""
    paid_at_once: bool = False
    """Otherwise it is paid when the deal ends."""
    picking: Picking | None = None
    """Without it, a pad counts one 正精 and its 副精 and never learns which they are."""

    def tallies(self, tiles: Sequence[Tile], owned: Sequence[Counts]) -> list[Tally]:
        return [Tally(self.reason, main, [Holding.of(each, main) for each in owned]) for main in self.mains(tiles)]


def _lower(setup: Setup) -> list[Tile]:
    return [setup.lower]


def _previous(setup: Setup) -> list[Tile]:
    return [] if setup.previous_jing is None else [setup.previous_jing]


def _same_song(tiles: Sequence[Tile]) -> list[Tile]:
    """A number in each suit; for an honour, every wind or every dragon."""
    songs = (FAMILY[tile] if tile in HONOURS else [suit[tile % 9] for suit in SUITS] for tile in tiles)
    return [kind for song in songs for kind in song]


UPPER = JingCount("upper_jing", lambda setup: [setup.jing])

_BY_RULE: dict[tuple[str, RuleValue], JingCount] = {
    ("lower_jing", "opening"): JingCount("lower_jing", _lower, on_dealt_hands=True, paid_at_once=True),
    ("lower_jing", "end"): JingCount("lower_jing", _lower),
    ("lower_jing", "song"): JingCount(
        "lower_jing",
        _lower,
        mains=_same_song,
        picking=Picking(
            Text("下精翻出哪张？", "Which lower tile was turned?"), Text("同一首歌，翻出", "Lower tile:"), least=1
        ),
    ),
    ("look_back", True): JingCount("look_back", _previous, turned_up=False, on_dealt_hands=True, paid_at_once=True),
}
"""The count that a house rule calls for when it has this value."""


def jing_counts(rules: HouseRules) -> list[JingCount]:
    """Every count of jing at this table, in the order of a settlement."""
    return [UPPER, *(count for (rule, value), count in _BY_RULE.items() if getattr(rules, rule) == value)]
