"""The stops, the weekly table, and what earns a star."""

from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from benchmarks.road import play_match
from nanchang.app.history.digest import Digest
from nanchang.app.road.stars import goals_met
from nanchang.app.road.stops import find_stop, stops, weekly_stop
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.game.house_rules import HouseRules

PAGODA, PALACE, BRIDGE, SQUARE, PAVILION = stops()
MONDAY = date(2027, 1, 4)


def match_at(stop, *deals, length=4):
    """Deals in which nothing happened make up the length."""
    plain = {"deal": "", "finished": 0, "seat": 0, "points": [0] * 4, "won": False, "fed": False, "prizes": {}}
    plain |= {"bots": [None, *stop.neighbours], "stop": stop.id, "usual_gain": None}
    return [Digest(**plain | deal) for deal in (*deals, *[{}] * (length - len(deals)))]


WON = {"won": True, "points": [6, -2, -2, -2], "prizes": {"plain": 6}}
FED = {"fed": True, "points": [-4, 8, -2, -2]}


def test_the_twelve_are_met_in_order_and_three_return():
    assert [each for stop in stops()[:4] for each in stop.neighbours] == list(NEIGHBOUR_IDS)
    assert len(set(PAVILION.neighbours)) == 3
    assert len({HouseRules.from_dict(stop.rules) for stop in stops()}) == 5
    assert [len(stop.goals) for stop in stops()] == [3] * 5


@pytest.mark.parametrize(
    ("stop", "deals", "met"),
    [
        (PAGODA, [{"points": [1, 5, -3, -3]}], [True, False, False]),
        (PAGODA, [{"points": [1, 5, 1, -7]}], [True, False, False]),
        (PAGODA, [{"points": [1, 5, 2, -8]}], [False, False, False]),
        (PAGODA, [WON | {"prizes": {"self_draw": 6}}], [True, True, True]),
        (PALACE, [{"points": [30, -10, -10, -10], "prizes": {"breakthrough": 30}}], [False, False, True]),
        (PALACE, [WON | {"prizes": {"scattered": 6}}], [True, True, False]),
        (BRIDGE, [WON, FED], [True, False, False]),
        (BRIDGE, [WON, {"points": [-6, 6, 0, 0]}], [False, True, False]),
        (SQUARE, [WON | {"prizes": {"upstairs": 12, "german": 12}}], [False, True, True]),
        (PAVILION, [WON], [False, True, False]),
        (PAVILION, [WON, WON, {"points": [-20, 60, -20, -20]}], [True, False, False]),
    ],
)
def test_goals(stop, deals, met):
    assert goals_met(stop, match_at(stop, *deals)) == met


def test_leaving_while_ahead_earns_only_what_no_later_deal_could_undo():
    assert goals_met(PAGODA, match_at(PAGODA, WON, length=3)) == [False, True, False]
    assert goals_met(BRIDGE, match_at(BRIDGE, WON, WON, length=2)) == [False, False, True]
    assert goals_met(PAGODA, []) == [False] * 3


@pytest.mark.parametrize("other", [{"stop": None}, {"bots": [None, None, "neighbour:2", "neighbour:3"]}])
def test_a_deal_at_another_table_or_with_a_friend_does_not_count(other):
    assert goals_met(PAGODA, match_at(PAGODA, WON | other)) == [False] * 3


def test_a_week_has_one_table_and_the_next_has_another():
    weeks = [[weekly_stop(MONDAY + timedelta(7 * week + day)) for day in range(7)] for week in range(60)]
    assert all(day == days[0] == find_stop(day.id) for days in weeks for day in days)
    assert all(one[0].rules != other[0].rules for one, other in pairwise(weeks))
    assert {each for days in weeks for each in days[0].neighbours} == set(NEIGHBOUR_IDS)


def test_a_past_weeks_table_never_changes():
    table = weekly_stop(MONDAY)
    assert (table.id, table.neighbours, table.rules, [goal.words.en for goal in table.goals]) == (
        "week-2027-01-04",
        ["neighbour:7", "neighbour:10", "neighbour:2"],
        {"wild_plain_on_discard": False, "wild_plain_on_draw": False, "jing_wait_on_discard": False, "ladder": "step"},
        ["A win, and a top-two place", "Win by self-draw", "Win Seven Pairs or Scattered"],
    )


@pytest.mark.parametrize("week", range(7))
def test_every_weekly_table_can_be_played(week):
    assert len(play_match(weekly_stop(MONDAY + timedelta(7 * week)), "greedy", Random(week))) == 3


@pytest.mark.parametrize("stop_id", ["", "tower", "week-", "week-2027-01-05", "week-2027-13-01", "week-20270104"])
def test_no_other_stop_is_found(stop_id):
    assert find_stop(stop_id) is None
