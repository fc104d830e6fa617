"""Ranks and titles, from what each person did. A match and a score pad earn them alike."""

from collections.abc import Mapping, Sequence

from nanchang.app.card.messages import CardRow, Title
from nanchang.app.history.figures import Showing

HABIT = 2
"""One self-draw, or one win given, earns no title."""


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
            **vars(own),
            place=place,
            rank=1 + sum(each.total > own.total for each in showings.values()),
            total=own.total,
            titles=_titles(own, [each for other, each in showings.items() if other != place]),
        )
        for place, own in showings.items()
    ]
    return sorted(rows, key=lambda row: (row.rank, row.place))
