"""Everything that is fixed before the first move: the wall, the dice, the dealer and the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from random import Random

from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.match import MatchProgress, check_level
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES, NAMES, TILES, Tile

HAND_SIZE = 13
ALL_TILES = [tile for tile in TILES for _ in range(COPIES)]


def reserve_start(rules: HouseRules) -> int:
    """The first place in the wall that is never drawn."""
    return len(ALL_TILES) - 2 * rules.reserve


def live_after_dealing(rules: HouseRules) -> int:
    """The live tiles once the dealer has his fourteenth."""
    return reserve_start(rules) - HAND_SIZE * rules.players - 1


def out_of_play(turned: Iterable[Tile], rules: HouseRules) -> list[Tile]:
    """Those of the tiles turned up that nobody can own: all, unless there is no reserve for them to lie in."""
    return list(turned) if rules.reserve else []


def most_owned(rules: HouseRules, *, turned: int) -> int:
    """How many of a kind the players can own between them, when so many of it are turned up."""
    return COPIES - turned if rules.reserve else COPIES


def jing_in_play(rules: HouseRules) -> int:
    """Every 副精, and the 正精 that can be owned."""
    return COPIES + most_owned(rules, turned=1)


@dataclass(frozen=True, slots=True)
class Setup:
    wall: tuple[Tile, ...]
    """All 136 tiles, in drawing order."""
    dice: tuple[tuple[int, int], ...]
    dealer: int = 0
    rules: HouseRules = DEFAULT_RULES
    previous_jing: Tile | None = None
    level: int = 1

    def __post_init__(self) -> None:
        if sorted(self.wall) != ALL_TILES:
            if (size := len(self.wall)) != len(ALL_TILES):
                raise InputError(f"牌墙应有 136 张，这里是 {size} 张", f"the wall has {size} tiles, not 136")
            name, copies = next((NAMES[tile], n) for tile in TILES if (n := self.wall.count(tile)) != COPIES)
            raise InputError(f"牌墙里有 {copies} 张 {name}，应为 4 张", f"the wall has {copies} of {name}, not 4")
        if [len(throw) for throw in self.dice] != [2, 2, 2] or not all(0 < min(t) <= max(t) < 7 for t in self.dice):
            raise InputError("骰子应掷三次，每次两粒，1 到 6 点", "dice must be three throws of two dice, each 1 to 6")
        self.rules.check_seat(self.dealer, Text("庄家", "the dealer"))
        check_level(self.level, self.rules)

    @classmethod
    def shuffled(
        cls,
        random: Random,
        dealer: int = 0,
        rules: HouseRules = DEFAULT_RULES,
        previous_jing: Tile | None = None,
        level: int = 1,
    ) -> "Setup":
        wall = ALL_TILES.copy()
        random.shuffle(wall)
        dice = tuple((random.randint(1, 6), random.randint(1, 6)) for _ in range(3))
        return cls(tuple(wall), dice, dealer, rules, previous_jing, level)

    @property
    def progress(self) -> MatchProgress:
        return MatchProgress(self.dealer, self.previous_jing, self.level)

    @property
    def second_thrower(self) -> int:
        return (self.dealer + sum(self.dice[0]) - 1) % self.rules.players

    @property
    def jing_place(self) -> int:
        return len(self.wall) - 2 * sum(self.dice[2])

    @property
    def jing(self) -> Tile:
        """The 正精."""
        return self.wall[self.jing_place]

    @property
    def lower(self) -> Tile:
        """The tile under the 正精."""
        return self.wall[self.jing_place + 1]

    def dealt(self, seat: int) -> tuple[Tile, ...]:
        """A seat's first 13 tiles. The dealer's fourteenth is his first draw."""
        players, wall = self.rules.players, self.wall
        order = (seat - self.dealer) % players
        fours = (wall[start : start + 4] for start in range(4 * order, 12 * players, 4 * players))
        return (*chain.from_iterable(fours), wall[12 * players + order])
