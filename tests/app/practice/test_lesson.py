import re
from random import Random

import pytest

from nanchang import HouseRules
from nanchang.app.practice.lesson import LEARNER, lesson
from tests.game.positions import any_rules


@pytest.mark.parametrize("seed", range(40))
def test_it_teaches_the_same_things_and_ends_in_a_win_under_any_house_rules(seed):
    rules = any_rules(Random(seed)) if seed else HouseRules()
    taught = lesson(rules)
    win, steps = taught.settlement.win, taught.steps
    assert (win.seat, win.way) == (LEARNER, "self_draw")
    assert ("3s", "5m") in [placed for group in win.groups for placed in group] or not rules.wild_plain_on_draw
    assert taught.settlement.hands[LEARNER].melds == [["1p"] * 4, ["E", "S", "W"]]
    assert sum(bool(step.focus == "waits" and taught.frames[step.frame].hand.waits) for step in steps) == 1

    for step in steps:
        hand = taught.frames[step.frame].hand
        assert {*step.lit} <= {*hand.tiles, hand.drawn}
        assert step.wants != "act" or step.answer in [each.action for each in hand.options]
        assert bool(step.if_wrong) == (step.wants in ("find", "pick", "act"))
    # The table never offers something that the guide passes over.
    asked = {step.frame for step in steps if step.wants == "act"}
    assert {at for at, frame in enumerate(taught.frames) if frame.hand.options} == asked
    assert (
        f"The +{taught.settlement.points[LEARNER]} at" in next(step for step in steps if step.focus == "total").words.en
    )
    assert {"pung", "kong", "chow", "win"} <= {step.answer.split()[0] for step in steps if step.wants == "act"}
    added = next(step.words.en for step in steps if "adds up" in step.words.en).replace("−", "-")
    *parts, total = map(int, re.findall(r"[+-]\d+", added))
    assert sum(parts) == total == taught.settlement.points[LEARNER] and len(parts) >= 3


def test_a_step_is_one_sentence_and_the_short_way_still_makes_every_move():
    steps = lesson(HouseRules()).steps
    assert all(len(re.findall("。", step.words.zh)) <= 1 and len(step.words.zh) < 45 for step in steps)
    assert {step.wants for step in steps if step.basic} == {"read"}
