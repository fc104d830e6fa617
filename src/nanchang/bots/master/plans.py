"""What a hand is heading for, read off its needs, so that the coach can say it."""

from collections.abc import Sequence
from typing import NamedTuple

from nanchang.bots.master.goals import GERMAN, GOALS, JING_WAIT, PAIRS, PLAIN, SCATTERED
from nanchang.bots.master.kinds import tiles_of
from nanchang.bots.master.plain.needs import count_needs
from nanchang.bots.master.stakes import SELF_DRAW, stakes_of
from nanchang.game.actions import Meld
from nanchang.game.tiles import NEXT, Tile
from nanchang.game.view import SeatView
from nanchang.game.wins import Pattern

_FARTHEST = 2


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


def plans(view: SeatView, counts: bytearray, melds: Sequence[Meld]) -> tuple[list[Plan], Plan | None]:
    """The nearest shapes, and the most promising goal within reach that pays more."""
    every, stakes, unseen = every_plan(view, counts, melds), stakes_of(view)[SELF_DRAW], view.unseen()

    def stake(goal: int) -> int:
        return stakes[goal % GERMAN][goal // GERMAN]

    def promise(goal: int) -> float:
        """The stake, thinned by each step to go. The last step of a 精吊 is certain."""
        chance = min(0.5, sum(unseen[tile] for tile in every[goal].useful) / 100) ** 0.5
        return float(stake(goal) * chance * 0.3 ** (every[goal].distance - (goal >= JING_WAIT) / 2))

    least = min(plan.distance for plan in every[:GERMAN])
    # 大七对 and 七星十三烂 are special cases of other shapes, so they are never nearer than these.
    nearest = [goal for goal in (PLAIN, PAIRS, SCATTERED) if every[goal].distance == least]
    # With no jing in hand, every shape is 德国 already.
    goals = range(len(GOALS) if counts[view.jing] or counts[NEXT[view.jing]] else GERMAN)
    richer = [
        goal
        for goal in goals
        if goal not in nearest and stake(goal) > min(map(stake, nearest)) and every[goal].useful
        if 0 < every[goal].distance <= min(least + 1, 1 if goal >= JING_WAIT else _FARTHEST)
    ]
    return [every[goal] for goal in nearest], every[max(richer, key=promise)] if richer else None
