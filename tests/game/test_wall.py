from dataclasses import replace
from random import Random

import pytest

from nanchang.formats.notation import parse_tile
from nanchang.game.deal import Deal
from nanchang.game.errors import InputError
from nanchang.game.tiles import NAMES, NEXT, list_tiles
from nanchang.game.wall import Setup

SETUP = Setup.shuffled(Random(1))


@pytest.mark.parametrize(("dealer", "first", "thrower"), [(0, (1, 1), 1), (2, (3, 4), 0), (1, (6, 6), 0)])
def test_the_first_throw_names_the_second_thrower(dealer, first, thrower):
    assert replace(SETUP, dealer=dealer, dice=(first, (1, 1), (1, 1))).second_thrower == thrower


@pytest.mark.parametrize(("throw", "place"), [((1, 1), 132), ((3, 4), 122), ((6, 6), 112)])
def test_the_third_throw_turns_a_stack_of_the_reserve(throw, place):
    setup = replace(SETUP, dice=((1, 1), (1, 1), throw))
    assert (setup.jing, setup.lower) == SETUP.wall[place : place + 2]


def test_the_second_jing_wraps_within_its_family():
    following = {name: NAMES[NEXT[parse_tile(name)]] for name in ("1m", "9m", "9p", "9s", "E", "N", "C", "P")}
    assert following == {"1m": "2m", "9m": "1m", "9p": "1p", "9s": "1s", "E": "S", "N": "E", "C": "F", "P": "C"}


def test_tiles_are_dealt_in_fours_from_the_dealer():
    deal, wall = Deal(replace(SETUP, dealer=3)), SETUP.wall
    assert list_tiles(deal.hands[3].counts) == tuple(
        sorted((*wall[:4], *wall[16:20], *wall[32:36], wall[48], wall[52]))
    )
    assert list_tiles(deal.hands[0].counts) == tuple(sorted((*wall[4:8], *wall[20:24], *wall[36:40], wall[49])))
    assert (deal.turn, deal.live_tiles) == (3, 49)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"wall": SETUP.wall[1:]}, "135 tiles"),
        ({"wall": (0,) * 136}, "136 of 1m"),
        ({"dice": ((1, 7), (1, 1), (1, 1))}, "dice"),
        ({"dice": ((1, 1), (1, 1))}, "dice"),
        ({"dealer": 4}, "dealer"),
    ],
)
def test_an_impossible_setup_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        replace(SETUP, **change)
