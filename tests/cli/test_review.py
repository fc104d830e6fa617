import json

import pytest
from typer.testing import CliRunner

from nanchang import make_bot, play_deal
from nanchang.bots.review import review
from nanchang.cli import build_app
from nanchang.formats.record_file import read_records


@pytest.fixture
def file(tmp_path):
    bots = [make_bot("random", 0), make_bot("master")] * 2
    path = tmp_path / "match.jsonl"
    path.write_text("".join(play_deal(bots, seed=seed).record for seed in (1, 2)), encoding="utf-16")
    return path


def run(*arguments, **options):
    return CliRunner().invoke(build_app(), ["review", *map(str, arguments)], **options)


def test_json_gives_a_line_for_each_deal_and_seat(file):
    lines = [json.loads(line) for line in run(file, "--json", "--lang", "zh").stdout.splitlines()]
    assert [(line["deal"], line["seat"]) for line in lines] == [(deal, seat) for deal in (1, 2) for seat in range(4)]
    worst, shown = review(read_records(file.read_bytes())[0], 0)[0], lines[0]["mistakes"][0]
    assert (shown["index"], shown["cost"]) == (worst.index, worst.cost)
    assert shown["cost"] == pytest.approx(shown["best"]["value"] - shown["played"]["value"])
    assert shown["best"] == {
        "action": str(worst.best.action),
        "value": round(worst.best.value, 1),
        "reason": worst.best.reason.zh,
    }


def test_one_seat_from_standard_input(file):
    lines = run("-", "--json", "--seat", 1, input=file.read_bytes()).stdout.splitlines()
    assert [json.loads(line) for line in lines] == [{"deal": deal, "seat": 1, "mistakes": []} for deal in (1, 2)]


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["Deal 2", "cost about", "Why", "Seat 1: no clear mistake"]),
        ("zh", ["第 2 局", "原因", "1号：没有明显失误"]),
    ],
)
def test_the_friendly_form(file, language, phrases):
    shown = run(file, "--lang", language).stdout
    assert all(phrase in shown for phrase in phrases)


def test_a_bad_file_is_an_error_that_names_the_line(file):
    file.write_text(file.read_text("utf-16")[:-50])
    result = run(file, "--lang", "en")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2" in result.stderr


def test_a_missing_file_is_an_error(tmp_path):
    result = run(tmp_path / "none.jsonl", "--lang", "en")
    assert result.exit_code == 1
    assert "no such file" in result.stderr
