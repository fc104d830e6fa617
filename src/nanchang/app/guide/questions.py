"""帮我选: finding a table's house rules from what it would pay in a few scenes.

Nothing here knows a rule. The engine is asked each scene under each setting that is still possible, and the next
question is the one whose least telling answer rules out the most. An answer that only a rare rule gives is not
held against a question, so that few tables pay for it with a question more.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from math import log2, prod
from typing import NamedTuple, TypeAlias

from nanchang.app.guide.house_rules import choice_of, house_rules
from nanchang.app.guide.messages import GivenAnswer, Questioning, RuleAnswer, RuleQuestion
from nanchang.app.guide.outcomes import outcome
from nanchang.app.guide.scenes import Scene, picture, scenes_of
from nanchang.game.errors import InputError
from nanchang.game.house_rules import CHOICES, HouseRules, RuleValue, differences
from nanchang.game.text import Text

MOST_ANSWERS = 5
_COMMON_WEIGHT = 100

Possible: TypeAlias = dict[str, tuple[RuleValue, ...]]
"""The values that rules may still have. The first is assumed until an answer tells."""


class _Question(NamedTuple):
    scene: Scene
    answers: dict[Text, Possible]
    """What each answer leaves of the rules that the scene turns on."""


@cache
def _rare() -> frozenset[str]:
    return frozenset(rule.id for rule in house_rules() if rule.rare)


def _assumed(possible: Possible) -> dict[str, RuleValue]:
    return {name: values[0] for name, values in possible.items()}


def _neighbours(possible: Possible) -> list[tuple[str, HouseRules]]:
    """What is assumed, with one rule changed."""
    assumed = _assumed(possible)
    return [
        (name, HouseRules.from_dict(assumed | {name: each})) for name, values in possible.items() for each in values[1:]
    ]


def _question(scene: Scene, possible: Possible, neighbours: Iterable[tuple[str, HouseRules]]) -> _Question | None:
    """None if the scene would tell nothing, needs too many answers, or has an answer that two causes could explain."""
    assumed = _assumed(possible)
    expected = outcome(scene, HouseRules.from_dict(assumed))
    names = list(dict.fromkeys(name for name, rules in neighbours if outcome(scene, rules) != expected))
    # The answers that only a rare rule gives then come last.
    names.sort(key=lambda name: name not in _rare())
    causes: dict[Text, list[tuple[RuleValue, ...]]] = {}
    for values in product(*(possible[name] for name in names)):
        rules = HouseRules.from_dict(assumed | dict(zip(names, values, strict=True)))
        causes.setdefault(outcome(scene, rules), []).append(values)
        if len(causes) > MOST_ANSWERS:
            return None
    answers = {
        text: {name: tuple(dict.fromkeys(column)) for name, column in zip(names, zip(*rows, strict=True), strict=True)}
        for text, rows in causes.items()
    }
    clear = all(prod(map(len, answers[text].values())) == len(rows) for text, rows in causes.items())
    return _Question(scene, answers) if clear and len(answers) > 1 else None


def _worth(question: _Question, possible: Possible) -> float:
    weights = {rule.id: _COMMON_WEIGHT if rule.common else 1 for rule in house_rules()}
    rare = _rare() - {question.scene.rule}
    return min(
        sum(weights[name] * log2(len(possible[name]) / len(values)) for name, values in left.items())
        for left in question.answers.values()
        if all(possible[name][0] in left[name] for name in rare & left.keys())
    )


def _scenes() -> Iterator[Scene]:
    return (scene for rule in house_rules() for scene in scenes_of(rule.id))


def question_after(replies: Iterable[GivenAnswer]) -> Questioning:
    # A rule with no scene, which is the number of players, is not asked about.
    possible: Possible = {scene.rule: CHOICES[scene.rule] for scene in _scenes()}
    unasked, unknown = {scene.id: scene for scene in _scenes()}, set()
    for reply in replies:
        scene = unasked.pop(reply.question, None)
        question = _question(scene, possible, _neighbours(possible)) if scene else None
        if question is None or reply.answer not in (None, *range(len(question.answers))):
            raise InputError("这些回答和问题对不上，请从头再来", "these replies do not fit the questions; start again")
        if reply.answer is not None:
            possible |= list(question.answers.values())[reply.answer]
        elif 0 in (question.scene.number, question.scene.retells):
            rule = question.scene.rule
            possible[rule] = possible[rule][:1]
            unknown.add(rule)
    neighbours = _neighbours(possible)
    useful = (scene for scene in unasked.values() if len(possible[scene.rule]) > 1)
    questions = filter(None, (_question(scene, possible, neighbours) for scene in useful))
    best = max(questions, key=lambda each: _worth(each, possible), default=None)
    return Questioning(
        question=_written(best, possible) if best else None,
        rules=differences(HouseRules.from_dict(_assumed(possible))),
        unsettled=len(unknown) + (sum(len(values) > 1 for values in possible.values()) if best else 0),
    )


def _written(question: _Question, possible: Possible) -> RuleQuestion:
    def means(left: Possible) -> list[Text]:
        settled = {name: values[0] for name, values in left.items() if len(values) == 1}
        alone = (left.keys() - _rare() or left.keys()) == {question.scene.rule}
        named = {
            name: value
            for name, value in settled.items()
            if value != CHOICES[name][0] or (alone and name == question.scene.rule)
        }
        return [choice_of(name, value).badge for name, value in named.items()]

    return RuleQuestion(
        id=question.scene.id,
        says=question.scene.says,
        picture=list(picture(question.scene)),
        answers=[RuleAnswer(text=text, means=means(left)) for text, left in question.answers.items()],
        common=_worth(question, possible) >= _COMMON_WEIGHT,
    )
