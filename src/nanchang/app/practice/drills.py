"""A question for a drill. It follows from its seed alone, and so is the same wherever it is made."""

from functools import partial
from random import Random

from nanchang.app.practice.messages.questions import HARDEST, Drill, MoveQuestion, ScoreQuestion, WaitsQuestion
from nanchang.app.practice.move_questions import Spot, discard_spots, win_spots
from nanchang.app.practice.safety_questions import safety_questions
from nanchang.app.practice.score_questions import score_questions
from nanchang.app.practice.search import search
from nanchang.app.practice.wait_questions import wait_questions
from nanchang.game.house_rules import HouseRules


def drill_spot(drill: Drill) -> Spot:
    """The position of a question of judgement."""
    random, rules = Random(drill.seed), HouseRules.from_dict(drill.rules)
    if drill.kind == "win":
        return search(partial(win_spots, waiting=random.random() < 0.5), drill.level, rules, random)
    return search(partial(discard_spots, with_jing=drill.level == HARDEST), drill.level, rules, random)


def drill_question(drill: Drill) -> MoveQuestion | WaitsQuestion | ScoreQuestion:
    terms = drill.level, HouseRules.from_dict(drill.rules), Random(drill.seed)
    match drill.kind:
        case "waits":
            return search(wait_questions, *terms)
        case "score":
            return search(score_questions, *terms)
        case "safe":
            return search(safety_questions, *terms)
        case "discard" | "win":
            return drill_spot(drill).question(drill.kind)
