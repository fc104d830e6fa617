import json

import pytest

from tests.cli.running import ask, nanchang, squeezed


def test_fourteen_tiles_get_their_discards_best_first():
    [answer], _ = ask(
        "analyse", {"tiles": ["2m", "3m", "5m", "9p", "9p"], "melds": ["111p", "EEE", "789s"], "jing": "C"}
    )
    assert answer["discards"][0] == {"tile": "5m", "distance": 0, "useful": {"1m": 4, "4m": 4, "C": 3, "F": 4}}


def test_tiles_on_the_command_line_can_be_answered_in_json():
    run = nanchang("analyse", "23m", "456p", "东南西", "中中", "--meld", "789s", "--jing", "9p", "--json")
    assert json.loads(run.stdout)["waits"] == ["1m", "4m", "1p", "9p"]


def test_a_ready_hand_of_fourteen_shows_its_discard_and_what_follows():
    lines = squeezed(nanchang("analyse", "23m456p1789sESWCC", "--jing", "9p", "--as-dealer").stdout)
    assert {"1s 15 1m(4) 4m(4) 1p*(4) 9p*(3)", "Self-draw Plain hand · German 13 + 13 + 13 39"} <= set(lines)


def test_a_complete_hand_shows_what_it_pays():
    lines = squeezed(nanchang("analyse", "123m456p789sESWCC", "--jing", "9p", "--lang", "zh").stdout)
    assert {"进度 已经胡了", "自摸 平胡 · 德国 13 + 9 + 9 31"} <= set(lines)


def test_a_barred_wait_is_counted_only_in_json_where_waits_are_shapes():
    hand = ("analyse", "23m456p9p78sESWCC", "--jing", "9p", "--rule", "wild_plain_on_draw=false")
    lines = squeezed(nanchang(*hand).stdout)
    assert {"Waits 1m(4) 4m(4) 6s(4) 9s(4), 16 unseen", "Barred 1p* 9p*", "No win on 1p* 9p*"} <= set(lines)
    assert json.loads(nanchang(*hand, "--json").stdout)["waits"] == ["1m", "4m", "1p", "9p", "6s", "9s"]


def test_a_house_rule_that_bars_a_win_says_so():
    run = nanchang("analyse", "123m456p123789sC", "--jing", "C", "--rule", "jing-wait-on-discard=False", COLUMNS="200")
    assert "any tile" in run.stdout and "wins only by self-draw" in run.stdout


@pytest.mark.parametrize(
    ("environment", "word"),
    [({"LC_ALL": "zh_CN.GBK", "PYTHONIOENCODING": "ascii"}, "听牌"), ({"LC_ALL": "de_DE.UTF-8"}, "ready")],
)
def test_the_language_follows_the_locale(environment, word):
    assert word in nanchang("analyse", "23m456p789sESWCC", "--jing", "9p", **environment).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("123m", "Error: name the main jing with --jing"),
        ("123m --jing 1m --lang zh", "错误：手牌应有 13 或 14 张，这里是 3 张"),
        ("123m --jing 1m --rule all_pungs", "name=value"),
        ("123m --jing 1m --rule all_pungs=3", "choose from 4, 2"),
        ("- --json --rule all_pungs=2", "no other option"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    run = nanchang("analyse", *arguments.split())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert cause in run.stderr


def test_a_fifth_copy_gets_no_sum():
    run = nanchang("analyse", "[111p]123456789m1p", "--jing", "C")
    assert "Winning on C* F*" in run.stdout and "Winning on 1p" not in run.stdout


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_printed_hand_reads_back(language):
    run = nanchang("score", "23m99p13789sC", "-m", "456p", "-t", "4m", "-j", "C", "--lang", language)
    printed = run.stdout.splitlines()[1].split(maxsplit=1)[1]
    assert "=" in printed and "[" in printed
    again, plain = (
        nanchang("analyse", *hand, "-j", "C", "--json") for hand in ([printed], ["234m99p13789sC", "-m456p"])
    )
    assert json.loads(again.stdout) == json.loads(plain.stdout)


def test_a_hand_typed_in_chinese_comes_back_in_chinese():
    run = nanchang("analyse", "二三万 四五六筒 七八九条 一对东风 碰五条", "--jing", "中")
    assert squeezed(run.stdout)[0] == "Hand 2万 3万 4筒 5筒 6筒 7条 8条 9条 东 东 [5条 5条 5条]"


def test_a_hand_that_must_throw_a_jing_is_not_called_won():
    rule = "--jing", "5p", "--rule", "must_throw_jing=true"
    assert "complete, but barred" in nanchang("analyse", "345m56p111678sCFP", *rule).stdout
