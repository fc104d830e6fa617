"""必飘一精: a hand with a jing cannot win until one has been thrown."""

from random import Random

import pytest

from nanchang import advise
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.roster import make_bot
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, tile_points
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from tests.bots.positions import view_of

RULES = {"must_throw_jing": True}


@pytest.mark.parametrize("name", ["novice", "greedy", "master"])
def test_a_bot_throws_its_first_jing_at_once_and_then_wins_with_the_rest(name):
    random, bot, throws, wild_wins = Random(name), make_bot(name, 1), 0, 0
    for _ in range(25):
        deal = Deal(Setup.shuffled(random, rules=HouseRules(**RULES, discarded_jing_counts=random.random() < 0.5)))
        while deal.waiting:
            seat = next(iter(deal.waiting))
            hand, action = deal.hands[seat], bot(seat_view(deal, seat))
            owes = Holding.of(hand.counts, deal.jing).points and not Holding.of(hand.thrown, deal.jing).points
            if owes and action.verb == "discard":
                assert tile_points(action.tiles[0], deal.jing)
                throws += 1
            deal.act(seat, action)
        wild_wins += bool(deal.win and not deal.win.pattern.is_german)
    assert throws > 40 and wild_wins > 2


@pytest.mark.parametrize("name", ["novice", "greedy"])
def test_the_simple_bots_throw_the_cheaper_jing(name):
    assert str(make_bot(name, 1)(view_of("23m456p789sESWCF N", "C", rules=RULES))) == "discard F"


def test_the_coach_names_the_rule_and_a_review_counts_the_cost_of_putting_it_off():
    view = view_of("234m456p789sESWC F", "C", rules=RULES)
    assert {str(each.action) for each in advise(view)[:2]} == {"discard C", "discard F"}
    assert all("必飘一精" in each.reason.zh for each in advise(view)[2:])
    verdict = Verdict.of(view)
    assert not any(verdict.is_right(option) for option in verdict.options[2:])
