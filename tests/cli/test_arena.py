import json
import shlex
import subprocess
import sys
from contextlib import suppress
from statistics import fmean, stdev

import psutil
import pytest
from typer.testing import CliRunner

from nanchang.bots import external
from nanchang.cli import build_app
from nanchang.formats.record_file import read_records
from tests.server.clients import eventually

LAST_LEGAL = """
import json, os, sys
with open(sys.argv[1], "a") as log:
    print(os.getpid(), file=log, flush=True)
for line in sys.stdin:
    print(json.loads(line)["legal"][-1], flush=True)
"""
STUCK = """
import pathlib, sys, time
input()
pathlib.Path(sys.argv[1]).touch()
time.sleep(120)
"""


def arena(*arguments):
    return CliRunner().invoke(build_app(), ["arena", *map(str, arguments)])


def margin(*arguments):
    result = arena(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def in_own_process(*arguments):
    command = [sys.executable, "-m", "nanchang", "arena", *map(str, arguments), "--lang", "en"]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def program(code, *arguments):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "exec:" + join([sys.executable, "-c", code, *map(str, arguments)])


def test_the_margin_is_the_first_bots_mean_in_the_kept_records(tmp_path):
    file = tmp_path / "deals.jsonl"
    answer = margin("greedy", "random", "--deals", 6, "--records", file, "--rule", "look_back=true")
    records = read_records(file.read_bytes())
    walls = [records[start : start + 4] for start in range(0, 24, 4)]
    points = [fmean(record.replay().points[seat] for seat, record in enumerate(wall)) for wall in walls]
    assert answer == {"deals": 6, "mean": pytest.approx(fmean(points)), "stderr": pytest.approx(stdev(points) / 6**0.5)}
    assert len(records) == 24
    assert [len({record.setup for record in wall}) for wall in walls] == [1] * 6
    assert len({record.setup for record in records}) == 6
    assert all(r.setup.dealer == 0 and r.setup.rules.look_back and r.setup.previous_jing is not None for r in records)


@pytest.mark.parametrize("players", [2, 3])
def test_a_program_plays_each_wall_from_each_seat_of_a_smaller_table(tmp_path, players):
    file, bot = tmp_path / "deals.jsonl", program(LAST_LEGAL, tmp_path / "log")
    answer = margin(bot, "greedy", "--deals", 2, "--records", file, "--rule", f"players={players}", "--rule", "cap=50")
    points = [record.replay().points[turn % players] for turn, record in enumerate(read_records(file.read_bytes()))]
    assert (len(points), answer["mean"]) == (2 * players, pytest.approx(fmean(points)))


def test_a_bot_against_itself_scores_nothing():
    assert margin("greedy", "greedy", "--deals", 5) == {"deals": 5, "mean": 0, "stderr": 0}


def test_one_wall_has_no_standard_error():
    assert margin("greedy", "random", "--deals", 1)["stderr"] is None


def test_the_seed_decides_the_result_and_the_jobs_do_not(tmp_path):
    contest = "novice", "random", "--deals", 9
    one = margin(*contest, "--jobs", 1, "--records", tmp_path / "one")
    assert json.loads(in_own_process(*contest, "--json", "--jobs", 2, "--records", tmp_path / "two").stdout) == one
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()
    assert margin(*contest, "--seed", 1) != one


def test_a_dask_cluster_gives_the_same_result(tmp_path):
    from distributed import LocalCluster

    contest = program(LAST_LEGAL, tmp_path / "starts"), "novice", "--deals", 50
    options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        answer = margin(*contest, "--scheduler", cluster.scheduler_address)
        started = [int(pid) for pid in (tmp_path / "starts").read_text().split()]
        assert 1 <= len(started) <= 2
        assert not any(map(psutil.pid_exists, started))
    assert answer == margin(*contest)


@pytest.mark.parametrize(("language", "words"), [("en", "greedy is stronger"), ("zh", "greedy 更强")])
def test_the_friendly_form_gives_a_verdict(language, words):
    assert words in arena("greedy", "random", "--deals", 20, "--lang", language).stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_starts_once_for_each_worker_and_ends_with_the_run(tmp_path, jobs):
    result = in_own_process(program(LAST_LEGAL, tmp_path / "starts"), "random", "--deals", 90, "--jobs", jobs)
    assert result.returncode == 0, result.stderr
    started = [int(pid) for pid in (tmp_path / "starts").read_text().split()]
    assert 1 <= len(started) <= jobs
    assert not any(map(psutil.pid_exists, started))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_killed_run_leaves_no_worker_and_no_program(tmp_path, jobs):
    command = [sys.executable, "-m", "nanchang", "arena", program(STUCK, tmp_path / "asked"), "random", "--jobs", jobs]
    with subprocess.Popen(command) as run:
        eventually((tmp_path / "asked").exists)
        started = psutil.Process(run.pid).children(recursive=True)
        run.kill()
    try:
        eventually(lambda: not any(map(is_alive, started)))
    finally:
        for each in filter(is_alive, started):
            each.kill()


def test_a_program_is_told_its_seats_view_and_no_more(tmp_path):
    code = """
import json, sys
with open(sys.argv[1], "w") as log:
    for line in sys.stdin:
        log.write(line)
        print(json.loads(line)["legal"][-1], end="\\r\\n", flush=True)
"""
    margin(program(code, tmp_path / "log"), "greedy", "--deals", 3, "--rule", "lower_jing=end")
    questions = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    keys = "seat dealer jing lower rules wall tiles drawn offer melds discards legal level plays passed_worth"
    for asked in questions:
        assert " ".join(asked) == keys
        assert (asked["lower"], asked["level"]) == (None, 1)
        assert "pass" not in [action for _, action in asked["plays"]]
        assert len(asked["tiles"]) + 3 * len(asked["melds"][asked["seat"]]) == (13 if asked["offer"] else 14)
        if asked["offer"]:
            assert asked["discards"][asked["offer"]["seat"]][-1] == asked["offer"]["tile"]
            assert asked["plays"][-1] == [asked["offer"]["seat"], f"discard {asked['offer']['tile']}"]
        else:
            assert asked["drawn"] in asked["tiles"]
    assert {asked["seat"] for asked in questions} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (program("pass"), "exited without answering"),
        (program("import time; time.sleep(60)"), "gave no answer"),
        (program("print('win', flush=True); input()"), "answered 'win', which is not legal"),
        (program("print('x' * 10**6)"), "which is not legal"),
        ("exec:no-such-program", "could not be started"),
        ("exec:'unclosed", "could not be started"),
        ("expert", "unknown bot"),
    ],
)
def test_a_bad_bot_stops_the_run_and_is_named(monkeypatch, bot, cause):
    if cause == "gave no answer":
        monkeypatch.setattr(external, "PATIENCE", 0.2)
    result = arena(bot, "greedy", "--deals", 2, "--lang", "en")
    assert result.exit_code == 1
    assert cause in result.stderr
    assert repr(bot) in result.stderr


def test_a_bad_bot_in_a_worker_gets_one_line():
    result = in_own_process(program("pass"), "greedy", "--deals", 90, "--jobs", 2)
    assert result.returncode == 1
    assert result.stderr.endswith("exited without answering\n")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rule", "all_pungs=3"], "all_pungs cannot be"),
        (["--records", "no/such/folder/deals.jsonl"], "cannot write"),
        (["--scheduler", "nonsense://127.0.0.1"], "cannot reach a Dask scheduler"),
        (["--deals", "0"], "--deals"),
    ],
)
def test_bad_options_are_refused(options, cause):
    result = arena("greedy", "random", *options, "--lang", "en")
    assert result.exit_code
    assert cause in result.stderr


def test_a_mistyped_bot_leaves_the_records_file_alone(tmp_path):
    (file := tmp_path / "deals.jsonl").write_text("kept")
    assert arena("greddy", "random", "--records", file).exit_code == 1
    assert file.read_text() == "kept"
