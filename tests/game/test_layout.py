from itertools import pairwise
from random import Random

import pytest

from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.game.actions import Meld
from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.layout import lay_out
from nanchang.game.scoring import judge_win
from nanchang.game.tiles import HONOURS, NAMES, NEXT, RUNS, count_tiles
from nanchang.game.wins import Occasion
from tests.game.hands import near_hand
from tests.game.wins import JING_WAIT, PLAIN

SELF_DRAW, DISCARD = Occasion("self_draw", 1, 0), Occasion("discard", 1, 0, 2)


@pytest.mark.parametrize(
    ("tiles", "tile", "shown"),
    [
        (PLAIN, "4m", "2m 3m 4m | 4p 5p 6p | 1s C=2s 3s | 7s 8s 9s | 9p 9p"),
        (JING_WAIT, "E", "1m 2m 3m | 4p 5p 6p | 1s 2s 3s | 7s 8s 9s | C=E E"),
        ("23m45699p789sCFP", "4m", "2m 3m 4m | 4p 5p 6p | 7s 8s 9s | C F P | 9p 9p"),
        ("1144m2277p338sCE", "E", "1m 1m | 4m 4m | 2p 2p | 7p 7p | 3s 3s | 8s C=8s | E E"),
    ],
)
def test_a_win_is_laid_out_in_its_sets(tiles, tile, shown):
    counts, jing = count_tiles(parse_tiles(tiles)), parse_tile("C")
    groups = lay_out(counts, jing, judge_win(counts, (), parse_tile(tile), jing, SELF_DRAW, DEFAULT_RULES))
    names = ((NAMES[a] if a == b else f"{NAMES[a]}={NAMES[b]}" for a, b in group) for group in groups)
    assert " | ".join(map(" ".join, names)) == shown


def is_shape(shape, groups, melds):
    if shape in ("scattered", "seven_stars"):
        tiles = sorted(tile for group in groups for tile in group)
        close = any(a // 9 == b // 9 and b - a < (1 if a in HONOURS else 3) for a, b in pairwise(tiles))
        return not close and (shape == "scattered" or set(HONOURS) <= set(tiles))
    sizes = [2] * 7 if shape == "seven_pairs" else [3] * (4 - melds) + [2]
    whole = all(len(set(group)) == 1 or (shape == "plain" and group in RUNS) for group in groups)
    return whole and [len(group) for group in groups] == sizes


@pytest.mark.parametrize("occasion", [SELF_DRAW, DISCARD])
def test_every_layout_is_the_scored_shape_made_of_the_held_tiles(occasion):
    random, shapes = Random(3), set()
    for _ in range(1500):
        melds = [Meld((0, 0, 0))] * random.choice([0, 0, 0, 1, 4])
        (tile, *held), jing = near_hand(random, melds=len(melds))
        win = judge_win(count_tiles(held), melds, tile, jing, occasion, DEFAULT_RULES)
        if win is None:
            assert occasion is DISCARD and tile in (jing, NEXT[jing])
            continue
        shape, extras = win.pattern
        groups = lay_out(count_tiles(held), jing, win)
        placed = [each for group in groups for each in group]
        assert sorted(each.tile for each in placed) == sorted([tile, *held])
        assert is_shape(shape, [tuple(each.stands_for for each in group) for group in groups], len(melds))
        wilds = {each.tile for each in placed if each.tile != each.stands_for}
        assert wilds <= (set() if "german" in extras else {jing, NEXT[jing]})
        assert occasion is SELF_DRAW or (tile, tile) in placed
        assert shape != "seven_stars" or all((honour, honour) in placed for honour in HONOURS)
        shapes.add(shape)
    assert len(shapes) == 5
