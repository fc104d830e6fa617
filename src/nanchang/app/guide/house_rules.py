"""The house rules under players' own names, each choice with its worked example."""

from collections.abc import Callable
from functools import cache
from typing import Any

from nanchang.app.guide import worked_examples
from nanchang.app.guide.source import read_source
from nanchang.app.messages.house_rules import HouseRule, RuleChoice
from nanchang.game.errors import Text
from nanchang.game.house_rules import HouseRules

EXAMPLES: dict[str, Callable[[HouseRules], Text]] = {
    "lower_jing": worked_examples.lower_jing,
    "look_back": worked_examples.look_back,
    "discarded_jing_counts": worked_examples.discarded_jing_counts,
    "overlord": worked_examples.overlord,
    "feeder_pays": worked_examples.feeder_pays,
    "all_pungs": worked_examples.all_pungs,
    "jing_wait_bonus": worked_examples.jing_wait_bonus,
    "german_pairs_double": worked_examples.german_pairs_double,
    "true_german": worked_examples.true_german,
    "robbed_kong": worked_examples.robbed_kong,
    "exposed_kong": worked_examples.exposed_kong,
    "follow_penalty": worked_examples.follow_penalty,
    "draw_penalty": worked_examples.draw_penalty,
}
"""For each rule that changes a sum. An example depends on no other rule, so it is true at any table."""


def _choice(name: str, words: dict[str, Any]) -> RuleChoice:
    rules = HouseRules.from_dict({name: words["value"]})
    example = EXAMPLES[name](rules) if name in EXAMPLES else None
    return RuleChoice.model_validate({"badge": words["label"], "example": example} | words)


@cache
def house_rules() -> list[HouseRule]:
    return [
        HouseRule.model_validate(words | {"id": name, "choices": [_choice(name, each) for each in words["choices"]]})
        for name, words in read_source("house_rules").items()
    ]
