"""The coach's sentences are read back, and each fact in them is put to the engine."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from nanchang.bots.coach import advise
from nanchang.bots.master import master
from nanchang.game.actions import WIN
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.foresight import hand_after
from nanchang.game.scoring import judge_win
from nanchang.game.shapes import Concealed, is_jing_wait, makes, on_jing_wait
from nanchang.game.tiles import BY_NAME, NEXT, TILES
from nanchang.game.wins import Occasion, Win
from tests.bots.positions import played_views, view_of

SUPPLY = r"(.+? \(\d+ unseen\))"
SHAPE_WORDS = {
    "seven pairs": "seven_pairs",
    "all pungs": "all_pungs",
    "scattered": "scattered",
    "seven stars": "seven_stars",
}


@pytest.fixture(scope="module")
def advice():
    return [(view, advise(view)) for view, _ in played_views("master", 25, 6)]


def pattern_of(words):
    shape = next((shape for name, shape in SHAPE_WORDS.items() if name in words), "plain")
    return shape, ("german",) * ("German" in words) + ("jing_wait",) * ("jing wait" in words)


def check_supply(view, words, tiles):
    unseen = view.unseen()
    left = {tile for tile in tiles if unseen[tile]}
    assert words.endswith(f"({sum(unseen[tile] for tile in left)} unseen)")
    if words.startswith("any of"):
        assert words.startswith(f"any of {len(left)} kinds")
    else:
        jing = {tile for tile in (view.jing, NEXT[view.jing]) if unseen[tile] and "a jing" in words}
        assert {BY_NAME[word] for word in words.split() if word in BY_NAME} | jing == left


def waits_for(goal, counts, melds, jing):
    (shape, extras), before = goal, Concealed.of(counts, jing)
    if extras == ("jing_wait",):
        return is_jing_wait(shape, before, melds)
    hands = (before.with_drawn(tile, jing) for tile in TILES)
    return any(makes(shape, hand.at_face_value() if extras else hand, melds) for hand in hands)


def readying(goal, counts, melds, jing):
    def swapped(drawn, dropped):
        return [count + (tile == drawn) - (tile == dropped) for tile, count in enumerate(counts)]

    held = [tile for tile in TILES if counts[tile]]
    return [t for t in TILES if counts[t] < 4 and any(waits_for(goal, swapped(t, d), melds, jing) for d in held)]


def check_fact(view, counts, melds, discard, way, fact, thorough):
    """Returns the kind of fact, or None for the few that have no figure to check here."""
    giver = min(view.rules.seats_after(view.seat), key=lambda seat: seat == view.dealer)
    occasions = Occasion(way, view.seat, view.dealer), Occasion("discard", view.seat, view.dealer, giver)

    def wins():
        """Each tile's win by a draw; or if that is barred, by a discard."""
        found = {}
        for occasion, tile in product(reversed(occasions), TILES):
            win = judge_win(counts, melds, tile, view.jing, occasion, view.rules, view.boost(view.seat, discard))
            if isinstance(win, Win) and view.unseen()[tile]:
                found[tile] = win
        return [found[tile] for tile in sorted(found)]

    if found := re.fullmatch(rf"(\d) from ready \(.+?\), helped by {SUPPLY}", fact):
        assert int(found[1]) == distance(counts, view.jing, len(melds))
        check_supply(view, found[2], useful_tiles(counts, view.jing, len(melds)))
        assert ("no jing" in fact) == (not Concealed.of(counts, view.jing).wilds)
        return "distance"
    if found := re.fullmatch(rf"(?:waits on )?{SUPPLY},? [\w -]*pays? (\d+) \((.+)\)", fact):
        claimed = int(found[2]), pattern_of(found[3])
        check_supply(view, found[1], [win.tile for win in wins() if (win.gain, win.pattern) == claimed])
        return "wait"
    if found := re.fullmatch(r"a jing wait, so any draw wins: .+ pays (\d+)", fact):
        assert on_jing_wait(Concealed.of(counts, view.jing), melds)
        assert min(win.gain for win in wins()) == int(found[1])
        return "jing wait"
    if found := re.fullmatch(r"(?:lets go a win that|.+,) pays (\d+)", fact):
        assert view.win.gain == int(found[1])
        return "win"
    if thorough and (found := re.fullmatch(rf"drawing {SUPPLY} readies it for (.+)", fact)):
        check_supply(view, found[1], readying(pattern_of(found[2]), counts, melds, view.jing))
        return "plan"
    return None


def test_the_facts_in_reasons_are_the_engines(advice):
    checked = Counter()
    for view, advices in advice:
        for each in advices:
            move, _, facts = each.reason.en.partition(": ")
            counts, melds = hand_after(view, each.action)
            discard = BY_NAME[move.split()[-1]] if "discard" in move.lower() else None
            if "then discard" in move:
                counts[discard] -= 1
            way = "kong_draw" if each.action.verb == "kong" else "first_draw" if "first-draw" in facts else "self_draw"
            for fact in facts.split("; "):
                checked[check_fact(view, counts, melds, discard, way, fact, checked["plan"] < 20)] += 1
    assert all(checked[kind] >= 10 for kind in ("distance", "wait", "jing wait", "win", "plan")), checked


def test_both_languages_give_the_same_figures(advice):
    for _, advices in advice:
        for each in advices:
            assert re.findall(r"\d+", each.reason.zh) == re.findall(r"\d+", each.reason.en)
            assert not re.search("[A-Za-z]", each.reason.zh)


def test_advice_starts_with_the_masters_move_and_never_hides_a_win(advice):
    for view, advices in advice:
        actions, values = [each.action for each in advices], [each.value for each in advices]
        assert actions[0] == master(view)
        assert values == sorted(values, reverse=True)
        assert len(set(actions)) == len(actions) <= 3
        assert (WIN in actions) == (WIN in view.legal)


def test_a_seat_with_nothing_to_decide_gets_no_advice():
    assert advise(replace(view_of("134m456p789sESWC C", "8m"), legal=())) == []


def test_a_chow_for_a_jing_wait_is_explained():
    best = advise(view_of("23m456p789sESW9pC", "9p", offer="4m"))[0]
    assert best.reason.zh.startswith("吃2万 3万 4万，再打红中：放弃现在胡的 6 分；精吊，摸什么都胡，自摸 31 分")
    assert best.reason.en.startswith("Chow 2m 3m 4m, then discard C: lets go a win that pays 6; a jing wait")


def test_a_kong_is_explained_with_its_payment():
    best = advise(view_of("555m456p789s23sCC 5m", "9p"))[0]
    assert best.reason.zh.startswith("杠5万：收 6 分，补一张牌；听1条 4条（8 张未见），德国杠开 47 分")
