"""From one deal to the next."""

from random import Random
from typing import NamedTuple

from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import SEATS, Tile, seats_after

DEFAULT_DEALS = 8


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

    @classmethod
    def by_lot(cls, random: Random) -> "MatchProgress":
        """The start of a match."""
        return cls(random.randrange(len(SEATS)))

    def after(self, outcome: DealOutcome) -> "MatchProgress":
        rules, winner, jing = outcome
        if winner is None or winner == self.dealer:
            return MatchProgress(self.dealer, jing)
        return MatchProgress(winner if rules.next_dealer == "winner" else seats_after(self.dealer)[0], jing)
