import json
import re
from importlib.metadata import version

import pytest

from tests.cli.running import ask, nanchang, squeezed
from tests.game.wins import GERMAN, PLAIN

SELF_DRAW = {"tiles": PLAIN, "tile": "4m", "jing": "C", "by": "self_draw", "winner": 1, "dealer": 0}


def test_a_win_a_miss_and_a_barred_win():
    barred = SELF_DRAW | {"by": "discard", "from": 2, "rules": {"wild_plain_on_discard": False}}
    (win, miss, bar), status = ask("score", SELF_DRAW, SELF_DRAW | {"tile": "E"}, barred)
    assert (status, win["patterns"], win["points"]) == (0, ["plain"], [-4, 8, -2, -2])
    factors = [["plain", "+", 1], ["self_draw", "×", 2], ["dealer", "×", 2]]
    assert {"reason": "win", "from": 0, "to": 1, "amount": 4, "factors": factors, "tile": None} in win["payments"]
    assert (miss["points"], bar["points"], bar["barred_by"]) == (None, None, "wild_plain_on_discard")


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("", [-13, 31, -9, -9]),
        ("--from 0", [-13, 17, -2, -2]),
        ("--dealer 3 --winner 3", [-13, -13, -13, 39]),
        ("--by 天胡", [60, -20, -20, -20]),
        ("--by robbed-kong --from 2 --rule robbed_kong=pays_all", [0, 31, -31, 0]),
        ("--others-own-no-jing", [-21, 47, -13, -13]),
    ],
)
def test_the_options_describe_the_win(options, points):
    run = nanchang("score", GERMAN, "--tile", "4m", "--jing", "C", "--json", *options.split())
    assert json.loads(run.stdout)["points"] == points


def test_the_friendly_form_shows_the_sets_and_the_arithmetic():
    lines = squeezed(nanchang("score", PLAIN, "--tile", "4m", "--jing", "C", "--lang", "zh").stdout)
    assert "1条 中*=2条 3条" in lines[1]
    assert "胡 0 → 1 4 平胡 1 × 自摸 2 × 庄家 2" in lines


def test_the_friendly_form_names_every_factor_at_a_table_of_two():
    rules = [f"--rule={each}" for each in ("players=2", "thrown_jing=true", "cap=50", "ladder=step", "stake=2")]
    run = nanchang(
        "score", "23m456p789sESWCC", "-t", "4m", "-j", "9p", "--thrown", "9p1p", "--level", 3, *rules, COLUMNS="200"
    )
    assert "× Thrown jing 8 × Self-draw 2 × Dealer 2 + Bonus 5 − Cap 19) × Level 3 × Stake 2" in run.stdout
    assert squeezed(run.stdout)[-1] == "seat 0 (dealer) -300 seat 1 +300"


def test_tiles_that_do_not_win_are_no_error():
    run = nanchang("score", PLAIN, "--tile", "E", "--jing", "C")
    assert (run.returncode, squeezed(run.stdout)[0]) == (0, "No win: the tiles make no winning shape")


def test_scoring_loads_no_numeric_library_and_none_of_the_servers():
    run = nanchang("score", PLAIN, "--tile", "4m", "--jing", "C", PYTHONPROFILEIMPORTTIME="1")
    loaded = set(re.findall(r"\| +([\w.]+)$", run.stderr, re.MULTILINE))
    assert "nanchang.game.described.win" in loaded
    # Pydantic is not listed, since Typer itself loads it.
    heavy = {"numpy", "numba", "joblib", "fastapi", "starlette", "uvicorn", "websockets", "sqlalchemy", "alembic"}
    assert not loaded & {*heavy, "nanchang.server", "nanchang.app"}


def test_the_version():
    assert nanchang("--version").stdout == f"nanchang {version('nanchang')}\n"
