from dataclasses import replace
from random import Random

import pytest

from nanchang.app.guide.house_rules import house_rules, rule_sets
from nanchang.app.guide.messages import GivenAnswer
from nanchang.app.guide.questions import MOST_ANSWERS, question_after
from nanchang.game.errors import InputError
from nanchang.game.house_rules import CHOICES, HouseRules, differences
from tests.app.guide.answering import true_answer
from tests.game.positions import RARER_RULES, any_rules

COMMON = [rule.id for rule in house_rules() if rule.common]


def run(answer):
    """What has been found before the first question and after each."""
    replies, steps = [], [question_after([])]
    while question := steps[-1].question:
        assert 2 <= len(question.answers) <= MOST_ANSWERS and len(question.picture) > 1
        replies.append(GivenAnswer(question=question.id, answer=answer(question)))
        steps.append(question_after(replies))
    return steps


def truthfully(rules):
    return lambda question: [each.text for each in question.answers].index(true_answer(question.id, rules))


def felt(rules):
    """No deal can tell what the others would pay if only one pays, what a bonus of 0 adds to, or who fed no meld."""
    if rules.feeder_pays == "first" and not rules.jing_claims:
        rules = replace(rules, feeder_pays="none")
    if rules.discard_payers == "giver":
        rules = replace(rules, bonus_payers="giver", robbed_kong=rules.robbed_kong.replace("double", "quadruple"))
    return rules if rules.jing_wait_bonus else replace(rules, bonuses_add=False)


@pytest.mark.parametrize("seed", [*range(5), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 30))])
def test_any_rules_are_recovered_and_the_common_ones_within_ten_questions(seed):
    rules = replace(any_rules(Random(seed)), players=4)
    steps = run(truthfully(rules))
    assert (steps[-1].rules, steps[-1].unsettled) == (differences(felt(rules)), 0)
    # 必飘一精 answers the first question by barring its win, and so costs its own tables one more.
    enough = 10 + rules.must_throw_jing
    found = HouseRules.from_dict(steps[enough].rules)
    assert [getattr(found, name) for name in COMMON] == [getattr(rules, name) for name in COMMON]
    assert [step.question.common for step in steps[:-1]] == [number < enough for number in range(len(steps) - 1)]


@pytest.mark.parametrize(("name", "value"), RARER_RULES)
def test_a_table_with_one_rarer_rule_is_found(name, value):
    assert run(truthfully(HouseRules(**{name: value})))[-1].rules == {name: value}


def test_knowing_nothing_ends_with_the_defaults():
    last = run(lambda question: None)[-1]
    assert (last.rules, last.unsettled) == ({}, len(CHOICES) - 1)


def test_one_unknown_leaves_only_that_rule_at_its_default():
    rules = HouseRules(lower_jing="song", stake=5, thrown_jing=True, discard_payers="giver")
    answer = truthfully(rules)
    last = run(lambda question: None if question.id in ("lower_jing.0", "discard_payers.1") else answer(question))[-1]
    assert (last.rules, last.unsettled) == (differences(replace(rules, lower_jing="opening")), 1)


@pytest.mark.parametrize("replies", [[("flowers.0", 0)], [("stake.0", 5)], [("stake.0", -1)], [("stake.0", 0)] * 2])
def test_replies_that_fit_no_question_are_refused(replies):
    with pytest.raises(InputError, match="do not fit"):
        question_after([GivenAnswer(question=question, answer=answer) for question, answer in replies])


def test_each_named_set_is_its_differences_from_the_default_and_no_two_are_alike():
    sets = [HouseRules.from_dict(each.rules) for each in rule_sets()]
    assert list(map(differences, sets)) == [each.rules for each in rule_sets()]
    assert len(set(sets)) == len(sets) and sets[0] == HouseRules()
