import pytest

from nanchang import score
from nanchang.game.errors import InputError
from tests.game.wins import GERMAN, won

SELF_DRAW = {"tiles": GERMAN, "tile": "4m", "jing": "C", "by": "self_draw", "winner": 1, "dealer": 0}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tiles": GERMAN + "4m"}, r"needs 13, and has 14 \(without the winning tile\)"),
        ({"tiles": "4444m456p123789s"}, "fifth copy of 4m"),
        ({"tiles": "444m5m456p123789s", "jing": "4m"}, "one is turned up"),
        ({"by": "luck"}, "unknown way to win 'luck'"),
        ({"winner": 4}, "the winner must be a seat"),
        ({"dealer": True}, "the dealer must be a seat"),
        ({"by": "discard"}, "needs the seat that gave the tile"),
        ({"by": "discard", "giver": 1}, "own seat"),
        ({"by": "discard", "giver": "2"}, "must be a seat"),
        ({"giver": 2}, "comes from no other seat"),
        ({"by": "heavenly"}, "dealer's alone"),
        ({"by": "first_draw", "winner": 0}, "cannot be the dealer's"),
        ({"by": "earthly", "giver": 2}, "must come from the dealer"),
        ({"by": "earthly", "tiles": "23m45699p123s", "melds": ["EEE"]}, "cannot have melds"),
        ({"by": "robbed_kong", "giver": 2, "tiles": "1122m3344p5566sE", "tile": "E"}, "all four E"),
        ({"by": "robbed_kong", "giver": 2, "jing": "4m"}, "all four 4m"),
        ({"by": "kong_draw"}, "needs a kong"),
        ({"by": "kong_draw", "tiles": "23m45699p123s[EEE]"}, "needs a kong"),
    ],
)
def test_a_win_that_cannot_happen_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        score(**SELF_DRAW | change)


def test_a_self_draw_may_name_the_winner_as_its_giver():
    assert score(**SELF_DRAW, giver=1) == score(**SELF_DRAW)


def test_the_owner_of_a_robbed_kong_of_jing_owns_jing():
    assert won(GERMAN, "4m", "robbed_kong", jing="3m", others_own_jing=False).patterns == ["plain", "german"]


def test_a_bracketed_meld_is_scored_as_a_meld():
    win = won("[123m]123m445566p7s", "7s")
    assert (win.patterns, win.points[1]) == (["plain", "german"], 31)
