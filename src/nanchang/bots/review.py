"""The decisions of a recorded deal that cost a seat most, judged only on what that seat could see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from nanchang.bots.coach.advice import Advice
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.moves import ValuedAction
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.view import seat_view


class Judged(NamedTuple):
    move: int
    """An index into the record's actions."""
    verdict: Verdict
    played: ValuedAction
    own: bool
    """False of a move that was made for the player."""
    hinted: bool

    @property
    def cost(self) -> float:
        return self.verdict.cost(self.played)

    @property
    def is_mistake(self) -> bool:
        return self.own and not self.verdict.is_right(self.played)


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int
    """Into the record's actions."""
    played: Advice
    best: Advice
    """Its reason compares it with the move played."""
    cost: float


def judge(record: Record, seat: int) -> Iterator[Judged]:
    """Each of the seat's decisions, in order."""
    deal, hinted = Deal(record.setup), False
    for index, (actor, action) in enumerate(record.actions):
        view = seat_view(deal, seat) if actor == seat else None
        record.play(deal, index)
        if view:
            verdict = Verdict.of(view)
            # A hint to chow or pung also names the discard that follows.
            hinted = index in record.hinted or (hinted and view.drawn is None and not view.offer)
            yield Judged(index, verdict, verdict.option(action), index not in record.auto, hinted)


def costliest(decisions: Iterable[Judged]) -> list[Judged]:
    """The mistakes among them, costliest first."""
    return sorted(
        (each for each in decisions if each.is_mistake), key=lambda each: -each.verdict.shown_cost(each.played)
    )


def review(record: Record, seat: int) -> list[Mistake]:
    """Costliest first. Moves that were made for the player are skipped."""
    mistakes = []
    for index, verdict, played, *_ in costliest(judge(record, seat)):
        coach = Coach(verdict)
        best = replace(coach.advice(verdict.options[0]), reason=coach.comparison(coach.prospect(played)).sentence)
        mistakes.append(Mistake(index, coach.advice(played), best, verdict.shown_cost(played)))
    return mistakes
