"""Ranks and titles, from what each person did. A match and a score pad earn them alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from nanchang.app.card.messages import CardRow, Title
from nanchang.app.history.figures import jing_points
from nanchang.app.views.settlement import Account

HABIT = 2
"""One self-draw, or one win given, earns no title."""


class _Win(Protocol):
    seat: int
    giver: int | None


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

    def add(self, seat: int, points: Sequence[int], accounts: Iterable[Account], win: _Win | None) -> None:
        self.points += points[seat]
        self.jing_points += jing_points(accounts, seat)
        if win:
            self.wins += win.seat == seat
            self.self_draws += win.seat == seat and win.giver is None
            self.wins_given += win.giver == seat


def _titles(own: Showing, others: Sequence[Showing]) -> list[Title]:
    """Equals share 大赢家, which points that came with a seat cannot win. The other titles need a clear lead."""
    earned: dict[Title, bool] = {
        "big_winner": min(own.total, own.points) > 0
        and all(own.total >= each.total and own.points >= each.points for each in others),
        "self_draw_king": own.self_draws >= HABIT and all(own.self_draws > each.self_draws for each in others),
        "jing_king": own.jing_points > 0 and all(own.jing_points > each.jing_points for each in others),
        "top_feeder": own.wins_given >= HABIT and all(own.wins_given > each.wins_given for each in others),
    }
    return [title for title, has in earned.items() if has]


def ranked(showings: Mapping[int, Showing]) -> list[CardRow]:
    """The showings are by place. Equal totals share a rank."""
    rows = [
        CardRow(
            place=place,
            rank=1 + sum(each.total > own.total for each in showings.values()),
            total=own.total,
            inherited=own.inherited,
            wins=own.wins,
            self_draws=own.self_draws,
            wins_given=own.wins_given,
            titles=_titles(own, [each for other, each in showings.items() if other != place]),
        )
        for place, own in showings.items()
    ]
    return sorted(rows, key=lambda row: (row.rank, row.place))
