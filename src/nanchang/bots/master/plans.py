"""What a hand is heading for, read off its needs, so that the coach can say it."""

from collections.abc import Sequence
from typing import NamedTuple

from nanchang.bots.master.goals import GERMAN, GOALS, JING_WAIT, PLAIN
from nanchang.bots.master.kinds import tiles_of
from nanchang.bots.master.plain.needs import count_needs
from nanchang.bots.master.stakes import SELF_DRAW, stakes_of
from nanchang.game.actions import Meld
from nanchang.game.tiles import NEXT, Tile
from nanchang.game.view import SeatView
from nanchang.game.wins import Pattern

FARTHEST_AIM = 3
"""Further than this from a hand, nobody would say that he was making it."""


class Plan(NamedTuple):
    goal: Pattern
    distance: int
    """Tiles to exchange before the hand waits for this goal."""
    useful: list[Tile]


def every_plan(view: SeatView, counts: bytearray, melds: Sequence[Meld]) -> list[Plan]:
    """One for each of GOALS."""
    needs, unseen = count_needs(bytes(counts), any(meld.is_run for meld in melds), view.jing), view.unseen()
    return [
        Plan(goal, need - 1, [tile for tile in tiles_of(useful) if unseen[tile]])
        for goal, (need, useful) in zip(GOALS, needs, strict=True)
    ]


def richer_plans(view: SeatView, counts: bytearray, every: list[Plan]) -> list[Plan]:
    """Those of `every_plan` that are within reach and pay more than a plain hand, the most promising first."""
    stakes, unseen = stakes_of(view)[SELF_DRAW], view.unseen()

    def stake(goal: int) -> int:
        return stakes[goal % GERMAN][goal // GERMAN]

    def promise(goal: int) -> float:
        """The stake, thinned by each step to go. The last step of a 精吊 is certain."""
        chance = min(0.5, sum(unseen[tile] for tile in every[goal].useful) / 100) ** 0.5
        return float(stake(goal) * chance * 0.3 ** (every[goal].distance - (goal >= JING_WAIT) / 2))

    least = min(plan.distance for plan in every[:GERMAN])
    # With no jing in hand, every shape is 德国 already.
    goals = range(len(GOALS) if counts[view.jing] or counts[NEXT[view.jing]] else GERMAN)
    richer = [
        goal
        for goal in goals
        if stake(goal) > stake(PLAIN) and every[goal].useful and every[goal].distance <= min(least + 1, FARTHEST_AIM)
    ]
    return [every[goal] for goal in sorted(richer, key=promise, reverse=True)]
