import json

import pytest
from typer.testing import CliRunner

from nanchang import advise
from nanchang.cli import build_app
from nanchang.formats.seat_line import read_view, write_view
from tests.bots.positions import played_views
from tests.cli.running import ask

HAND = "ENN13m4p344778sCP"


def run(*arguments, **options):
    return CliRunner().invoke(build_app(["advise", "analyse"]), ["advise", *arguments], **options)


def answers(lines):
    return ask("advise", *lines)[0]


@pytest.fixture(scope="module")
def views():
    return [view for bot, deals in (("greedy", 8), ("random", 1)) for view, _ in played_views(bot, deals, 5)]


def test_the_line_of_an_outside_bot_gets_the_advice_that_its_view_would(views):
    for view, answer in zip(views, answers(map(write_view, views)), strict=True):
        expected = [
            {
                "action": str(each.action),
                "value": each.value,
                "win": each.win,
                "pays": each.pays,
                "risk": each.risk,
                "reason": each.reason.en,
            }
            for each in advise(view)
        ]
        assert answer == {"advice": expected}


def test_every_kind_of_win_is_read_back_from_its_line():
    views = [view for view, _ in played_views("greedy", 400, 2) if view.win]
    assert all(read_view(write_view(view)).win == view.win for view in views)
    assert {view.win.occasion.way for view in views} >= {"discard", "self_draw", "kong_draw"}


BAD_LINES = [
    ({"tiles": ["1m"]}, "wrong count"),
    ({"seat": 7}, "the seat"),
    ({"wall": 500}, "live tiles"),
    ({"melds": [[]]}, "must each list"),
    ({"melds": [[["1m", "2m", "9s"]], [], [], []]}, "not a run"),
    ({"discards": [["E"] * 5, [], [], []]}, "fifth copy"),
    ({"discards": [[3], [], [], []]}, "3"),
    ({"legal": ["win"]}, "do not allow win"),
    ({"legal": ["fly"]}, "cannot read the action"),
    ({"plays": [[9, "pass"]]}, "[seat, action]"),
    ({"offer": {"seat": 1, "tile": "E", "by": "self_draw"}}, "must be one of"),
    ({"jing": None}, "'jing' is missing"),
]


def test_a_bad_line_names_its_cause_and_the_rest_still_run():
    good = write_view(next(played_views("greedy", 1, 0, vary_rules=False))[0])
    *refused, after = answers([*(good | change for change, _ in BAD_LINES), good])
    assert [cause for (_, cause), bad in zip(BAD_LINES, refused, strict=True) if cause not in bad["error"]] == []
    assert after["advice"]


def test_a_typed_hand_says_what_was_assumed():
    shown = run(HAND, "--jing", "N", "--lang", "zh").stdout
    assert all(words in shown for words in ("刚开局", "对家坐庄", "胡牌机会", "放炮风险", "打四筒"))
    answer = json.loads(run(HAND, "--jing", "N", "--json", "--as-dealer", "--lang", "en").stdout)
    assert len(answer["advice"]) == 11 and not any("dealer" in each for each in answer["assumed"])


def test_what_lies_on_the_table_changes_the_risk():
    def risks(*seen):
        options = [word for each in seen for word in ("--seen", each)]
        return {
            each["action"]: each["risk"]
            for each in json.loads(run(HAND, "-j", "N", "--json", *options).stdout)["advice"]
        }

    early, late = risks(), risks("1:9m 1p S 2p 5m [666p] [789m]", "2：九筒 一条 西 八万 二万", "3:F 9s 1s 8p 6m [222s]")
    assert sum(late.values()) > 5 * sum(early.values())


def test_a_hand_of_13_is_asked_about_the_last_discard_seen():
    shown = run("23m456p789sESW9pC", "-j", "9p", "--seen", "3:1s 4m", "--json", "--lang", "en").stdout
    assert json.loads(shown)["advice"][0]["action"] == "chow 234m" and "4 characters" in shown


def test_a_discard_that_cannot_be_claimed_is_said_to_be_so():
    shown = run("123m456p1122789s", "-j", "E", "--seen", "1:3s", "--lang", "zh").stdout
    assert "这张三条不能吃、不能碰，也不能胡，只能过。" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["23m456p789sESW9pC"], "nothing to decide"),
        ([HAND, "--seen", "E"], "seat:tiles"),
        ([HAND, "--seen", "3:E", "--rule", "players=2"], "only 2 seats"),
        ([HAND, "--seen", "1:444s"], "fifth copy of 4s"),
        ([HAND, "--drawn", "9p"], "not in the hand"),
    ],
)
def test_a_hand_that_cannot_be_is_refused(arguments, cause):
    result = run(*arguments, "--jing", "N", "--lang", "en")
    assert result.exit_code == 1 and cause in result.stderr
