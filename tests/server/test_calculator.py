import random

import httpx
import pytest

from nanchang import score
from nanchang.app.calculator.findings import find
from nanchang.app.calculator.messages import HandQuestion, WrittenHand
from nanchang.app.calculator.reading import read_draft
from nanchang.app.calculator.requests import calculator_rules
from nanchang.app.guide.messages import ChosenRules
from nanchang.game.errors import InputError
from nanchang.game.tiles import NAMES, format_tiles
from tests.serving import Server

READY = "23m456p789sESWCC"
JING_WAIT = "345m5p111s678sCFP"


def read(tiles="", melds="", jing=""):
    return read_draft(WrittenHand(tiles=tiles, melds=melds, jing=jing))


def ask(tiles, jing, melds="", dealer=False, others_own_jing=True, **rules):
    return find(
        HandQuestion(tiles=tiles, melds=melds, jing=jing, dealer=dealer, others_own_jing=others_own_jing, rules=rules)
    )


def gains(findings, tile):
    ways = [way for group in findings.wins for way in group.ways if tile in way.tiles]
    return {way.name.zh: way.barred or way.gain for way in ways}


@pytest.mark.parametrize(
    "melds",
    ["555s,ESW", "555s ESW", "555sESW", "五五五条，东南西", "5条 5条 5条、东 南 西", "5s,5s,5s; E,S,W", "(555s)(ESW) "],
)
def test_melds_are_read_however_they_are_parted(melds):
    assert read(melds=melds).melds == [["5s"] * 3, ["E", "S", "W"]]


def test_melds_typed_among_the_tiles_join_the_melds():
    draft = read("【111万】一对东风 碰五条", "吃七八九筒，CFP")
    assert draft.tiles == ["E", "E"] and [meld[0] for meld in draft.melds] == ["1m", "5s", "7p", "C"]


def test_an_unfinished_hand_is_read():
    assert read("三万 一万", " ", " ").model_dump() == {"tiles": ["1m", "3m"], "melds": [], "jing": None, "seen": []}


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"tiles": "123"}, "no suit"),
        ({"tiles": "123456789m123456p"}, "needs 13 or 14, and has 15"),
        ({"tiles": "55s", "melds": "555s"}, "fifth copy"),
        ({"melds": "124m"}, "not a run"),
        ({"melds": "123m, 124p"}, "each meld must be"),
        ({"melds": "111m,222m,333m,444m,555m"}, "4 melds at most"),
        ({"jing": "12m"}, "one tile is needed"),
    ],
)
def test_a_bad_hand_is_refused_with_its_cause(written, cause):
    with pytest.raises(InputError, match=cause):
        read(**written)


def test_a_ready_hand_has_its_waits_and_what_each_way_pays():
    findings = ask(READY, "9p")
    assert (findings.distance, findings.useful) == (0, [("1m", 4), ("4m", 4), ("1p", 4), ("9p", 3)])
    assert [group.tiles for group in findings.wins] == [["1m", "4m"], ["1p", "9p"]]
    assert gains(findings, "4m") == {
        "自摸": 31,
        "闲家点炮": 15,
        "庄家点炮": 17,
        "抢闲家的杠": 19,
        "抢庄家的杠": 25,
        "地胡": 60,
    }
    assert gains(findings, "9p") == {"自摸": 8}


def test_the_dealer_and_true_german_change_the_sums():
    assert gains(ask(READY, "9p", dealer=True), "4m") == {"自摸": 39, "点炮": 21, "抢杠": 29, "天胡": 60}
    assert gains(ask(READY, "9p", others_own_jing=False), "4m")["自摸"] == 47


def test_a_house_rule_that_bars_a_win_is_named():
    found = gains(ask(JING_WAIT, "5p", jing_wait_on_discard=False), "9m")
    assert (found["自摸"], found["闲家点炮"], found["精吊地胡"]) == (31, "jing_wait_on_discard", 120)


def test_a_wait_with_no_copy_left_is_listed_and_pays_nothing():
    findings = ask("1m", "9p", melds="111m,222p,333p,444s")
    assert findings.useful[0] == ("1m", 0)
    assert gains(findings, "1m") == {}


def test_a_hand_of_14_has_its_best_discard_first():
    best = ask(READY + "1s", "9p").discards[0]
    assert (best.tile, best.distance, best.gains) == ("1s", 0, (8, 31))


def test_a_complete_hand_pays_by_which_tile_came_last():
    findings = ask(JING_WAIT + "9m", "5p")
    assert findings.distance == -1
    assert (gains(findings, "9m")["自摸"], gains(findings, "3m")["自摸"]) == (31, 8)


def test_self_draws_agree_with_the_score_command():
    chance, compared = random.Random(1), 0
    while compared < 200:
        jing, *tiles = chance.sample([*range(9), 27] * 4, 14)
        for group in ask(format_tiles(tiles), NAMES[jing]).wins:
            for tile in group.tiles:
                scored = score(tiles, tile, jing=jing, by="self_draw", winner=1, dealer=0)
                assert (group.ways[0].patterns, group.ways[0].gain) == (scored.patterns, scored.points[1])
                compared += 1


def test_the_routes_refuse_bad_input_with_its_cause(tmp_path):
    question = {"tiles": READY, "melds": "", "jing": "9p", "dealer": False, "others_own_jing": True, "rules": {}}
    with Server(tmp_path / "games.db") as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        assert client.post("/api/calculator/findings", json=question).json()["distance"] == 0
        for path, body, cause in [
            ("/api/calculator/findings", question | {"tiles": "1m" * 600}, "more than 1000 characters"),
            ("/api/calculator/findings", question | {"rules": {"all_pungs": 3}}, "all_pungs cannot be 3"),
            ("/api/calculator/read", question | {"tiles": "1x"}, "unknown character"),
            ("/api/rulebook", {"rules": {"flowers": True}}, "unknown house rule"),
        ]:
            response = client.post(path, json=body)
            assert response.status_code == 400
            assert cause in response.json()["error"][1]


WILD_PLAIN = "23m456p9p78sESWCC"


def test_waits_that_the_house_rules_bar_are_shown_apart_and_not_counted():
    assert [tile for tile, _ in ask(WILD_PLAIN, "9p").useful] == ["1m", "4m", "1p", "9p", "6s", "9s"]
    on_discards = ask(WILD_PLAIN, "9p", wild_plain_on_draw=False)
    assert [tile for tile, _ in on_discards.useful] == ["1m", "4m", "6s", "9s"]
    assert [(group.tiles, group.barred) for group in on_discards.wins][-1] == (["1p", "9p"], True)
    never = ask(WILD_PLAIN, "9p", wild_plain_on_draw=False, wild_plain_on_discard=False)
    assert never.useful == [] and all(group.barred for group in never.wins)


def test_a_discard_counts_only_the_waits_on_which_it_may_win():
    def waits(**rules):
        discards = ask("234m456p9p789sESWP", "9p", **rules).discards
        found = {each.tile: sum(unseen for _, unseen in each.useful) for each in discards}
        return discards[0].tile, [found[tile] for tile in ("P", "9p", "2m")]

    assert waits() == ("P", [121, 9, 16])
    assert waits(wild_plain_on_draw=False, wild_plain_on_discard=False) == ("P", [121, 3, 0])


def test_the_keys_and_questions_follow_the_house_rules():
    def asked(**rules):
        return calculator_rules(ChosenRules(rules=rules))

    assert [(each.most_main_jing, each.asks_thrown) for each in (asked(), asked(reserve=0))] == [(3, False), (4, False)]
    assert asked(must_throw_jing=True).asks_thrown and asked(thrown_jing=True).asks_thrown
    assert "手里" in asked(true_german="concealed").others_jing.zh and "手里" not in asked().others_jing.zh


def test_with_no_reserve_the_turned_jing_is_one_more_wait():
    assert (dict(ask(READY, "9p").useful)["9p"], dict(ask(READY, "9p", reserve=0).useful)["9p"]) == (3, 4)


def test_a_hand_that_must_throw_a_jing_is_told_so_and_shown_what_the_throw_would_pay():
    assert set(gains(ask(JING_WAIT, "5p", must_throw_jing=True), "9m").values()) == {"must_throw_jing"}
    discards = ask(JING_WAIT + "6p", "5p", must_throw_jing=True).discards
    assert {each.tile for each in discards if each.gains} == {"5p", "6p"}
