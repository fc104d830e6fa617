"""A person's figures and past matches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from nanchang.app.base.json_model import Model, SeatNumber
from nanchang.app.views.settlement import Account, Player, Settlement
from nanchang.game.jing import JING_REASONS


class SeatResult(Model):
    """What a history needs of one person's deal, so that it has no settlement to parse."""

    seat: int
    points: int
    jing_points: int
    win_gain: int
    self_drawn: bool
    gave_win: bool


class OwnResult(NamedTuple):
    match: str
    finished: float
    result: SeatResult


class Figures(Model):
    """Sums over all the deals that one person has played."""

    deals: int
    points: int
    jing_points: int
    """The part of `points` that came from counting jing."""
    wins: int
    self_draws: int
    wins_given: int


class PastMatch(Model):
    """One person's part in a match, which may have begun before he sat down."""

    id: str
    finished: float
    deals: int
    points: int
    seat: int
    players: list[Player]


class OwnDeal(Model):
    id: str
    seat: SeatNumber
    finished: float


class PastDeal(NamedTuple):
    id: str
    settlement: Settlement
    finished: float


class _Win(Protocol):
    seat: int
    giver: int | None


class _Finished(Protocol):
    """A table's settlement, or a pad's reckoning."""

    points: list[int]
    accounts: list[Account]

    @property
    def win(self) -> _Win | None: ...


class DealSums(NamedTuple):
    """What a deal came to. Histories, result cards and a circle's standings are all summed from this."""

    points: list[int]
    jing_points: list[int]
    winner: int | None
    giver: int | None
    gain: int
    """The winner's, for the win alone."""

    @classmethod
    def of(cls, deal: _Finished) -> "DealSums":
        def paid(reasons: Sequence[str], seat: int) -> int:
            return sum(each.points[seat] for each in deal.accounts if each.reason in reasons)

        jing_points = [paid(JING_REASONS, seat) for seat in range(len(deal.points))]
        if win := deal.win:
            return cls(deal.points, jing_points, win.seat, win.giver, paid(["win"], win.seat))
        return cls(deal.points, jing_points, None, None, 0)

    def at(self, seat: int) -> SeatResult:
        return SeatResult(
            seat=seat,
            points=self.points[seat],
            jing_points=self.jing_points[seat],
            win_gain=self.gain if self.winner == seat else 0,
            self_drawn=self.winner == seat and self.giver is None,
            gave_win=self.giver == seat,
        )


@dataclass
class Showing:
    """What one person did."""

    points: int = 0
    inherited: int = 0
    jing_points: int = 0
    wins: int = 0
    self_draws: int = 0
    wins_given: int = 0

    @property
    def total(self) -> int:
        return self.points + self.inherited

    def add(self, result: SeatResult) -> None:
        self.points += result.points
        self.jing_points += result.jing_points
        self.wins += result.win_gain > 0
        self.self_draws += result.self_drawn
        self.wins_given += result.gave_win
