"""The decisions of a recorded deal that cost a seat most, judged only on what that seat could see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from nanchang.bots.coach import Advice
from nanchang.bots.master import weigh
from nanchang.bots.master.stakes import point_value
from nanchang.bots.moves import ValuedAction
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.view import SeatView, seat_view

NOISE = 0.6
NOISE_SHARE = 0.1
"""The master's estimates are trusted to within NOISE of its points, or this share of a large value."""


class Verdict(NamedTuple):
    """What the master makes of one decision."""

    view: SeatView
    options: list[ValuedAction]
    """Best first."""

    @property
    def noise(self) -> float:
        return max(NOISE * point_value(self.view), NOISE_SHARE * abs(self.options[0].value))

    def cost(self, option: ValuedAction) -> float:
        return max(0.0, self.options[0].value - option.value)

    def is_right(self, option: ValuedAction) -> bool:
        return self.cost(option) <= self.noise


class Judged(NamedTuple):
    move: int
    """An index into the record's actions."""
    verdict: Verdict
    played: ValuedAction
    own: bool
    """False of a move that was made for the player."""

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
    cost: float


def judge(record: Record, seat: int) -> Iterator[Judged]:
    """Each of the seat's decisions, in order."""
    deal = Deal(record.setup)
    for index, (actor, action) in enumerate(record.actions):
        view = seat_view(deal, seat) if actor == seat else None
        record.play(deal, index)
        if view:
            options = weigh(view)
            played = next(option for option in options if option.action == action)
            yield Judged(index, Verdict(view, options), played, index not in record.auto)


def mistakes_among(decisions: Iterable[Judged]) -> list[Mistake]:
    """Costliest first."""
    mistakes = []
    for index, (view, options), played, _ in (each for each in decisions if each.is_mistake):
        worse, better = Advice.of(view, played), Advice.of(view, options[0])
        mistakes.append(Mistake(index, worse, better, round(better.value - worse.value, 1)))
    return sorted(mistakes, key=lambda mistake: -mistake.cost)


def review(record: Record, seat: int) -> list[Mistake]:
    """Costliest first. Moves that were made for the player are skipped."""
    return mistakes_among(judge(record, seat))
