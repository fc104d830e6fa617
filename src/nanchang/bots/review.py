"""The decisions of a recorded deal that cost a seat most, judged only on what that seat could see."""

from dataclasses import dataclass

from nanchang.bots.coach import Advice
from nanchang.bots.master import weigh
from nanchang.bots.master.stakes import point_value
from nanchang.formats.record import Record
from nanchang.game.actions import Action
from nanchang.game.deal import Deal
from nanchang.game.view import SeatView, seat_view

NOISE = 1.0
NOISE_SHARE = 0.1
"""The master's estimates are trusted to within NOISE of its points, or this share of a large value."""


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int
    """Into the record's actions."""
    played: Advice
    best: Advice
    cost: float


def review(record: Record, seat: int) -> list[Mistake]:
    """Costliest first. Moves that were made for the player are skipped."""
    deal, mistakes = Deal(record.setup), []
    for index, (actor, action) in enumerate(record.actions):
        view = seat_view(deal, seat) if actor == seat and index not in record.auto else None
        record.play(deal, index)
        if view and (mistake := _judge(view, index, action)):
            mistakes.append(mistake)
    return sorted(mistakes, key=lambda mistake: -mistake.cost)


def _judge(view: SeatView, index: int, action: Action) -> Mistake | None:
    options = weigh(view)
    best, played = options[0], next(option for option in options if option.action == action)
    if best.value - played.value <= max(NOISE * point_value(view), NOISE_SHARE * abs(best.value)):
        return None
    worse, better = Advice.of(view, played), Advice.of(view, best)
    return Mistake(index, worse, better, round(better.value - worse.value, 1))
