"""From one deal to the next."""

from random import Random
from typing import NamedTuple

from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import Tile

DEFAULT_DEALS = 8
HIGHEST_LEVEL = 999


class DealOutcome(NamedTuple):
    """All that the next deal needs to know of a finished one."""

    rules: HouseRules
    winner: int | None
    jing: Tile | None = None
    """Its 正精. A score pad is not told."""


class MatchProgress(NamedTuple):
    """What a deal takes over from those before it."""

    dealer: int
    previous_jing: Tile | None = None
    level: int = 1
    """The level of 爬楼."""

    @classmethod
    def by_lot(cls, random: Random, rules: HouseRules) -> "MatchProgress":
        """The start of a match."""
        return cls(random.randrange(rules.players))

    def after(self, outcome: DealOutcome) -> "MatchProgress":
        rules, winner, jing = outcome
        level = self._level_after(rules, winner)
        if winner is None or winner == self.dealer:
            return MatchProgress(self.dealer, jing, level)
        dealer = winner if rules.next_dealer == "winner" else rules.seats_after(self.dealer)[0]
        return MatchProgress(dealer, jing, level)

    def _level_after(self, rules: HouseRules, winner: int | None) -> int:
        match rules.ladder:
            case "off":
                return 1
            case _ if winner is None:
                return self.level
            case _ if winner == self.dealer:
                return min(self.level + 1, HIGHEST_LEVEL)
            case "step":
                return max(self.level - 1, 1)
            case "reset":
                return 1


def check_level(level: object, rules: HouseRules) -> None:
    if type(level) is not int or not 1 <= level <= HIGHEST_LEVEL:
        raise InputError(
            f"楼层（level）应是 1 到 {HIGHEST_LEVEL} 的整数，不能是 {level!r:.40}",
            f"the level must be a whole number from 1 to {HIGHEST_LEVEL}, not {level!r:.40}",
        )
    if level > 1 and rules.ladder == "off":
        raise InputError(
            "不带爬楼（ladder）就没有楼层（level）", "a level above 1 needs the house rule ladder, which is off"
        )
