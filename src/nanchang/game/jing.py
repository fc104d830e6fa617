"""What jing are worth, and every way in which the house rules count them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

from nanchang.game.house_rules import HouseRules, RuleValue
from nanchang.game.terms import TERMS
from nanchang.game.text import Text
from nanchang.game.tiles import FAMILY, HONOURS, NEXT, SUITS, TILES, Counts, Tile
from nanchang.game.wall import Setup

JingReason = Literal["upper_jing", "lower_jing", "look_back", "mirror", "moonlight"]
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


def after_breakthrough(points: int) -> int:
    """What so many points count as: from 5 up, they are a 冲关."""
    return points * (points - 3) if points >= BREAKTHROUGH else points


def tile_points(tile: Tile, jing: Tile) -> int:
    return 2 if tile == jing else 1 if tile == NEXT[jing] else 0


class Tally(NamedTuple):
    """What each seat has of one 正精 and its 副精."""

    reason: JingReason
    jing: Tile | None
    holdings: Sequence[Holding]

    @property
    def most_points(self) -> int:
        return max(holding.points for holding in self.holdings)


class Picking(NamedTuple):
    """How a score pad asks for the tiles that decide a count."""

    question: Text
    least: int
    hint: Text | None = None


class JingCount(NamedTuple):
    """One way to settle jing. Tables, the score pad, the rulebook and the bots all work from this."""

    reason: JingReason
    tiles: Callable[[Setup], Sequence[Tile]]
    """The tiles that decide what is counted."""
    most_tiles: int = 1
    turned_up: bool = True
    """Whether those tiles are turned up in the wall. Otherwise they only name kinds."""
    mains: Callable[[Sequence[Tile]], Sequence[Tile]] = tuple
    """The 正精 that those tiles make. Each is settled on its own."""
    on_dealt_hands: bool = False
    """Otherwise it counts what each seat owns at the end."""
    paid_at_once: bool = False
    """Otherwise it is paid when the deal ends."""
    least_points: int = 0
    """A 正精 is settled only if some seat has so many."""
    picking: Picking | None = None
    """Without it, a pad counts one 正精 and its 副精 and never learns which they are."""
    name: Text | None = None
    """A word for it, where its reason has several counts."""

    @property
    def tries_every_kind(self) -> bool:
        return self.most_tiles == len(TILES)

    @property
    def title(self) -> Text:
        reason = TERMS[self.reason]
        return Text(f"{reason.zh} · {self.name.zh}", f"{reason.en} · {self.name.en}") if self.name else reason

    def tallies(self, tiles: Sequence[Tile], owned: Sequence[Counts]) -> list[Tally]:
        every = (Tally(self.reason, main, [Holding.of(each, main) for each in owned]) for main in self.mains(tiles))
        return [tally for tally in every if tally.most_points >= self.least_points]


def _lower(setup: Setup) -> list[Tile]:
    return [setup.lower]


def _around(setup: Setup) -> list[Tile]:
    """The lower tile, then the stack on either side."""
    return [setup.wall[setup.jing_place + step] for step in (1, -2, -1, 2, 3)]


def _previous(setup: Setup) -> list[Tile]:
    return [] if setup.previous_jing is None else [setup.previous_jing]


def _same_song(tiles: Sequence[Tile]) -> list[Tile]:
    """A number in each suit; for an honour, every wind or every dragon."""
    songs = (FAMILY[tile] if tile in HONOURS else [suit[tile % 9] for suit in SUITS] for tile in tiles)
    return [kind for song in songs for kind in song]


def _every_kind(reason: JingReason, question: Text, *, on_dealt_hands: bool) -> JingCount:
    """照镜子 and 晒月亮: each kind is tried as a 正精, and settled if somebody has a 冲关 in it."""
    hint = Text(
        f"点当正精的那种牌：它每张 2 分，它的下一张每张 1 分，有人满 {BREAKTHROUGH} 分才算。没有就不用点。",
        f"Tap the main kind of a pair: 2 points a tile, and 1 for the next kind. Somebody must have {BREAKTHROUGH}.",
    )
    return JingCount(
        reason,
        lambda _: TILES,
        most_tiles=len(TILES),
        turned_up=False,
        on_dealt_hands=on_dealt_hands,
        least_points=BREAKTHROUGH,
        picking=Picking(question, least=0, hint=hint),
    )


UPPER = JingCount("upper_jing", lambda setup: [setup.jing])

_BY_RULE: dict[tuple[str, RuleValue], JingCount] = {
    ("lower_jing", "opening"): JingCount("lower_jing", _lower, on_dealt_hands=True, paid_at_once=True),
    ("lower_jing", "end"): JingCount("lower_jing", _lower, name=Text("地雷", "Buried")),
    ("lower_jing", "song"): JingCount(
        "lower_jing",
        _lower,
        mains=_same_song,
        picking=Picking(Text("下精翻出哪张？", "Which lower tile was turned?"), least=1),
        name=Text("同一首歌", "Song"),
    ),
    ("lower_jing", "around"): JingCount(
        "lower_jing",
        _around,
        most_tiles=5,
        picking=Picking(Text("下精翻出哪五张？", "Which five lower tiles were turned?"), least=5),
        name=Text("上下左右", "Five"),
    ),
    ("look_back", True): JingCount("look_back", _previous, turned_up=False, on_dealt_hands=True, paid_at_once=True),
    ("mirror", "dealt"): _every_kind(
        "mirror", Text("照镜子：哪种牌起手冲了关？", "Mirror: which kinds scored, as dealt?"), on_dealt_hands=True
    ),
    ("mirror", "end"): _every_kind(
        "moonlight", Text("晒月亮：哪种牌冲了关？", "Moonlight: which kinds scored?"), on_dealt_hands=False
    ),
}
"""The count that a house rule calls for when it has this value."""
COUNTING_RULES = {rule for rule, _ in _BY_RULE}


def count_under(rule: str, rules: HouseRules) -> JingCount | None:
    """The count that one house rule adds at this table."""
    return _BY_RULE.get((rule, getattr(rules, rule)))


def jing_counts(rules: HouseRules) -> list[JingCount]:
    """Every count of jing at this table, in the order of a settlement."""
    return [UPPER, *(count for (rule, value), count in _BY_RULE.items() if getattr(rules, rule) == value)]
