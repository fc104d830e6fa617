import pytest

from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.reckoning import reckon
from nanchang.app.views.settlement import Player, settle
from nanchang.formats.notation import parse_tiles
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.tiles import tile_names
from tests.app.pad.played import PLAYERS, entry_of, evening

MAIN, SECOND = "upper_jing.main", "upper_jing.second"
ORDINARY = {"dealer": 0, "winner": 1, "way": "self_draw", "jing": {MAIN: [1, 1, 0, 0]}}
DISCARD = {"way": "discard", "giver": 2}
DRAWN = {"winner": None, "way": None, "drawn": True, "jing": {}}
SONG = {"rules": {"lower_jing": "song"}}


def reckoned(**changes):
    return reckon(DealEntry(**ORDINARY | changes), PLAYERS)


def paid(reason, **changes):
    return [account.points for account in reckoned(**changes).accounts if account.reason == reason]


def hand(tiles, tile, melds=(), jing="9s"):
    melds = [tile_names(parse_tiles(meld)) for meld in melds]
    return {"jing": jing, "tiles": tile_names(parse_tiles(tiles)), "melds": melds, "tile": tile}


def lines(accounts):
    return sorted((each.reason, line.model_dump_json()) for each in accounts for line in each.lines)


@pytest.mark.parametrize("tapped", [False, True])
def test_played_deals_get_the_lines_of_a_live_table(tapped):
    for seed in range(40):
        for deal in evening(seed, 5):
            names = PLAYERS[: deal.rules.players]
            reckoning = reckon(DealEntry(**entry_of(deal, tapped=tapped)), names)
            assert lines(reckoning.accounts) == lines(settle(deal, [Player(name=name) for name in names]).accounts)
            assert (reckoning.points, reckoning.next_dealer) == (deal.points, deal.next_dealer)
            assert reckoning.next_level == deal.following.level


@pytest.mark.parametrize(
    ("changes", "points"),
    [
        ({}, [-4, 8, -2, -2]),
        (DISCARD, [-2, 5, -2, -1]),
        ({"way": "kong_draw", "kongs": {"hand_kong": [0, 1, 0, 0]}}, [-8, 16, -4, -4]),
        ({"way": "robbed_kong", "giver": 2}, [-2, 7, -4, -1]),
        ({"way": "robbed_kong", "giver": 2, "rules": {"robbed_kong": "pays_all"}}, [0, 8, -8, 0]),
        ({"way": "robbed_kong", "giver": 2, "shape": "seven_pairs"}, [-4, 14, -8, -2]),
        ({"way": "heavenly", "winner": 0}, [60, -20, -20, -20]),
        ({"way": "heavenly", "winner": 0, "extras": ["jing_wait"]}, [120, -40, -40, -40]),
        ({"way": "earthly"}, [-20, 60, -20, -20]),
        ({"way": "earthly", "extras": ["jing_wait"], "rules": {"jing_wait_on_discard": False}}, [-40, 120, -40, -40]),
        ({"way": "first_draw", "kongs": {"exposed_kong": [0, 0, 1, 0]}}, [-40, 120, -40, -40]),
        ({"extras": ["german", "jing_wait"]}, [-21, 47, -13, -13]),
        ({"extras": ["true_german"], "jing": {MAIN: [0, 1, 0, 0]}}, [-21, 47, -13, -13]),
    ],
)
def test_wins(changes, points):
    assert paid("win", **changes) == [points]


@pytest.mark.parametrize(
    ("changes", "patterns"),
    [
        ({"jing": {MAIN: [1, 0, 0, 0]}}, ["plain", "german"]),
        ({"jing": {}}, ["plain", "true_german"]),
        ({"jing": {MAIN: [0, 1, 0, 0]}, "extras": ["german"]}, ["plain", "true_german"]),
    ],
)
def test_german_follows_from_the_counts_and_is_remarked_on(changes, patterns):
    reckoning = reckoned(**changes)
    assert reckoning.win.patterns == patterns
    assert "German" in reckoning.remark.en


def test_a_winner_who_discarded_a_jing_bars_true_german_only_where_everyone_counts():
    tapped = {"hand": hand("123456789m123p5p", "5p"), "jing": {MAIN: [0, 1, 0, 0]}}
    assert reckoned(**tapped).win.patterns == ["plain", "true_german"]
    assert reckoned(**tapped, rules={"true_german": "everyone"}).win.patterns == ["plain", "german"]


def test_all_four_of_a_kind_that_is_not_turned_up_can_be_owned():
    assert paid("look_back", rules={"look_back": True}, jing={"look_back.main": [4, 0, 0, 0]}) == [[240, -80, -80, -80]]
    assert paid("lower_jing", **SONG, lower_tile="3m", jing={"3p": [1, 1, 1, 1]}) == [[0] * 4] * 3


def test_each_wind_of_a_song_is_entered_once_and_counted_twice():
    counts = paid("lower_jing", **SONG, lower_tile="S", jing={"E": [1, 0, 0, 0]})
    assert counts == [[12, -4, -4, -4], [0] * 4, [0] * 4, [6, -2, -2, -2]]


def test_the_feeder_pays_only_for_a_breakthrough():
    fed = {"rules": {"feeder_pays": "all"}, "feeders": [None, 3, None, None]}
    assert paid("upper_jing", **fed, jing={MAIN: [0, 3, 0, 0]}) == [[0, 108, 0, -108]]
    assert paid("upper_jing", **fed, jing={MAIN: [0, 2, 0, 0]}) == [[-8, 24, -8, -8]]


def test_a_drawn_deal_keeps_its_kongs_and_penalties_and_its_dealer():
    kongs = {"jing_kong": [0, 0, 1, 0], "exposed_kong": [0, 2, 0, 0]}
    drawn = DRAWN | {"rules": {"draw_penalty": 5}, "follow": True, "kongs": kongs, "jing": {SECOND: [0, 0, 4, 0]}}
    assert paid("kong", **drawn) == [[-2, 6, -2, -2], [-2, 6, -2, -2], [-10, -10, 30, -10]]
    assert paid("follow", **drawn) == paid("draw", **drawn) == [[-15, 5, 5, 5]]
    assert reckoned(**drawn).next_dealer == 0


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"jing": {MAIN: [1, 1, 1, 1]}}, "4 of the main upper jing .* one is turned up"),
        ({"jing": {SECOND: [2, 3, 0, 0]}}, "5 of the second upper jing .* only 4 exist"),
        ({"jing": {"lower_jing.main": [4, 0, 0, 0]}}, "main lower jing .* one is turned up"),
        ({"rules": {"look_back": True}, "jing": {"look_back.main": [4, 1, 0, 0]}}, "only 4 exist"),
        (SONG | {"lower_tile": "C", "jing": {"C": [2, 2, 0, 0]}}, "red dragon .* one is turned up"),
        ({"extras": ["true_german"]}, "张三 owns a jing"),
        ({"extras": ["true_german"], "rules": {"true_german": "everyone"}, "jing": {MAIN: [0, 1, 0, 0]}}, "李四 owns"),
        ({"extras": ["jing_wait"], "shape": "scattered"}, "has no jing wait"),
        (DISCARD | {"extras": ["jing_wait"]}, "only when self-drawn"),
        (DISCARD | {"extras": ["jing_wait"], "rules": {"jing_wait_on_discard": False}}, "only by self-draw"),
        (DISCARD | {"rules": {"wild_plain_on_discard": False}}, "cannot win on a discard"),
        (DISCARD | {"giver": 1}, "own discard"),
        ({"way": "heavenly"}, "only the dealer"),
        ({"way": "earthly", "giver": 2}, "dealer's first discard"),
        ({"way": "first_draw", "winner": 0}, "dealer cannot"),
        ({"way": "first_draw", "follow": True}, "before the dealer is followed"),
        ({"way": "earthly", "kongs": {"hand_kong": [0, 0, 1, 0]}}, "before any such kong"),
        ({"way": "robbed_kong", "giver": 2, "shape": "all_pungs", "extras": ["german"]}, "needs a wild"),
        ({"way": "robbed_kong", "giver": 2, "shape": "seven_pairs", "jing": {}}, "needs a wild"),
        ({"way": "robbed_kong", "giver": 2, "hand": hand("1122m3344p5566sE", "E"), "jing": {}}, "all four E"),
        ({"way": "robbed_kong", "giver": 2, "kongs": {"exposed_kong": [0, 0, 4, 0]}}, "stays a pung"),
        ({"shape": "seven_pairs", "kongs": {"hand_kong": [0, 1, 0, 0]}}, "with a kong cannot be Seven pairs"),
        ({"kongs": {"hand_kong": [3, 0, 0, 0], "exposed_kong": [2, 0, 0, 0]}}, "four kongs are the most"),
        ({"kongs": {"jing_kong": [1, 0, 0, 0]}}, "enter 4 in the upper jing of 张三"),
        ({"kongs": {"jing_kong": [1, 1, 0, 0]}}, "one at most"),
        ({"drawn": True}, "not drawn"),
        ({"rules": {"feeder_pays": "all"}, "jing": {MAIN: [0, 3, 0, 0]}, "feeders": [1] * 4}, "own feeder"),
        ({"hand": hand("123456789m123p5p", "7p")}, "do not win"),
        ({"hand": hand("1111m23456m5555p", "5p")}, "fifth copy"),
        ({"hand": hand("123456789m12p99s", "5p")}, "hold 2 main and 0 second"),
        ({"hand": hand("123456789m123p5p", "5p"), "rules": {"discarded_jing_counts": False}}, "hold 0 main"),
        ({"hand": hand("123456789m123p5p", "5p"), "kongs": {"hand_kong": [0, 1, 0, 0]}}, "0 in the tiles, but 1"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(changes, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        reckoned(**changes)
    assert not isinstance(refusal.value, IncompleteError)


@pytest.mark.parametrize(
    ("changes", "wanted"),
    [
        ({"winner": None}, "who won"),
        ({"way": None}, "self-draw, or whose discard"),
        ({"way": "robbed_kong"}, "whose tile"),
        ({"way": "kong_draw"}, "enter the kong"),
        ({"extras": ["jing_wait"], "jing": {}}, "needs a jing"),
        ({"way": "first_draw", "jing": {}}, "needs a jing"),
        (SONG, "Which lower tile"),
        ({"hand": {"jing": "E"}}, "still to be tapped"),
        ({"hand": hand("123456789m5p", "5p", ["EEEE"])}, "enter its kind"),
        (
            {"way": "robbed_kong", "giver": 2, "hand": hand("123456789m55p23s", "1s"), "jing": {SECOND: [0, 1, 0, 0]}},
            "3 second jing",
        ),
    ],
)
def test_a_half_entered_deal_says_what_is_missing(changes, wanted):
    with pytest.raises(IncompleteError, match=wanted):
        reckoned(**changes)


def test_the_winners_jing_follow_the_tapped_tiles_their_jing_and_the_winner():
    def holdings(jing, winner, beyond=(0, 0), counted=(0, 0, 0, 0)):
        tapped = hand("555m66m123p789sES", "W", jing=jing) | {"jing_beyond": beyond}
        return reckoned(winner=winner, hand=tapped, jing={MAIN: list(counted)}).accounts[1].holdings

    nothing = (0, 0)
    assert holdings("5m", 1) == [nothing, (3, 2), nothing, nothing]
    assert holdings("6m", 1) == [nothing, (2, 0), nothing, nothing]
    assert holdings("6m", 2) == [nothing, nothing, (2, 0), nothing]
    assert holdings("6m", 2, beyond=(1, 1)) == [nothing, nothing, (3, 1), nothing]
    assert holdings("6m", 2, counted=(1, 0, 2, 0)) == [(1, 0), nothing, (2, 0), nothing]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": {"players": 3}}, "3 played this deal"),
        ({"level": 2}, "needs the house rule ladder"),
        ({"rules": {"robbed_kong": "off"}, "way": "robbed_kong", "giver": 2}, "no kong can be robbed"),
        ({"rules": {"wild_plain_on_draw": False}}, "only from a jing wait"),
        ({"rules": {"jing_kong": False}, "kongs": {"jing_kong": [1, 0, 0, 0]}}, "counts as any other"),
        ({"rules": {"thrown_jing": True}, "thrown": [4, 0]}, "3 is the most"),
        ({"rules": {"thrown_jing": True}, "thrown": [0, 1]}, "enter it in the upper jing too"),
        ({"adjustment": {"kind": "agreed", "points": [5, -3, 0, 0]}}, r"come to \+2"),
        ({"adjustment": {"kind": "agreed", "points": [0, 0, 0, 0]}}, "no points"),
        ({"adjustment": {"kind": "agreed", "points": [1, -1]}}, "4 played this deal"),
    ],
)
def test_an_entry_that_does_not_fit_its_table_is_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        reckoned(**changes)


@pytest.mark.parametrize(
    ("counts", "rules", "patterns", "remark"),
    [
        ({MAIN: [0, 1, 0, 0], SECOND: [1, 0, 0, 0]}, {}, ["plain", "german"], "threw every jing"),
        ({MAIN: [0, 1, 0, 0]}, {"wild_plain_on_draw": False}, ["plain", "true_german"], "threw every jing"),
        ({MAIN: [1, 1, 0, 0]}, {}, ["plain"], "if nobody claimed"),
        ({MAIN: [0, 2, 0, 0]}, {}, ["plain"], None),
        ({MAIN: [0, 1, 0, 0]}, {"discarded_jing_counts": False}, ["plain"], None),
    ],
)
def test_a_thrown_jing_is_not_taken_for_a_wild_in_the_hand(counts, rules, patterns, remark):
    reckoning = reckoned(rules={"thrown_jing": True} | rules, jing=counts, thrown=[1, 0])
    assert reckoning.win.patterns == patterns
    assert remark in reckoning.remark.en if remark else reckoning.remark is None


def test_a_thrown_jing_cannot_be_waited_on():
    with pytest.raises(IncompleteError, match="a jing wait needs a jing"):
        reckoned(rules={"thrown_jing": True}, jing={MAIN: [0, 1, 0, 0]}, thrown=[1, 0], extras=["jing_wait"])
