"""The neighbours play legally, from their own seat, and as their cards say."""

import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.neighbours import measure
from nanchang.bots.arena import Contest, play_walls
from nanchang.bots.master import master
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS, neighbours
from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot
from nanchang.game.deal import Deal
from nanchang.game.errors import InputError
from nanchang.game.house_rules import CHOICES, HouseRules
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup

WALLS = range(60)
"""Enough to show a habit. The benchmark says how strong it is."""


@cache
def habits(bot):
    return measure(bot, WALLS, seed=3)


@pytest.mark.parametrize(
    ("number", "habit", "share"),
    [
        (1, "claims", 100),
        (2, "takes win", 100),
        (3, "pungs", 100),
        (4, "chows", 0),
        (7, "pungs", 100),
        (11, "throws jing", 0),
    ],
)
@pytest.mark.slow
def test_a_habit_without_exceptions_has_none(number, habit, share):
    measured = habits(f"neighbour:{number}")
    assert measured.events["could claim"] > 100 and measured.habit(habit) == share


@pytest.mark.parametrize(
    ("number", "habit", "times"),
    [(5, "7 pairs", 1.5), (6, "scattered", 1.8), (8, "self-draw", 1.8), (10, "throws jing", 5), (11, "jing wait", 1.1)],
)
@pytest.mark.slow
def test_a_leaning_shows_beside_the_masters(number, habit, times):
    assert habits(f"neighbour:{number}").habit(habit) > times * habits("master").habit(habit)


@pytest.mark.slow
def test_the_careful_one_feeds_less_than_the_master():
    assert habits("neighbour:9").habit("feeds") < 0.8 * habits("master").habit("feeds")


@pytest.mark.slow
def test_the_benchmark_counts_the_arenas_points():
    arena = [wall.points for wall in play_walls(Contest("neighbour:1", "greedy", seed=3), 3)]
    assert habits("neighbour:1").points[:3] == arena


def test_with_no_style_the_last_plays_as_the_master():
    setup = Setup.shuffled(Random(4))
    assert play_out(setup, [make_bot("neighbour:12")] * 4).actions == play_out(setup, [master] * 4).actions


@pytest.mark.parametrize("name", NEIGHBOUR_IDS)
def test_each_finishes_deals_under_any_rules_and_repeats_himself_from_a_seed(name):
    random = Random(name)
    for _ in range(3):
        rules = HouseRules.from_dict({rule: random.choice(values) for rule, values in CHOICES.items()})
        setup = Setup.shuffled(random, rules=rules)
        deal = play_out(setup, [make_bot(name, 1)] * rules.players)
        again = play_out(setup, [pickle.loads(pickle.dumps(make_bot(name, 1)))] * rules.players)
        assert deal.finished and deal.actions == again.actions


@pytest.mark.parametrize("name", NEIGHBOUR_IDS)
def test_the_others_tiles_do_not_change_a_move(name):
    setup = Setup.shuffled(Random(name))
    wall = list(setup.wall)
    wall[4:16], wall[60:72] = wall[60:72], wall[4:16]
    deals = [
        Deal(replace(each, rules=HouseRules(lower_jing="off"))) for each in (setup, replace(setup, wall=tuple(wall)))
    ]
    assert deals[0].hands[1].tiles != deals[1].hands[1].tiles
    assert len({make_bot(name, 1)(seat_view(deal, 0)) for deal in deals}) == 1


def test_each_has_his_own_name_style_and_lines():
    cast = [each for _, each in neighbours()]
    assert len({each.name for each in cast}) == len({each.style for each in cast}) == 12
    lines = [line for each in cast for line in each.lines.values()]
    assert len(set(lines)) == len(lines) and max(len(line.zh) for line in lines) <= 14


@pytest.mark.parametrize("name", ["neighbour:0", "neighbour:13", "neighbour:", "neighbour"])
def test_an_unknown_neighbour_is_refused_with_the_known_ones(name):
    with pytest.raises(InputError, match="neighbour:1 … neighbour:12"):
        make_bot(name)
