"""The house rules under players' own names, each choice with its worked example."""

from collections.abc import Callable
from functools import cache
from typing import Any

from nanchang.game.errors import Text
from nanchang.game.house_rules import HouseRules
from nanchang.server.guide import sums
from nanchang.server.guide.source import read_source
from nanchang.server.messages.house_rules import HouseRule, RuleChoice

EXAMPLES: dict[str, Callable[[HouseRules], Text]] = {
    "lower_jing": sums.lower_jing,
    "look_back": sums.look_back,
    "discarded_jing_counts": sums.discarded_jing_counts,
    "overlord": sums.overlord,
    "feeder_pays": sums.feeder_pays,
    "all_pungs": sums.all_pungs,
    "jing_wait_bonus": sums.jing_wait_bonus,
    "german_pairs_double": sums.german_pairs_double,
    "true_german": sums.true_german,
    "robbed_kong": sums.robbed_kong,
    "exposed_kong": sums.exposed_kong,
    "follow_penalty": sums.follow_penalty,
    "draw_penalty": sums.draw_penalty,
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
