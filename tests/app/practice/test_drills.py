"""Every question is checked against the rules' own judge, and not against the code that made it."""

import re
from collections import Counter
from random import Random

import pytest

from nanchang import advise
from nanchang.app.practice.drills import drill_question, drill_spot
from nanchang.app.practice.messages.questions import HARDEST, Drill
from nanchang.app.practice.move_questions import mistake_question
from nanchang.bots.review import review
from nanchang.game.actions import WIN, Meld, parse_action
from nanchang.game.distance import distance
from nanchang.game.errors import InputError
from nanchang.game.foresight import hand_after
from nanchang.game.tiles import BY_NAME, NAMES, TILES, count_tiles
from tests.game.positions import any_rules
from tests.server.past import played

LEVELS = range(1, HARDEST + 1)


def drills(kind, each=2):
    """At each level, under the default rules and under any."""
    for level in LEVELS:
        for seed in range(each):
            rules = any_rules(Random(f"{kind} {level} {seed}")).to_dict() if seed % 2 else {}
            yield Drill(kind=kind, level=level, seed=100 * level + seed, rules=rules)


def nearer(counts, jing, melds):
    """The kinds whose draw lowers the distance, found by trying each."""

    def with_one(tile):
        return distance(bytearray(count + (each == tile) for each, count in enumerate(counts)), jing, melds)

    return [tile for tile in TILES if counts[tile] < 4 and with_one(tile) < distance(counts, jing, melds)]


@pytest.mark.parametrize("drill", [*drills("discard")], ids=lambda drill: str(drill.seed))
def test_a_discard_is_asked_only_if_the_right_ones_lead_by_more_than_the_margin(drill):
    (_, verdict), question = drill_spot(drill), drill_question(drill)
    right = [move.cost for move in question.moves if move.right]
    wrong = [move for move in question.moves if not move.right]
    assert 1 <= len(right) <= 2 and right[-1] <= verdict.margin + 0.1
    assert wrong[0].cost - right[-1] > verdict.margin - 0.1
    advice = {str(each.action): each.reason.zh for each in advise(verdict.view)}
    assert all(advice[move.action].endswith(move.sentence.zh) for move in question.moves)
    assert not any("都可以" in move.upshot.zh for move in wrong)
    assert sorted(move.action for move in question.moves) == sorted(each.action for each in question.hand.options)

    view, unseen = verdict.view, verdict.view.unseen()
    for move in question.moves:
        counts, melds = hand_after(view, parse_action(move.action))
        expected = {NAMES[tile]: unseen[tile] for tile in nearer(counts, view.jing, len(melds)) if unseen[tile]}
        if distance(counts, view.jing, len(melds)):
            assert dict(move.draws) == expected
        else:
            shown = {tile: left for group in move.waits for tile, left in group.tiles}
            assert shown.items() <= expected.items() if drill.rules else shown == expected


def test_the_higher_levels_ask_more_than_speed():
    def by_speed_alone(level, seed):
        moves = drill_question(Drill(kind="discard", level=level, seed=seed)).moves
        return all(move.upshot.en.endswith(("is faster", "keeps the jing")) for move in moves if not move.right)

    assert all(by_speed_alone(level, seed) for level in (1, 2) for seed in range(3))
    assert not any(by_speed_alone(level, seed) for level in (3, 4) for seed in range(3))


@pytest.mark.slow
def test_neither_winning_nor_waiting_is_the_safe_guess():
    answers = Counter()
    for drill in drills("win", 4):
        _, verdict = drill_spot(drill)
        best, other = (question := drill_question(drill)).moves
        assert best.right and not other.right
        assert verdict.options[0].value - verdict.options[1].value > verdict.margin
        assert WIN in verdict.view.legal and {best.verb, other.verb} > {"win"}
        assert f"a sure {question.hand.win.gain} now" in other.sentence.en and "% chance of about" in other.sentence.en
        answers[best.verb == "win"] += 1
    assert min(answers[True], answers[False]) >= 5


@pytest.mark.parametrize("drill", [*drills("waits", 4)], ids=lambda drill: str(drill.seed))
def test_the_waits_are_all_the_tiles_that_complete_the_hand(drill):
    question = drill_question(drill)
    counts, jing = count_tiles(BY_NAME[tile] for tile in question.tiles), BY_NAME[question.jing[0]]
    melds = [Meld(tuple(BY_NAME[tile] for tile in meld)) for meld in question.melds]
    assert distance(counts, jing, len(melds)) == 0
    completing = {NAMES[tile] for tile in nearer(counts, jing, len(melds))} - set(question.jing)
    assert {wait.win.tile for wait in question.waits} == completing
    for wait in question.waits:
        held = [*question.tiles, *(tile for meld in question.melds for tile in meld)]
        assert wait.left == 4 - held.count(wait.win.tile) > 0
        assert sorted(tile for group in wait.win.groups for tile, _ in group) == sorted(
            [*question.tiles, wait.win.tile]
        )
    assert bool(question.thrown) == drill.rules["must_throw_jing"] if drill.rules else not question.thrown
    assert question.jing_wait == (len(completing) == 32)


@pytest.mark.parametrize("drill", [*drills("safe")], ids=lambda drill: str(drill.seed))
def test_one_of_three_discards_is_clearly_the_safest(drill):
    question = drill_question(drill)
    safe, *others = question.moves
    assert [move.right for move in question.moves] == [True, False, False]
    assert {move.action for move in question.moves} <= {each.action for each in question.hand.options}
    for move in others:
        low, high = map(int, re.findall(r"(\d+)%", move.sentence.en))
        assert move.upshot.zh == f"{safe.name.zh}更安全" and high >= max(low + 1, 1.3 * low)


def test_the_sum_is_one_of_four_choices_and_may_be_in_any_place():
    places, asked = set(), set()
    for drill in drills("score", 8):
        question = drill_question(drill)
        paid = {each.reason: each.points[question.seat] for each in question.settlement.accounts}
        total = question.settlement.points[question.seat]
        assert question.answer == paid.get(question.asked, total)
        assert question.given + paid["win"] + paid["upper_jing"] == total
        assert len(set(question.choices)) == 4 and all(
            each % drill.rules.get("stake", 1) == 0 for each in question.choices
        )
        places.add(question.choices.index(question.answer))
        asked.add((drill.level, question.asked))
    assert places == {0, 1, 2, 3}
    assert asked >= {(1, "win"), (2, "win"), (3, "upper_jing"), (4, "upper_jing"), (5, "deal")}


def test_a_question_shows_no_other_hand():
    assert set(drill_question(Drill(kind="discard", level=1, seed=0)).model_dump()["deal"]["seats"][0]) == {
        "concealed",
        "melds",
        "fed",
        "discards",
    }


def test_a_mistake_comes_back_as_it_was_met():
    record = played(15, careless=[2])
    mistake = review(record, 2)[0]
    question = mistake_question(record, mistake.index)
    assert question.moves[0].action == str(mistake.best.action)
    assert not next(move for move in question.moves if move.action == question.played).right
    with pytest.raises(InputError, match="no such move"):
        mistake_question(record, len(record.actions))
