"""包冲关: who pays in another's place for the upper jing that a player was fed."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH, Holding, after_breakthrough, tile_points
from nanchang.game.payments import Factor, total
from nanchang.game.tiles import Tile


class Feed(NamedTuple):
    """A jing that one player claimed from another."""

    giver: int
    points: int
    melded: bool = True
    """Otherwise he won on it."""
    broke_through: bool = True
    """Whether it took him from under 5 points to 5 or more."""

    @classmethod
    def of(cls, giver: int, tile: Tile, jing: Tile, before: int, *, melded: bool) -> "Feed":
        """`before` is the points that the claimer owned until then."""
        points = tile_points(tile, jing)
        return cls(giver, points, melded, before < BREAKTHROUGH <= before + points)


Deciding = Literal["breakthrough", "first_meld", "every"]
"""Which of a player's feeds a house rule looks at."""


def deciding_feeds(rules: HouseRules) -> Deciding | None:
    match rules.feeder_pays:
        case "none":
            return None
        case "surplus" | "all":
            return "breakthrough"
        case "first":
            return "first_meld"
        case "excess":
            return "every"


def feeder_matters(holding: Holding, rules: HouseRules) -> bool:
    """Whether somebody who fed this holding of upper jing would pay for another player."""
    return deciding_feeds(rules) is not None and rules.players > 2 and holding.points >= BREAKTHROUGH


def _excesses(points: int, feeds: Sequence[Feed], share: int) -> Counter[int]:
    """What each giver's tiles added to a share beyond their own points. The last also answers for 霸王精."""
    added: Counter[int] = Counter()
    held = points - sum(feed.points for feed in feeds)
    for feed in feeds:
        added[feed.giver] += after_breakthrough(held + feed.points) - after_breakthrough(held) - feed.points
        held += feed.points
    added[feeds[-1].giver] += share - after_breakthrough(points)
    return added


def _shifted(payers: Sequence[int], share: list[Factor], taken_on: Counter[int]) -> dict[int, list[Factor]]:
    """Each giver pays his part of `taken_on` in place of every other payer."""

    def steps(payer: int) -> list[Factor]:
        own = taken_on[payer]
        moved = Factor("feeder", "+", (len(payers) - 1) * own), Factor("fed_by_another", "+", own - taken_on.total())
        return [*share, *(step for step in moved if step.value)]

    return {payer: steps(payer) for payer in payers}


def fed_shares(
    payers: Sequence[int], feeds: Sequence[Feed], full: list[Factor], plain: list[Factor], rules: HouseRules
) -> dict[int, list[Factor]]:
    """`feeds` are one or more, as they were claimed. `full` is a share with the 冲关, and `plain` one without."""
    breakers = [feed.giver for feed in feeds if feed.broke_through][-1:]
    match rules.feeder_pays:
        case "none":
            shares = {}
        case "all" | "first":
            feeders = breakers if rules.feeder_pays == "all" else [feed.giver for feed in feeds if feed.melded][:1]
            shares = {feeder: [*full, Factor("feeder", "×", len(payers))] for feeder in feeders}
        case "surplus":
            surplus = Factor("feeder", "+", (len(payers) - 1) * (total(full) - total(plain)))
            shares = {payer: [*full, surplus] if payer in breakers else plain for payer in payers if breakers}
        case "excess":
            shares = _shifted(payers, full, _excesses(total(full[:1]), feeds, total(full)))
    return shares or dict.fromkeys(payers, full)
