"""The house rules under players' own names, each choice with its worked example; and the named sets of them."""

from functools import cache
from typing import Any

from nanchang.app.guide.messages import HouseRule, RuleChoice, RuleSet
from nanchang.app.guide.outcomes import outcome
from nanchang.app.guide.scenes import scenes_of
from nanchang.app.guide.source import read_source
from nanchang.game.house_rules import CHOICES, HouseRules, RuleValue
from nanchang.game.text import Text


def _example(name: str, value: RuleValue) -> Text | None:
    """From the first scene that tells it from the values before it."""
    values = CHOICES[name][: CHOICES[name].index(value) + 1]
    for scene in scenes_of(name):
        *earlier, own = (outcome(scene, HouseRules.from_dict({name: each})) for each in values)
        if own not in earlier:
            return Text(f"{scene.says.zh}：{own.zh}。", f"{scene.says.en}: {own.en}.")
    return None


def _choice(name: str, words: dict[str, Any]) -> RuleChoice:
    return RuleChoice.model_validate({"badge": words["label"], "example": _example(name, words["value"])} | words)


@cache
def house_rules() -> list[HouseRule]:
    return [
        HouseRule.model_validate(words | {"id": name, "choices": [_choice(name, each) for each in words["choices"]]})
        for name, words in read_source("house_rules").items()
    ]


def choice_of(name: str, value: RuleValue) -> RuleChoice:
    return next(each for rule in house_rules() if rule.id == name for each in rule.choices if each.value == value)


@cache
def rule_sets() -> list[RuleSet]:
    return [RuleSet.model_validate(words | {"id": name}) for name, words in read_source("rule_sets").items()]
