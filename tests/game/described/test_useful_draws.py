import pytest

from nanchang import analyse
from nanchang.formats.notation import parse_tile
from nanchang.formats.positions import read_position
from nanchang.game.described.payouts import payouts
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import NAMES, format_tiles
from tests.game.wins import GERMAN, JING_WAIT, PLAIN


def test_waits_are_counted_less_the_hand_the_melds_and_the_turned_tile():
    analysis = analyse("23m789sESWCC", melds=["111m"], jing="9p")
    assert {NAMES[tile]: unseen for tile, unseen in analysis.useful} == {"1m": 1, "4m": 4, "1p": 4, "9p": 3}
    assert (analysis.distance, format_tiles(analysis.waits), analysis.discards) == (0, "14m19p", ())


def test_a_hand_that_is_not_ready_has_useful_tiles_and_no_waits():
    analysis = analyse("23m99p46sE", melds=["111p", "789s"], jing="C")
    assert (analysis.distance, analysis.waits) == (1, ())
    assert format_tiles(each.tile for each in analysis.useful) == "14m5sCF"


def test_discards_come_best_first():
    discards = analyse("235m99p", melds=["111p", "789s", "EEE"], jing="C").discards
    ranked = [(NAMES[each.tile], each.distance, each.unseen) for each in discards]
    assert ranked[:2] == [("5m", 0, 15), ("2m", 0, 11)]
    assert [distance for _, distance, _ in ranked[2:]] == [1, 1]


def test_of_two_equal_discards_the_jing_is_kept():
    discards = analyse("1m9m", melds=["111p", "789s", "EEE", "WWW"], jing="1m").discards
    assert NAMES[discards[0].tile] == "9m"


@pytest.mark.parametrize(
    ("tiles", "melds", "jing", "cause"),
    [
        ("123m", [], "C", "needs 13 or 14, and has 3"),
        (GERMAN, ["EEE"], "C", "with 1 melded, the hand needs 10 or 11, and has 13"),
        ("E", ["111m"] * 5, "C", "5 melds"),
        ("11m456p789sEE", ["111m"], "C", "fifth copy of 1m"),
        ("1111m456p789sEEW", [], "1m", "one is turned up"),
        ("11m456p789sEE", ["124p"], "C", "'124p' is not a run"),
        ("11m456p789sEE", ["ESWN"], "C", "not a run"),
        ("11m456p789sEE", ["22p"], "C", "not a run"),
        ("11m456p789sEE", "222p", "C", "must be a list"),
        (GERMAN, [], "CF", "one tile"),
        ([34], [], "C", "34 is not a tile"),
    ],
)
def test_a_hand_that_cannot_exist_is_refused(tiles, melds, jing, cause):
    with pytest.raises(InputError, match=cause):
        analyse(tiles, melds=melds, jing=jing)


def gains(tiles, tile, *, melds=(), as_dealer=False, **rules):
    found = payouts(read_position(tiles, melds, "C", HouseRules(**rules)), parse_tile(tile), as_dealer=as_dealer)
    return [(occasion.way, getattr(verdict, "gain", verdict)) for occasion, verdict in found]


def test_each_way_of_winning_has_its_payment():
    assert gains(GERMAN, "4m") == [
        ("self_draw", 31),
        ("discard", 15),
        ("discard", 17),
        ("robbed_kong", 19),
        ("robbed_kong", 25),
    ]
    assert gains(GERMAN, "4m", as_dealer=True) == [("self_draw", 39), ("discard", 21), ("robbed_kong", 29)]


def test_only_the_ways_that_can_happen_are_listed():
    assert dict(gains(GERMAN, "C")).keys() == {"self_draw"}
    assert "robbed_kong" not in dict(gains(JING_WAIT, "1m"))
    assert "kong_draw" in dict(gains("23m45699p123s", "4m", melds=["EEE"]))
    assert "kong_draw" in dict(gains("23m45699p123sEEE", "4m"))
    assert "kong_draw" not in dict(gains("1112m456p123789s", "3m"))


def test_a_barred_way_names_its_house_rule():
    assert ("discard", "wild_plain_on_discard") in gains(PLAIN, "4m", wild_plain_on_discard=False)


def test_a_bracketed_meld_is_not_regrouped():
    assert format_tiles(analyse("[111m]23m456p789sEE", jing="C").waits) == "14mCF"
    assert analyse("[111m]23m789sEE", melds=["碰五筒"], jing="C") == analyse(
        "23m789sEE", melds=["111m", "555p"], jing="C"
    )


def test_a_fifth_copy_is_a_wait_that_pays_nothing():
    assert gains("123456789m1111p", "1p") == []


def test_a_kong_draw_is_priced_on_the_hand_that_the_kong_leaves():
    # As it stands the hand makes seven pairs, which no hand with a kong can.
    found = dict(gains("111m2233p5566sCF", "1p"))
    assert (found["self_draw"], found["kong_draw"]) == (47, 16)
    assert "kong_draw" not in dict(gains("23m45699p123s", "4m", melds=["444m"]))
