"""The network's inputs against the engine."""

from dataclasses import replace

import pytest

from nanchang.bots.master.goals import GERMAN, GOALS, JING_WAIT
from nanchang.bots.master.kinds import kinds_of
from nanchang.bots.master.plain.inputs import wins_by_pay
from nanchang.bots.master.plain.needs import count_needs
from nanchang.bots.master.stakes import DISCARD, KONG_DRAW, SELF_DRAW, point_value, stakes_of
from nanchang.formats.notation import parse_tiles
from nanchang.game.actions import DISCARDS
from nanchang.game.distance import distance, useful_tiles
from nanchang.game.foresight import hand_after
from nanchang.game.jing import tile_points
from nanchang.game.scoring import judge_win
from nanchang.game.shapes import Concealed, is_jing_wait, makes
from nanchang.game.tiles import TILES
from nanchang.game.wins import Occasion, Win
from tests.bots.positions import played_views, view_of


@pytest.fixture(scope="module")
def hands():
    found = []
    rare = [
        ("111m222p333s4455s 9m", "7p"),
        ("111m222p333s444s7p 9m", "7p"),
        ("14m147p14sESWNCF 2m", "9s"),
        ("14m147p14sESWNCF 2m", "C"),
        ("1122m3344p5566sE 9m", "E"),
        ("1111m2222p3333sE 9m", "E"),
    ]
    written = [(view_of(tiles, jing), DISCARDS[parse_tiles(tiles.split()[1])[0]]) for tiles, jing in rare]
    for view, action in [*written, *played_views("greedy", 80, 1), *played_views("novice", 40, 2)]:
        if action.verb == "discard":
            counts, melds = hand_after(view, action)
            needs = count_needs(bytes(counts), any(meld.is_run for meld in melds), view.jing)
            found.append((view, counts, melds, needs))
    return found


def drawable(counts):
    return [tile for tile in TILES if counts[tile] < 4]


def after(needs, tile):
    return [need - (useful >> tile & 1) for need, useful in needs]


def test_the_nearest_shape_gives_the_engines_distance_and_useful_tiles(hands):
    for view, counts, melds, needs in hands:
        least = min(needs[:GERMAN])[0]
        assert least - 1 == distance(counts, view.jing, len(melds))
        useful = [tile for tile in useful_tiles(counts, view.jing, len(melds)) if counts[tile] < 4]
        assert [tile for tile in drawable(counts) if min(after(needs[:GERMAN], tile)) < least] == useful


def test_a_goal_needs_nothing_just_when_the_engine_sees_it_made(hands):
    made = set()
    for view, counts, melds, needs in hands:
        before = Concealed.of(counts, view.jing)
        for tile in drawable(counts) if min(needs)[0] == 1 else ():
            hand = before.with_drawn(tile, view.jing)
            for goal, (shape, extras) in enumerate(GOALS):
                if goal >= JING_WAIT:
                    expected = is_jing_wait(shape, before, melds)
                else:
                    expected = makes(shape, hand.at_face_value() if extras else hand, melds)
                assert (after(needs, tile)[goal] == 0) == expected
                if expected:
                    made.add(goal)
    assert len(made) == len(GOALS)


def test_waits_pay_what_the_engine_pays(hands):
    for view, counts, melds, needs in hands:
        # The stakes are those of a hand that may win. One that owes a throw is shown to the network without its jing.
        view = replace(view, rules=replace(view.rules, must_throw_jing=False))
        stakes, worth = stakes_of(view), point_value(view)
        giver = min(view.rules.seats_after(view.seat), key=lambda seat: seat == view.dealer)
        for tile in drawable(counts) if min(needs)[0] == 1 else ():
            for row, way in ((SELF_DRAW, "self_draw"), (KONG_DRAW, "kong_draw"), (DISCARD, "discard")):
                if row != DISCARD or not tile_points(tile, view.jing):
                    occasion = Occasion(way, view.seat, view.dealer, giver if row == DISCARD else None)
                    win = judge_win(counts, melds, tile, view.jing, occasion, view.rules, view.boost(view.seat))
                    paid = [pays for pays, _ in wins_by_pay(needs, stakes, row, kinds_of([tile]))]
                    gain = pytest.approx(min(win.gain / worth, 400), abs=1) if isinstance(win, Win) else None
                    assert max(filter(None, paid), default=None) == gain
