import pytest

from nanchang.app.card.honours import ranked
from nanchang.app.history.figures import Showing


def rows(*showings):
    return ranked(dict(enumerate(showings)))


def holders(title, *showings):
    return [row.place for row in rows(*showings) if title in row.titles]


def test_equal_totals_share_a_rank_and_the_title():
    showings = [Showing(points=points) for points in (-9, 6, -3, 6)]
    assert [(row.place, row.rank) for row in rows(*showings)] == [(1, 1), (3, 1), (2, 3), (0, 4)]
    assert holders("big_winner", *showings) == [1, 3]


def test_nothing_is_earned_where_nothing_happened():
    assert [row.titles for row in rows(Showing(), Showing(), Showing())] == [[], [], []]


def test_points_that_came_with_a_seat_rank_but_win_no_title():
    showings = [Showing(points=1, inherited=30), Showing(points=5), Showing(points=-36)]
    assert [row.total for row in rows(*showings)] == [31, 5, -36]
    assert holders("big_winner", *showings) == []


@pytest.mark.parametrize(("title", "count"), [("self_draw_king", "self_draws"), ("top_feeder", "wins_given")])
@pytest.mark.parametrize(("counts", "expected"), [((1, 0), []), ((2, 2), []), ((1, 2), [1])])
def test_a_habit_takes_two_times_and_a_clear_lead(title, count, counts, expected):
    assert holders(title, *(Showing(**{count: each}) for each in counts)) == expected


@pytest.mark.parametrize(("points", "expected"), [((4, 4, -8), []), ((-1, 5, -4), [1])])
def test_the_jing_king_has_a_clear_lead(points, expected):
    assert holders("jing_king", *(Showing(jing_points=each) for each in points)) == expected
