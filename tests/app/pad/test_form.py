import pytest

from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.form import preview
from tests.app.pad.played import PLAYERS
from tests.app.pad.test_reckoning import DRAWN, MAIN, ORDINARY, SECOND, SONG, hand

TAPPED = hand("555m66m123p789sES", "W", jing="5m")


def shown(**changes):
    return preview(DealEntry(**ORDINARY | changes), PLAYERS)


def keys(answer):
    return [row.key for count in answer.counts for row in count.rows]


def test_the_rows_that_wait_for_a_picked_tile_come_last():
    rules = {"lower_jing": "song", "look_back": True}
    named_by_role = [MAIN, SECOND, "look_back.main", "look_back.second"]
    assert keys(shown(rules=rules)) == named_by_role
    assert keys(shown(rules=rules, picked={"lower_jing": ["F"]})) == [*named_by_role, "C", "F", "P"]


def test_a_released_lower_tile_counts_until_another_is_picked():
    assert shown(**SONG, lower_tile="3m").counts[-1].picked == ["3m"]
    assert shown(**SONG, lower_tile="3m", picked={"lower_jing": ["E"]}).counts[-1].picked == ["E"]


def test_tapped_tiles_count_in_the_upper_rows_alone():
    assert [row.tapped for count in shown(hand=TAPPED).counts for row in count.rows] == [(3, 0), (2, 1), None, None]


def test_a_released_entry_is_restated_with_the_same_points_and_then_follows_its_tiles():
    old = shown(hand=TAPPED, jing={MAIN: [0, 3, 0, 0], SECOND: [1, 3, 0, 0]})
    assert old.restated.hand.jing_beyond == (0, 1)
    again = preview(old.restated, PLAYERS)
    assert old.reckoning and (again.reckoning, again.restated) == (old.reckoning, None)
    moved = preview(old.restated.model_copy(update={"winner": 2}), PLAYERS)
    assert moved.reckoning.accounts[1].holdings == [(0, 1), (0, 0), (3, 3), (0, 0)]


@pytest.mark.parametrize(
    ("changes", "doubts"),
    [
        ({}, False),
        ({"jing": {}}, True),
        ({"jing": {"lower_jing.main": [1, 0, 0, 0]}}, True),
        (DRAWN, True),
        ({"jing": {}, "extras": ["true_german"]}, False),
        ({"jing": {}, "way": None}, False),
        ({"jing": {}, "hand": TAPPED | {"jing_beyond": (0, 0)}}, False),
    ],
)
def test_a_deal_with_no_upper_jing_is_doubted(changes, doubts):
    assert shown(**changes).doubts_no_jing == doubts


@pytest.mark.parametrize(
    ("changes", "asks"),
    [({}, False), ({"way": "kong_draw"}, True), ({"hand": hand("123456789m5p", "5p", ["EEEE"])}, True)],
)
def test_kongs_are_asked_for_when_the_win_shows_one(changes, asks):
    assert shown(**changes).asks_kongs == asks
