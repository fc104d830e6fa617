"""Each house rule, beside its default. Seat 0 deals; C and F are the jing, and N and E the lower jing."""

import pytest

from nanchang.game.errors import InputError
from nanchang.game.house_rules import CHOICES, HouseRules, differences
from nanchang.game.view import public_view
from tests.game.positions import deal_with, paid, play, run_down
from tests.game.wins import GERMAN, JING_WAIT, PLAIN, won

NOTHING = [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("value", "at_first", "in_the_end"),
    [("opening", [-2, 6, -2, -2], [-2, 6, -2, -2]), ("end", NOTHING, [-3, 1, 5, -3]), ("off", NOTHING, NOTHING)],
)
def test_lower_jing(value, at_first, in_the_end):
    deal = deal_with({1: "E"}, draws="? ? N", lower_jing=value)
    assert paid(deal, "lower_jing") == at_first
    assert (public_view(deal).lower is not None) == (value == "opening")
    assert paid(run_down(deal), "lower_jing") == in_the_end


@pytest.mark.parametrize(
    ("lower", "held", "points"),
    [
        # 5m, 5p and 5s are each the 正精 of a count of their own: 4, 2 and 4 as the only owner.
        ("5p", "5m6p5s", 10),
        # Each wind is the 正精 once, and the 副精 once.
        ("N", "99pS", 6),
        ("P", "99pP", 6),
    ],
)
def test_lower_jing_as_one_song(lower, held, points):
    bystander = "1234m1234p12347s"
    hands = {0: "23m123789p12399s", 1: "777m778p4488s" + held, 2: bystander, 3: bystander}
    deal = deal_with(hands, draws="1m", jing="8m", lower=lower, lower_jing="song")
    assert paid(deal, "lower_jing") == NOTHING
    assert paid(play(deal, "0 win"), "lower_jing") == [-points, 3 * points, -points, -points]


@pytest.mark.parametrize(
    ("value", "previous", "points"), [(False, "1m", NOTHING), (True, None, NOTHING), (True, "1m", [-6, 18, -6, -6])]
)
def test_look_back(value, previous, points):
    assert paid(deal_with({1: "12m"}, previous_jing=previous, look_back=value), "look_back") == points


@pytest.mark.parametrize(("value", "points"), [(True, [12, -4, -4, -4]), (False, NOTHING)])
def test_discarded_jing_counts(value, points):
    assert paid(run_down(deal_with(draws="C", discarded_jing_counts=value)), "upper_jing") == points


@pytest.mark.parametrize(("value", "pattern"), [(True, "german"), (False, "true_german")])
def test_a_discarded_jing_that_counts_spoils_true_german(value, pattern):
    deal = deal_with({2: GERMAN}, draws="C 4m", discarded_jing_counts=value)
    assert play(deal, "0 discard, 1 discard, 2 win").win.patterns == ["plain", pattern]


@pytest.mark.parametrize(("value", "each"), [("double", 36), ("plus_ten", 28)])
def test_overlord(value, each):
    assert paid(run_down(deal_with({1: "CCC"}, overlord=value)), "upper_jing") == [-each, 3 * each, -each, -each]


@pytest.mark.parametrize(
    ("value", "points"),
    [("none", [-36, -36, 108, -36]), ("surplus", [-84, -12, 108, -12]), ("all", [-108, 0, 108, 0])],
)
def test_feeder_pays(value, points):
    deal = play(deal_with({2: "CC1m"}, draws="C", feeder_pays=value), "0 discard, 2 pung C, 2 discard 1m")
    assert paid(run_down(deal), "upper_jing") == points


def test_giving_a_jing_to_a_player_already_on_five_is_not_feeding():
    deal = play(deal_with({2: "CCF1m"}, draws="C", feeder_pays="all"), "0 discard, 2 pung C, 2 discard 1m")
    assert paid(run_down(deal), "upper_jing") == [-56, -56, 168, -56]


@pytest.mark.parametrize(("value", "each"), [(4, 8), (2, 4)])
def test_all_pungs(value, each):
    assert won("111444m22p77sEEC", "E", all_pungs=value).points[2] == -each


@pytest.mark.parametrize(("value", "each"), [(5, 9), (0, 4)])
def test_jing_wait_bonus(value, each):
    assert won(JING_WAIT, "E", jing_wait_bonus=value).points[2] == -each
    assert won(JING_WAIT, "C", jing_wait_bonus=value).points[2] == -13


@pytest.mark.parametrize(("value", "german", "true_german"), [(False, 13, 21), (True, 21, 37)])
def test_german_pairs_double(value, german, true_german):
    assert won("1144m2277p3388sE", "E", german_pairs_double=value).points[2] == -german
    assert won("1144m2277p3388sE", "E", german_pairs_double=value, others_own_jing=False).points[2] == -true_german
    assert won("1144m2277p338sCE", "E", german_pairs_double=value).points[2] == -4


@pytest.mark.parametrize(("value", "pattern"), [("others", "true_german"), ("everyone", "german")])
def test_true_german(value, pattern):
    assert won("23m45699p789sCFP", "4m", others_own_jing=False, true_german=value).patterns == ["plain", pattern]
    assert won(GERMAN, "4m", others_own_jing=False, true_german=value).patterns == ["plain", "true_german"]


@pytest.mark.parametrize("value", [True, False])
def test_wild_plain_on_discard(value):
    assert bool(won(PLAIN, "4m", "discard", wild_plain_on_discard=value)) == value
    assert won(GERMAN, "4m", "discard", wild_plain_on_discard=value)
    assert won("1144m2277p338sCE", "E", "discard", wild_plain_on_discard=value)
    assert all(won(PLAIN, "4m", by, wild_plain_on_discard=value) for by in ("self_draw", "earthly", "robbed_kong"))


@pytest.mark.parametrize("value", [True, False])
def test_jing_wait_on_discard(value):
    assert bool(won(JING_WAIT, "E", "discard", jing_wait_on_discard=value)) == value
    assert won(PLAIN, "4m", "discard", jing_wait_on_discard=value)
    assert all(won(JING_WAIT, "E", by, jing_wait_on_discard=value) for by in ("self_draw", "earthly", "robbed_kong"))


@pytest.mark.parametrize(
    ("value", "points"),
    [("quadruple", [-4, 19, -13, -2]), ("as_self_draw", [-13, 31, -9, -9]), ("pays_all", [0, 31, -31, 0])],
)
def test_robbed_kong(value, points):
    assert won(GERMAN, "4m", "robbed_kong", robbed_kong=value).points == points


@pytest.mark.parametrize("value", [2, 1])
def test_exposed_kong(value):
    def collected(held, draws, script):
        return -paid(play(deal_with({1: held}, draws=draws, exposed_kong=value), script), "kong")[0]

    assert collected("111m", "1m", "0 discard, 1 kong 1m") == value
    added = "0 discard, 1 pung 1m, 1 discard P, 2 discard, 3 discard, 0 discard, 1 kong 1m"
    assert collected("11mP", "1m ? ? ? 1m", added) == value
    assert collected("1111m", "", "0 discard, 1 kong 1m") == 2
    assert collected("FFF", "F", "0 discard, 1 kong F") == 10


@pytest.mark.parametrize("value", [5, 0])
def test_follow_penalty(value):
    deal = play(deal_with(draws="W W W W", follow_penalty=value), "0 discard, 1 discard, 2 discard, 3 discard")
    assert paid(deal, "follow") == [-3 * value, value, value, value]


@pytest.mark.parametrize("value", [0, 5])
def test_draw_penalty(value):
    assert paid(run_down(deal_with(draw_penalty=value)), "draw") == [-3 * value, value, value, value]


@pytest.mark.parametrize(("value", "dealer"), [("rotate", 1), ("winner", 3)])
def test_next_dealer(value, dealer):
    assert play(deal_with({3: GERMAN}, draws="4m", next_dealer=value), "0 discard, 3 win").next_dealer == dealer


def test_there_are_32_and_the_first_value_is_the_default():
    assert len(CHOICES) == 32
    assert differences(HouseRules()) == {}
    assert differences(HouseRules.from_dict({"all_pungs": 2, "look_back": False})) == {"all_pungs": 2}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"flowers": True}, "unknown house rule 'flowers'"),
        ({"all_pungs": 3}, "choose from 4, 2"),
        ({"exposed_kong": True}, "cannot be True"),
        ({"look_back": 1}, "cannot be 1"),
    ],
)
def test_a_bad_rule_is_named(values, cause):
    with pytest.raises(InputError, match=cause):
        HouseRules.from_dict(values)
