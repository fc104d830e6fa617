import subprocess
import sys
from pathlib import Path

import pytest

from nanchang.bots.roster import LEVELS, make_bot, stand_in
from nanchang.game.actions import WIN
from nanchang.game.errors import InputError
from tests.bots.positions import played_views

ROOT = Path(__file__).parents[2]


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT
    ).stdout.strip()


@pytest.mark.parametrize("name", ["random", *LEVELS])
def test_each_bot_plays_legally_under_any_rules(name):
    assert all(action in view.legal for view, action in played_views(name, 30, 3))


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"'expert'.*novice, greedy, master"):
        make_bot("expert")


def test_the_stand_in_takes_every_win_and_otherwise_plays_as_master():
    declined = 0
    for view, action in played_views("master", 60, 4):
        assert stand_in(view) == (WIN if view.win else action)
        declined += bool(view.win) and action != WIN
    assert declined


def test_no_numeric_library_loads_before_a_decision():
    code = """
import sys, nanchang.bots.coach, nanchang.bots.review, nanchang.bots.roster, nanchang.cli
nanchang.cli.build_app(), nanchang.bots.roster.make_bot("master")
print([name for name in ("numpy", "numba", "joblib") if name in sys.modules])"""
    assert python(code) == "[]"


def test_threads_that_ask_while_the_master_loads_wait_and_agree():
    code = """
from concurrent.futures import ThreadPoolExecutor
from nanchang.bots.roster import make_bot
from nanchang.bots.roster import warm_up
from tests.bots.positions import played_views
views, master = [view for view, _ in played_views("greedy", 10, 5)], make_bot("master")
with ThreadPoolExecutor(8) as pool:
    pool.submit(warm_up)
    print(list(pool.map(master, views)) == list(map(master, views)))"""
    assert python(code) == "True"
