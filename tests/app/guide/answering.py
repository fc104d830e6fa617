"""Somebody who knows his table's rules, and answers 帮我选 by what each scene pays there."""

from nanchang.app.guide.outcomes import outcome
from nanchang.app.guide.scenes import scenes_of


def true_answer(question_id, rules):
    rule, number = question_id.split(".")
    return outcome(scenes_of(rule)[int(number)], rules)
