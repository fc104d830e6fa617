"""A person's figures and past matches."""

from collections.abc import Iterable
from typing import NamedTuple

from nanchang.app.base.json_model import Model, SeatNumber
from nanchang.app.views.settlement import Account, Player, Settlement

_JING_REASONS = ("upper_jing", "lower_jing", "look_back")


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


def jing_points(accounts: Iterable[Account], seat: int) -> int:
    return sum(each.points[seat] for each in accounts if each.reason in _JING_REASONS)


def seat_result(settlement: Settlement, seat: int) -> SeatResult:
    win = settlement.win
    return SeatResult(
        seat=seat,
        points=settlement.points[seat],
        jing_points=jing_points(settlement.accounts, seat),
        win_gain=win.gain if win and win.seat == seat else 0,
        self_drawn=bool(win and win.seat == seat and win.giver is None),
        gave_win=bool(win and win.giver == seat),
    )
