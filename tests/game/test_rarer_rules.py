"""The rules that few tables play. Seat 0 deals; C and F are the jing, and N lies under the turned C."""

from dataclasses import replace

import pytest

from nanchang import HouseRules, NanchangError, analyse, score
from nanchang.formats.notation import parse_tile
from nanchang.game.actions import parse_action
from nanchang.game.deal import Deal
from nanchang.game.feeding import Feed
from nanchang.game.jing import Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points
from nanchang.game.tiles import NAMES
from nanchang.game.view import seat_view
from nanchang.game.waits import waits_after
from tests.game.positions import TURNED, choices, deal_with, paid, play, rig, run_down
from tests.game.wins import GERMAN, JING_WAIT, PLAIN, won

MAIN = parse_tile("C")


@pytest.mark.parametrize(("players", "live"), [(4, 83), (3, 96), (2, 109)])
def test_with_no_reserve_every_tile_is_drawn_and_the_turned_one_is_a_fourth_main_jing(players, live):
    deal = deal_with(reserve=0, players=players)
    assert (deal.live_tiles, seat_view(deal, 0).unseen()[MAIN]) == (live, 4)
    holdings = run_down(deal).tallies[-1].holdings
    assert deal.undrawn == () and list(map(sum, zip(*holdings, strict=True))) == [4, 4]


def test_with_no_reserve_a_kong_is_made_good_from_the_very_end():
    deal = play(deal_with({1: "5555p"}, replacements="9s", reserve=0), "0 discard, 1 kong 5p")
    assert deal.drawn == deal.setup.wall[135] == parse_tile("9s")


def test_a_fourth_main_jing_can_be_held_waited_on_and_robbed_only_with_no_reserve():
    holding_three = "CCC456p123789s1m"
    assert won(holding_three, "C", reserve=0).patterns == ["plain", "jing_wait"]
    assert won("FP456p123789s11m", "C", "robbed_kong", reserve=0)
    assert dict(analyse(holding_three, jing="C", rules={"reserve": 0}).useful)[MAIN] == 1
    assert analyse("CCCC456p123789s", jing="C", rules={"reserve": 0}).distance == 0
    assert dict(analyse(holding_three, jing="C").useful)[MAIN] == 0
    with pytest.raises(NanchangError, match="one is turned up"):
        won(holding_three, "C")
    with pytest.raises(NanchangError, match="fifth copy"):
        won("FP456p123789s11m", "C", "robbed_kong")


def test_the_bonus_of_ten_is_for_true_german_alone():
    assert won(GERMAN, "4m", others_own_jing=False, true_german_bonus=10).points == [-26, 62, -18, -18]
    assert won(GERMAN, "4m", true_german_bonus=10) == won(GERMAN, "4m")


@pytest.mark.parametrize("by", ["self_draw", "discard", "robbed_kong", "earthly"])
def test_no_way_wins_with_a_jing_until_one_is_thrown(by):
    assert won(PLAIN, "4m", by) and not won(PLAIN, "4m", by, must_throw_jing=True)
    assert won(GERMAN, "4m", by, must_throw_jing=True) == won(GERMAN, "4m", by)


def test_a_winning_tile_that_is_a_jing_is_barred_but_a_melded_one_is_not_and_a_throw_multiplies_nothing():
    assert not won(GERMAN, "C", must_throw_jing=True)
    assert won("23m45699p123s", "4m", melds=["CFP"], must_throw_jing=True)
    occasion = {"jing": "C", "by": "self_draw", "winner": 1, "dealer": 0}
    assert score(PLAIN, "4m", thrown="F", rules={"must_throw_jing": True}, **occasion) == won(PLAIN, "4m")


def test_a_barred_hand_is_told_why_and_shown_the_waits_that_a_throw_would_open():
    deal = play(deal_with({1: PLAIN}, draws="E F E E E 4m", must_throw_jing=True), "0 discard")
    view = seat_view(deal, 1)
    assert (view.barred, view.win, waits_after(view, parse_tile("2m"))) == ("must_throw_jing", None, [])
    assert {"1m", "4m"} <= {NAMES[wait.tile] for wait in waits_after(view, parse_tile("F"))}
    with pytest.raises(NanchangError, match="must discard a jing"):
        deal.act(1, parse_action("win"))
    play(deal, "1 discard F, 2 discard, 3 discard, 0 discard")
    assert (choices(deal, 1), seat_view(deal, 1).barred) == ({"win"}, None)


def test_a_dealt_jing_wait_does_not_win_on_its_first_draw():
    assert choices(play(deal_with({1: JING_WAIT}, draws="E N"), "0 discard"), 1) == {"win"}
    assert choices(play(deal_with({1: JING_WAIT}, draws="E N", must_throw_jing=True), "0 discard"), 1) == set()


def test_a_discarded_jing_is_not_melded_and_whoever_could_have_is_told_but_it_is_won_on():
    hands = {1: "CP", 2: "FFF"}
    assert choices(play(deal_with(hands, draws="F"), "0 discard"), 2) == {"pung F", "kong F"}
    deal = play(deal_with(hands, draws="F", jing_claims=False), "0 discard")
    assert (deal.offer, deal.turn) == (None, 1)
    assert [seat_view(deal, seat).barred for seat in range(4)] == [None, "jing_claims", "jing_claims", None]
    with pytest.raises(NanchangError, match="cannot be chowed, punged or konged"):
        deal.act(2, parse_action("pung F"))
    deal = play(deal_with({2: "FF123m456p789sEE"}, draws="F", jing_claims=False), "0 discard")
    assert (choices(deal, 2), seat_view(deal, 2).barred) == ({"win"}, None)


def scored(deal, reason):
    return [(NAMES[tally.jing], tally.most_points) for tally in deal.tallies if tally.reason == reason]


APART = {0: "147m147p147sESW9s", 1: "258m258p258s9m9pPP", 2: "11122m369p369sPW", 3: "3469m3469p346sES"}


def test_the_mirror_counts_the_dealt_hands_but_pays_only_at_the_end():
    deal = deal_with(APART, draws="7m", mirror="dealt", lower_jing="off", stake=2, ladder="step", level=3)
    assert deal.payments == deal.tallies == []
    run_down(deal)
    # 1m and 2m: 2, 1, 8 and 0 points, of which 8 count as 40.
    assert scored(deal, "mirror") == [("1m", 8)]
    assert paid(deal, "mirror") == [2 * points for points in (-35, -39, 117, -43)]


def test_moonlight_counts_what_each_owns_at_the_end_with_the_real_jing_and_no_feeder():
    deal = deal_with({1: GERMAN, 2: "CC7m"}, draws="C ? ? 4m", mirror="end", feeder_pays="all")
    play(deal, "0 discard, 2 pung C, 2 discard 7m, 3 discard, 0 discard, 1 win")
    assert ("C", 6) in scored(deal, "moonlight") and paid(deal, "upper_jing") == [-108, 0, 108, 0]
    of_jing = [each for each in deal.payments if (each.reason, each.tile) == ("moonlight", MAIN)]
    assert net_points(of_jing, deal.rules) == [-36, -36, 108, -36]


def test_five_lower_tiles_stay_hidden_and_a_repeated_kind_is_paid_again():
    setup = rig({1: GERMAN}, draws="E 4m", lower="9p", lower_jing="around")
    wall = list(setup.wall)
    for place, name in zip((-2, -1, 2, 3), ("9p", "7m", "5s", "S"), strict=True):
        other = next(at for at in (*range(55, TURNED - 2), *range(TURNED + 4, 136)) if wall[at] == parse_tile(name))
        wall[other], wall[TURNED + place] = wall[TURNED + place], wall[other]
    deal = Deal(replace(setup, wall=tuple(wall)))
    assert (seat_view(deal, 1).lower, deal.payments) == (None, [])
    play(deal, "0 discard, 1 win")
    tallies = [tally for tally in deal.tallies if tally.reason == "lower_jing"]
    assert [NAMES[tally.jing] for tally in tallies] == ["9p", "9p", "7m", "5s", "S"]
    assert tallies[0] == tallies[1] and tallies[0].holdings[1] == (2, 0)


@pytest.mark.parametrize(
    ("rule", "hands", "extra"),
    [("others", {}, "german"), ("concealed", {}, "true_german"), ("concealed", {3: "F"}, "german")],
)
def test_true_german_may_look_at_concealed_hands_alone(rule, hands, extra):
    deal = play(deal_with({1: GERMAN, **hands}, draws="C 4m", true_german=rule), "0 discard, 1 win")
    assert deal.win.patterns == ["plain", extra]


def test_a_robbed_kong_at_double_takes_the_bonus_from_its_owner_alone():
    assert won(GERMAN, "4m", "robbed_kong", robbed_kong="double").points == [-8, 25, -13, -4]
    assert won(GERMAN, "4m", "robbed_kong", robbed_kong="double", discard_payers="giver").points == [0, 13, -13, 0]


def fed(feeds, *, holding=(3, 1), rival=(0, 1), **rules):
    """What seats 1 to 3 pay seat 0."""
    tally = Tally("upper_jing", None, [Holding(*holding), Holding(*rival), Holding(0, 0), Holding(0, 0)])
    payments = jing_payments(tally, HouseRules(**rules), [feeds, (), (), ()])
    return [sum(each.amount for each in payments if (each.payer, each.payee) == (seat, 0)) for seat in (1, 2, 3)]


def test_the_first_to_give_a_jing_for_a_meld_pays_all_and_a_winning_tile_makes_no_feeder():
    early, late = Feed(2, 1, broke_through=False), Feed(3, 2)
    assert fed([early, late], feeder_pays="first") == [0, 84, 0]
    assert fed([early, late], feeder_pays="all") == [0, 0, 84]
    assert fed([late._replace(melded=False)], feeder_pays="first") == [28, 28, 28]
    assert fed([early], holding=(1, 2), feeder_pays="first") == [4, 4, 4]


def test_each_giver_pays_the_excess_of_his_own_tiles_and_the_last_the_overlord_too():
    assert fed([Feed(2, 2)], feeder_pays="excess") == [12, 60, 12]
    # From 4 points: a second jing makes 10, an excess of 5; then a main one makes 28, an excess of 16.
    two = [Feed(2, 1), Feed(3, 2)]
    assert fed(two, feeder_pays="excess") == [7, 22, 55]
    assert fed(two, rival=(0, 0), feeder_pays="excess") == [7, 22, 139]
    assert fed(two, rival=(0, 0), feeder_pays="excess", overlord="plus_ten", stake=2) == [14, 44, 170]
