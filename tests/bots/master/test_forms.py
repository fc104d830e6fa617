"""The plain master and the fast one are the same player."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import nanchang
from nanchang.bots.master.decision import Decision
from nanchang.bots.master.fast.estimates import fast_estimator
from nanchang.bots.master.plain.estimates import PlainEstimator
from nanchang.bots.master.weights import WEIGHTS_FILE, Weights
from tests.bots.positions import played_views, view_of

RARE = [
    view_of("111m222p333s444s7p 9m", "7p", dealer=1),
    view_of("111m222p333s7777p 9m", "6p", dealer=1),
    view_of("1122m3344p5566sE E", "E", dealer=1, rules={"german_pairs_double": True}),
    view_of("1111m2222p3333sE 9m", "E"),
    view_of("14m147p14sESWNCF 2m", "C"),
    view_of("147m147p14sESWNN C", "W"),
    view_of("777p8888p123m456s 9m", "7p"),
    view_of("1m 2p", "2p", melds=["222m", "333p", "444s", "EEEE"]),
    view_of("2mCC5p 2p", "9s", melds=["222m", "333p", "444s"]),
    view_of("234m456p789sESW9p", "9p", offer="5m"),
    view_of("7777p8888p13m45sE 9m", "7p", rules={"reserve": 0}),
    view_of("123m456m79s13pESW 9m", "7p", rules={"reserve": 0}),
    view_of("234m456p789sESW9p 1m", "9p", rules={"must_throw_jing": True}),
]
HINT = """
import sys
from random import Random
from nanchang import advise
from nanchang.bots import master
from nanchang.bots import review
from nanchang.game.deal import Deal
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
fast = master.speed_up()
print(advise(seat_view(Deal(Setup.shuffled(Random(1))), 0))[0].action, fast, "numpy" in sys.modules, sep=", ")"""


def hint(*options, **variables):
    run = subprocess.run(
        [sys.executable, *options, "-c", HINT], env=os.environ | variables, capture_output=True, text=True, check=False
    )
    assert not run.stderr
    return run.stdout.strip().split(", ")


@pytest.mark.slow
def test_both_forms_give_the_same_estimates_and_reading():
    plain, fast, positions = PlainEstimator(Weights.shipped()), fast_estimator(Weights.shipped()), 0
    played = [view for bot, deals in (("greedy", 20), ("random", 4)) for view, _ in played_views(bot, deals, 11)]
    for view in [*RARE, *played]:
        decision = Decision.of(view)
        ours, theirs = plain(decision), fast(decision)
        for mine, other in zip([*ours.positions, *ours.reading], [*theirs.positions, *theirs.reading], strict=True):
            assert mine == pytest.approx(other, abs=1e-3, rel=2e-4)
        positions += len(decision.positions)
    assert positions > 5000


@pytest.mark.slow
def test_a_process_speeds_up_unless_it_is_kept_plain():
    move, *loaded = hint(NANCHANG_PLAIN="1")
    assert loaded == ["False", "False"]
    assert hint(NANCHANG_PLAIN="") == [move, "True", "True"]


def test_it_plays_from_a_zip_of_bytecode_with_only_the_standard_library(tmp_path):
    with zipfile.PyZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writepy(Path(nanchang.__file__).parent)
        archive.writestr("nanchang/bots/master/weights.bin", WEIGHTS_FILE.read_bytes())
    move, *loaded = hint("-S", PYTHONPATH=str(tmp_path / "game.zip"), NANCHANG_PLAIN="")
    assert move.startswith("discard") and loaded == ["False", "False"]
