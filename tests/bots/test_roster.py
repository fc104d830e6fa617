import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from nanchang.bots.master import master
from nanchang.bots.play import play_out
from nanchang.bots.roster import LEVELS, make_bot, stand_in
from nanchang.game.actions import WIN
from nanchang.game.errors import InputError
from tests.bots.positions import played_views
from tests.game.positions import random_setup

ROOT = Path(__file__).parents[2]


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT
    ).stdout.strip()


@pytest.mark.parametrize("name", ["random", *LEVELS])
def test_each_bot_plays_legally_under_any_rules(name):
    assert all(action in view.legal for view, action in played_views(name, 10 if name == "master" else 30, 3))


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"'expert'.*novice, greedy, master"):
        make_bot("expert")


@pytest.mark.slow
def test_the_stand_in_takes_every_win_and_otherwise_plays_as_master():
    declined = 0
    for view, _ in played_views("greedy", 40, 4):
        if view.win or view.wall > 44:
            action = master(view)
            assert stand_in(view) == (WIN if view.win else action)
            declined += bool(view.win) and action != WIN
    assert declined


def test_a_one_off_use_of_the_master_loads_no_numeric_library():
    code = """
import os, sys, nanchang.bots.coach, nanchang.bots.review, nanchang.bots.roster, nanchang.cli
del os.environ["NANCHANG_PLAIN"]
nanchang.cli.build_app(), nanchang.play_deal([nanchang.make_bot("master")] * 4, seed=1)
print([name for name in ("numpy", "numba", "joblib") if name in sys.modules])"""
    assert python(code) == "[]"


def test_threads_agree_while_the_tables_fill_and_are_emptied():
    code = """
import sys
from concurrent.futures import ThreadPoolExecutor
from nanchang.bots.master import weigh
from nanchang.bots.master.plain import estimates
from nanchang.bots.master.plain import needs
from tests.bots.positions import played_views
estimates._MOST_GOAL_SIGNALS = needs._SUITS._limit = 50
sys.setswitchinterval(1e-4)
views = [view for view, _ in played_views("greedy", 5, 5)]
with ThreadPoolExecutor(8) as pool:
    print(list(pool.map(weigh, views)) == list(map(weigh, views)))"""
    assert python(code) == "True"


@pytest.mark.parametrize("name", ["novice", "greedy", "master"])
def test_each_bot_beats_random_play_under_any_rules_and_number_of_players(name):
    random, wins = Random(0), Counter()
    for number in range(40):
        setup = random_setup(random)
        bots = [make_bot("random" if seat else name, number) for seat in setup.rules.seats]
        winner = play_out(setup, bots).winner
        wins[winner and "random"] += 1
    assert wins[0] > max(15, 4 * wins["random"]), wins
