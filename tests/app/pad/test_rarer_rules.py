"""What the form asks under the rarer house rules, and what it makes of the answers."""

import pytest

from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.form import preview
from nanchang.game.errors import InputError
from tests.app.pad.played import PLAYERS
from tests.app.pad.test_form import keys, shown
from tests.app.pad.test_reckoning import DISCARD, DRAWN, MAIN, ORDINARY, SECOND, hand, paid, reckoned
from tests.game.positions import RARER_RULES

NO_RESERVE, MUST_THROW, MOON = {"reserve": 0}, {"must_throw_jing": True}, {"mirror": "end", "lower_jing": "off"}
AROUND = {"rules": {"lower_jing": "around"}, "picked": {"lower_jing": ["3m", "3m", "4m", "P", "9s"]}}
BROKE_THROUGH = {MAIN: [0, 3, 0, 0], SECOND: [1, 1, 0, 0]}


@pytest.mark.parametrize(("name", "value"), [rule for rule in RARER_RULES if rule[1] != "around"])
def test_an_ordinary_deal_is_asked_nothing_more(name, value):
    answer, usual = shown(rules={name: value}, jing={MAIN: [1, 0, 0, 0]}, extras=["german"]), shown()
    assert keys(answer) == keys(usual) and answer.reckoning
    assert (answer.asks_feeders, answer.asks_thrown) == ([], False)
    assert answer.asks_concealed_jing == (value == "concealed")


def test_with_no_reserve_there_are_four_main_jing_and_two_kongs_of_jing():
    eight = {"jing": {MAIN: [0, 4, 0, 0], SECOND: [4, 0, 0, 0]}, "kongs": {"jing_kong": [1, 1, 0, 0]}}
    assert paid("upper_jing", rules=NO_RESERVE, **eight) == [[-28, 116, -44, -44]]
    assert paid("lower_jing", rules=NO_RESERVE, jing={"lower_jing.main": [2, 2, 0, 0]}) == [[8, 8, -8, -8]]
    assert "3 is the most" in shown(**eight).refusal.en
    assert "4 jing alike" in shown(rules=NO_RESERVE, **eight | {"kongs": {"jing_kong": [0, 2, 0, 0]}}).refusal.en


def test_with_no_reserve_a_kong_of_the_main_jing_can_be_robbed():
    robbed = {"rules": NO_RESERVE, "way": "robbed_kong", "giver": 2, "hand": hand("78s123m456pESWCC", "9s")}
    assert "3 main jing" in shown(**robbed, jing={MAIN: [0, 1, 0, 0]}).missing.en
    assert reckoned(**robbed, jing={MAIN: [0, 1, 3, 0]}).win.patterns == ["plain", "german"]


def test_a_winner_with_a_jing_is_asked_what_he_threw_unless_all_are_melded():
    answer = shown(rules=MUST_THROW)
    assert answer.asks_thrown and "had to throw" in answer.missing.en
    assert reckoned(rules=MUST_THROW, extras=["german"]).win.patterns == ["plain", "german"]
    assert shown(rules=MUST_THROW, extras=["german"], shape="seven_pairs").missing
    assert reckoned(rules=MUST_THROW, jing={MAIN: [0, 2, 0, 0]}, thrown=(1, 0)).points[1] == 8 + 3 * 8
    assert "must discard a jing" in shown(rules=MUST_THROW, way="earthly").refusal.en


def test_five_lower_tiles_are_asked_for_and_each_kind_is_counted_once():
    assert shown(rules=AROUND["rules"], picked={"lower_jing": ["3m"] * 4}).missing.en.startswith("Which five")
    assert keys(shown(**AROUND))[2:] == ["3m", "4m", "5m", "P", "C", "9s", "1s"]
    counts = {"3m": [0, 1, 0, 0], "4m": [1, 0, 0, 0]}
    assert paid("lower_jing", **AROUND, jing=counts) == [[1, 5, -3, -3]] * 2 + [[12, -4, -4, -4]] + [[0] * 4] * 2
    assert "two are turned up, so 2 is the most" in shown(**AROUND, jing={"3m": [3, 0, 0, 0]}).refusal.en
    assert "only 4 exist" in shown(rules=AROUND["rules"], picked={"lower_jing": ["3m"] * 5}).refusal.en


def test_a_pair_is_picked_for_the_mirror_and_must_reach_five_points():
    picked = {"rules": {"mirror": "dealt"}, "picked": {"mirror": ["9p"]}}
    assert keys(shown(**picked))[-2:] == ["dealt.9p", "dealt.1p"]
    assert "nobody has 5 points in 9 dots" in shown(**picked, jing={"dealt.9p": [2, 2, 0, 0]}).missing.en
    assert paid("mirror", **picked, jing={"dealt.9p": [2, 2, 0, 0], "dealt.1p": [1, 0, 0, 0]}) == [[26, 2, -14, -14]]


def test_a_pair_that_the_counts_already_show_to_score_is_added_and_one_taken_out_is_forgotten():
    counts = {"3m": [1, 0, 0, 0], "4m": [3, 0, 0, 0], "5m": [0, 1, 0, 0], "7s": [0, 0, 4, 0]}
    answer = shown(rules=MOON, picked={"moonlight": ["3m", "3m"]}, jing=counts)
    assert keys(answer)[2:] == ["3m", "4m", "5m"]
    assert [each.tiles for each in answer.reckoning.accounts[2:]] == [["3m", "4m"], ["4m", "5m"]]
    with_lower = shown(**AROUND | {"rules": MOON | AROUND["rules"]}, jing={"1s": [0, 3, 0, 0]})
    assert with_lower.reckoning.accounts[-1].tiles == ["1s", "2s"]


def test_a_breakthrough_in_the_real_jing_cannot_be_left_out_of_moonlight():
    assert "under Moonlight too" in shown(rules=MOON, jing=BROKE_THROUGH).missing.en
    again = BROKE_THROUGH | {"E": BROKE_THROUGH[MAIN], "S": BROKE_THROUGH[SECOND]}
    entry = {"rules": MOON, "picked": {"moonlight": ["E"]}, "jing": again}
    assert paid("moonlight", **entry) == paid("upper_jing", **entry)
    assert shown(rules={"mirror": "dealt"}, jing=BROKE_THROUGH).reckoning


@pytest.mark.parametrize("tapped", [None, hand("23m456p789sESWCC", "4m", jing="9p")])
def test_true_german_by_concealed_hands_is_the_keepers_word(tapped):
    entry = {"rules": {"true_german": "concealed"}, "jing": {MAIN: [1, 0, 0, 0]}, "hand": tapped}
    assert reckoned(**entry).win.patterns == ["plain", "german"]
    answer = shown(**entry, extras=["true_german"])
    assert answer.asks_concealed_jing and answer.reckoning.win.patterns == ["plain", "true_german"]
    assert not shown(**entry | {"jing": {}}).asks_concealed_jing


def test_each_feeder_rule_asks_its_own_question():
    def asked(rule, **more):
        return shown(rules={"feeder_pays": rule, **more}, jing=BROKE_THROUGH, **DISCARD).asks_feeders

    assert [("broke through" in each.words.en, each.most) for each in asked("all")] == [(True, None)]
    assert [("first gave" in each.words.en, each.most) for each in asked("first")] == [(True, None)]
    assert [(each.seat, each.most) for each in asked("excess")] == [(1, (3, 1))]
    assert asked("excess", jing_claims=False) and not asked("first", jing_claims=False)
    assert not shown(rules={"feeder_pays": "all", "jing_claims": False}, jing=BROKE_THROUGH).asks_feeders


def test_the_excess_follows_the_listed_tiles_and_an_impossible_list_is_refused():
    def entry(*feeds):
        return DRAWN | {"rules": {"feeder_pays": "excess"}, "jing": BROKE_THROUGH, "fed": [[], feeds, [], []]}

    assert paid("upper_jing", **entry((2, "main"))) == [[-9, 83, -61, -13]]
    assert paid("upper_jing", **entry((2, "second"), (3, "main"))) == [[-4, 83, -23, -56]]
    assert "more jing than" in shown(**entry((2, "second"), (3, "second"))).refusal.en
    assert "own feeder" in shown(**entry((1, "main"))).refusal.en
    with pytest.raises(InputError, match="another number"):
        preview(DealEntry(**ORDINARY | {"fed": [[], []]}), PLAYERS)
