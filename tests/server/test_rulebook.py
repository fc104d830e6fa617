import random
import subprocess
import sys
from pathlib import Path

import pytest

from nanchang.app.calculator.findings import find
from nanchang.app.calculator.messages import HandQuestion
from nanchang.app.guide.house_rules import choice_of, house_rules
from nanchang.app.guide.rulebook import rulebook
from nanchang.game.house_rules import CHOICES, DEFAULT_RULES, HouseRules
from nanchang.game.terms import BARS, TERMS

ROOT = Path(__file__).parents[2]
_chance = random.Random(5)
TABLES = [HouseRules(**{name: _chance.choice(values) for name, values in CHOICES.items()}) for _ in range(12)]
SINGLE_CHANGES = [(name, value) for name, values in CHOICES.items() for value in values[1:]]


def entries(rules=DEFAULT_RULES):
    return {entry.topics[0]: entry for chapter in rulebook(rules) for entry in chapter.entries}


def test_every_house_rule_is_offered_with_its_values_and_the_default_first():
    offered = {rule.id: [repr(choice.value) for choice in rule.choices] for rule in house_rules()}
    assert offered == {name: list(map(repr, values)) for name, values in CHOICES.items()}


def test_a_badge_alone_tells_which_choice_was_made():
    badges = [words for rule in house_rules() for choice in rule.choices for words in choice.badge]
    assert len(set(badges)) == len(badges)


@pytest.mark.parametrize("name", sorted(CHOICES.keys() - {"players"}))
def test_a_worked_example_tells_each_value_from_the_others(name):
    assert len({choice_of(name, value).example for value in CHOICES[name]}) == len(CHOICES[name])


@pytest.mark.parametrize(
    ("name", "value", "ending"),
    [
        ("lower_jing", "song", "each pays you 5."),
        ("overlord", "plus_ten", "each pays you 13."),
        ("feeder_pays", "surplus", "the feeder pays 42, each other player 6."),
        ("feeder_pays", "excess", "the feeder pays 60, each other player 12."),
        ("lower_jing", "around", "each pays you 6."),
        ("mirror", "dealt", "each pays you 10."),
        ("mirror", "end", "each pays you 28."),
        ("reserve", 0, "with 34 more tiles."),
        ("true_german_bonus", 10, "the dealer pays 26, each of the others pays 18."),
        ("robbed_kong", "double", "the kong's owner pays 4, the dealer pays 4, the third player pays 2."),
        ("robbed_kong", "quadruple", "the kong's owner pays 4, the dealer pays 2, the third player pays 1."),
        ("robbed_kong", "pays_all", ": the kong's owner pays 8, and nobody else pays."),
        ("thrown_jing", True, "the dealer pays 32, each of the others pays 16."),
        ("ladder", "step", "the dealer pays 24, each of the others pays 12."),
    ],
)
def test_worked_examples_give_the_known_sums(name, value, ending):
    assert choice_of(name, value).example.en.endswith(ending)


def test_every_topic_has_exactly_one_place():
    chapters = rulebook(DEFAULT_RULES)
    places = [topic for chapter in chapters for entry in chapter.entries for topic in entry.topics]
    places += [chapter.id for chapter in chapters]
    assert len(set(places)) == len(places)
    assert {*TERMS, *BARS, "jing", "honour_runs"} <= set(places)


@pytest.mark.parametrize(("name", "value"), SINGLE_CHANGES)
def test_a_changed_house_rule_is_stated_where_it_applies(name, value):
    choice = next(c for rule in house_rules() if rule.id == name for c in rule.choices if c.value == value)
    paragraphs = [each for entry in entries(HouseRules(**{name: value})).values() for each in entry.paragraphs]
    assert [(each.badge, each.text) for each in paragraphs if each.badge] == [(choice.badge, choice.sentence)]


@pytest.mark.parametrize("rules", [DEFAULT_RULES, *TABLES])
def test_each_example_hand_is_what_it_illustrates_and_no_more(rules):
    """And no other wait of it shows a 精吊 when it is opened in the calculator."""
    examples = {topic: figure for topic, entry in entries(rules).items() for figure in entry.figures if figure.hand}
    assert len(examples) == 7
    for topic, figure in examples.items():
        asked = HandQuestion(
            tiles=figure.hand, melds="", jing=figure.jing[0], dealer=False, others_own_jing=True, rules={}
        )
        drawn = [way for group in find(asked).wins for way in group.ways if way.way == "self_draw"]
        assert next(way.patterns for way in drawn if figure.won_on in way.tiles) in ([topic], ["plain", topic])
        if topic != "jing_wait":
            assert all("jing_wait" not in way.patterns for way in drawn)


def test_the_tables_hold_the_known_sums():
    rows = [numbers for _, numbers in entries()["win"].chart.rows if numbers]
    plain, pairs, _, german, german_stars = map(list, zip(*rows, strict=True))
    assert plain == [4, 4, 2, 4, 2, 2, 2, 1, 4, 1]
    assert pairs == [8, 8, 4, 8, 4, 4, 4, 2, 8, 2]
    assert german == [13, 13, 9, 13, 4, 9, 4, 2, 13, 2]
    assert german_stars == [37, 37, 21, 37, 16, 21, 16, 8, 37, 8]
    assert entries()["breakthrough"].chart.rows[0][1] == [10, 18, 28, 40, 54, 70]


def test_the_sums_follow_the_house_rules():
    book = entries(HouseRules(all_pungs=2, jing_wait_bonus=0, exposed_kong=1))
    assert (entries()["all_pungs"].worth, book["all_pungs"].worth) == ("×4", "×2")
    assert (entries()["jing_wait"].worth, book["jing_wait"].worth) == ("×2 +5", "×2")
    assert "庄家付 8，另两家各付 4" in book["all_pungs"].figures[0].caption.zh
    assert "暗杠 2 分，明杠、补杠 1 分" in book["kong"].paragraphs[1].text.zh


def test_where_a_jing_must_be_thrown_the_example_hands_have_thrown_one():
    book = entries(HouseRules(must_throw_jing=True))
    assert book["plain"].figures[0].caption.zh.endswith("飘过一张副精，再自摸：庄家付 4，另两家各付 2。")
    assert "飘" not in book["german"].figures[0].caption.zh


def test_with_no_reserve_the_book_tells_of_eight_jing():
    usual, book = entries(), entries(HouseRules(reserve=0, players=3))
    assert "49 tiles are live, and at most 7 jing" in usual["reserve"].paragraphs[0].text.en
    assert "96 tiles are live, and at most 8 jing" in book["reserve"].paragraphs[0].text.en
    assert book["breakthrough"].chart.rows[0][1][-3:] == [70, 88, 108]


def test_the_sums_follow_the_players_and_the_stake_and_a_barred_example_says_so():
    book = entries(HouseRules(players=2, stake=5, wild_plain_on_draw=False))
    assert [numbers[2] for _, numbers in book["win"].chart.rows if numbers] == [80] * 4
    assert "对方付" in book["win"].chart.rows[1][0].zh and "有精必吊" in book["plain"].figures[0].caption.zh


def test_the_rules_in_docs_are_fresh():
    result = subprocess.run(
        [sys.executable, ROOT / "scripts/write_rules.py", "--check"], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
