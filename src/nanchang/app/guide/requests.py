"""The rules in words."""

from nanchang.app.base.request import request
from nanchang.app.guide.house_rules import house_rules, rule_sets
from nanchang.app.guide.messages import Chapter, ChosenRules, HouseRule, Questioning, Replies, RuleSet
from nanchang.app.guide.questions import question_after
from nanchang.app.guide.rulebook import rulebook
from nanchang.game.house_rules import HouseRules


@request("GET", "/house-rules")
def offered_house_rules() -> list[HouseRule]:
    return house_rules()


@request("GET", "/house-rules/sets")
def named_rule_sets() -> list[RuleSet]:
    return rule_sets()


@request("POST", "/house-rules/questions")
def next_rule_question(body: Replies) -> Questioning:
    return question_after(body.replies)


@request("POST", "/rulebook")
def written_rulebook(body: ChosenRules) -> list[Chapter]:
    return rulebook(HouseRules.from_dict(body.rules))
