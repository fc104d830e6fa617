"""Paying for jing. C is the 正精 and F the 副精; N and E are the lower jing."""

import pytest

from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.jing import Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points
from tests.game.positions import deal_with, paid, play, run_down


def settle(*holdings):
    return net_points(
        jing_payments(Tally("upper_jing", None, [Holding(*each) for each in holdings]), DEFAULT_RULES), DEFAULT_RULES
    )


def test_each_player_collects_his_points_from_the_other_three():
    assert settle((1, 0), (0, 1), (1, 1), (0, 0)) == [2, -2, 6, -6]


@pytest.mark.parametrize(
    ("holding", "score"),
    [((2, 0), 4), ((2, 1), 10), ((3, 0), 18), ((3, 1), 28), ((3, 2), 40), ((3, 3), 54), ((3, 4), 70)],
)
def test_five_points_break_through(holding, score):
    assert settle(holding, (0, 1), (0, 0), (0, 0))[3] == -(score + 1)


def test_the_only_owner_doubles_after_breaking_through():
    assert settle((0, 0), (0, 1), (0, 0), (0, 0)) == [-2, 6, -2, -2]
    assert settle((0, 0), (2, 1), (0, 0), (0, 0)) == [-20, 60, -20, -20]


def test_jing_count_in_the_hand_and_among_discards_even_in_a_drawn_deal():
    deal = run_down(play(deal_with({0: "C", 2: "F"}), "0 discard C"))
    assert paid(deal, "upper_jing") == [5, -3, 1, -3]


def test_a_claimed_jing_belongs_to_its_claimer():
    deal = run_down(play(deal_with({0: "F", 2: "FF1m"}), "0 discard F, 2 pung F, 2 discard 1m"))
    assert paid(deal, "upper_jing") == [-6, -6, 18, -6]


def test_a_jing_that_is_won_on_belongs_to_the_winner():
    deal = play(deal_with({2: "123m456p789s11sCP"}, draws="F"), "0 discard, 2 win")
    assert paid(deal, "upper_jing") == [-6, -6, 18, -6]


def test_the_lower_jing_is_paid_at_once_on_the_dealt_hands():
    deal = deal_with({1: "E"}, draws="N N")
    assert deal.points == paid(deal, "lower_jing") == [5, 1, -3, -3]
    assert paid(run_down(deal), "lower_jing") == [5, 1, -3, -3]
