from random import Random

import pytest
from training.released import released_options

from nanchang import HouseRules
from nanchang.bots.baselines import greedy
from nanchang.bots.master.decision import Decision
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.play import play_out
from nanchang.game.wall import Setup


@pytest.mark.parametrize(
    ("rules", "options", "total"),
    [
        ({}, 998, -698.4),
        ({"players": 3}, 1154, -1306.5),
        ({"players": 2, "discard_payers": "giver"}, 983, -383.3),
        ({"wild_plain_on_discard": False, "wild_plain_on_draw": False}, 1863, -1030.2),
        ({"lower_jing": "song", "thrown_jing": True, "cap": 200}, 1062, -709.2),
    ],
)
def test_the_baseline_weighs_moves_as_it_did_when_it_shipped(rules, options, total):
    """It shares the master's inputs, so one that it uses must never change its meaning. Add a new one instead."""
    values = []

    def watched(view):
        decision = Decision.of(view)
        values.extend(option.value for option in released_options(view, decision, Description.of(decision)))
        return greedy(view)

    for seed in range(8):
        play_out(Setup.shuffled(Random(seed), rules=HouseRules(**rules)), [watched] * 4)
    assert (len(values), sum(values)) == (options, pytest.approx(total, abs=0.3))
