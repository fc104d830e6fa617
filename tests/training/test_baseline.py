from random import Random

import pytest

from nanchang import HouseRules
from nanchang.bots.baselines import greedy
from nanchang.bots.play import play_out
from nanchang.game.wall import Setup
from training.baseline import baseline_options


@pytest.mark.parametrize(
    ("rules", "options", "total"),
    [
        ({}, 1238, -1203.4),
        ({"players": 3}, 1487, -2065.3),
        ({"players": 2, "discard_payers": "giver"}, 1318, -826.4),
        ({"wild_plain_on_discard": False, "wild_plain_on_draw": False}, 2665, -4202.3),
        ({"lower_jing": "song", "thrown_jing": True, "cap": 200}, 1323, -1202.8),
        ({"must_throw_jing": True, "mirror": "end", "reserve": 0}, 2368, -13514.6),
    ],
)
def test_the_baseline_weighs_moves_as_it_did_when_it_was_the_master(rules, options, total):
    """It shares the master's inputs, so one that it uses must never change its meaning. Add a new one instead."""
    values = []

    def watched(view):
        values.extend(option.value for option in baseline_options(view))
        return greedy(view)

    for seed in range(8):
        play_out(Setup.shuffled(Random(seed), rules=HouseRules(**rules)), [watched] * 4)
    assert (len(values), sum(values)) == (options, pytest.approx(total, abs=0.3))
