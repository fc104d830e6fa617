"""Two and three players, and the rules that scale or share a payment. Seat 0 deals; C and F are the jing."""

from random import Random

import pytest

from nanchang import HouseRules, NanchangError, score
from nanchang.game.match import DealOutcome, MatchProgress
from nanchang.game.view import seat_view
from nanchang.game.waits import waits_after
from nanchang.game.wall import Setup
from tests.game.positions import choices, deal_with, paid, play, run_down

GERMAN, WILD = "23m456p789sESW99s", "23m46p789sESW99sC"


def lines(hand=GERMAN, by="self_draw", *, thrown="", level=1, giver=None, **rules):
    won = score(
        hand,
        "4m",
        jing="C",
        by=by,
        winner=1,
        dealer=0,
        giver=giver,
        thrown=thrown,
        level=level,
        rules=HouseRules(**rules),
    )
    return {line.payer: " ".join(f"{name}{sign}{value}" for name, sign, value in line.factors) for line in won.payments}


def test_each_factor_is_named_in_its_line_in_the_order_that_it_applies():
    assert lines(thrown="CF", level=2, thrown_jing=True, cap=50, ladder="step", stake=5, players=3) == {
        0: "plain+1 german×2 thrown_jing×8 self_draw×2 dealer×2 bonus+5 cap+-19 level×2 stake×5",
        2: "plain+1 german×2 thrown_jing×8 self_draw×2 bonus+5 level×2 stake×5",
    }


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"level": 2}, "needs the house rule ladder"),
        ({"level": 0, "ladder": "step"}, "from 1 to 999"),
        ({"thrown": "5m"}, "5m is no jing"),
        ({"hand": WILD, "thrown": "CCC"}, "a fifth copy of C"),
        ({"by": "earthly", "thrown": "C"}, "before the winner's first discard"),
        ({"by": "discard", "giver": 2, "players": 2}, "a seat from 0 to 1"),
    ],
)
def test_a_win_that_cannot_be_is_refused(given, cause):
    with pytest.raises(NanchangError, match=cause):
        lines(**given)


@pytest.mark.parametrize(("players", "live"), [(4, 49), (3, 62), (2, 75)])
def test_the_live_tiles_and_following_the_dealer(players, live):
    deal = deal_with(dict.fromkeys(range(players), "W"), players=players, stake=2)
    assert deal.live_tiles == live
    play(deal, ",".join(f"{seat} discard W" for seat in range(players)))
    assert paid(deal, "follow") == [-10 * (players - 1), *[10] * (players - 1)]


def test_a_dealer_must_have_a_seat():
    with pytest.raises(NanchangError, match="from 0 to 2"):
        Setup.shuffled(Random(0), 3, HouseRules(players=3))


@pytest.mark.parametrize(
    ("ladder", "levels"), [("off", [1] * 6), ("step", [2, 3, 3, 2, 1, 1]), ("reset", [2, 3, 3, 1, 1, 1])]
)
def test_the_ladder(ladder, levels):
    progress, seen = MatchProgress(0), []
    for winner in (0, 0, None, 2, 2, 0):
        progress = progress.after(DealOutcome(HouseRules(ladder=ladder, players=3), winner))
        seen.append(progress.level)
    assert seen == levels


def test_kongs_are_paid_back_in_a_drawn_deal_line_for_line():
    deal = play(deal_with({1: "5555m"}, drawn_kongs=False, stake=5), "0 discard, 1 kong 5m")
    assert paid(run_down(deal), "kong") == [-10, 30, -10, -10]
    assert paid(deal, "kong_refund") == [10, -30, 10, 10]


def test_a_barred_self_draw_says_why_and_the_waits_show_what_a_discard_pays():
    deal = deal_with({1: WILD}, draws="? 4m", wild_plain_on_draw=False)
    waits = waits_after(seat_view(deal, 1))
    assert waits and {wait.win.occasion.way for wait in waits} == {"discard"}
    play(deal, "0 discard")
    run_down(deal, 48)
    assert (choices(deal, 1), seat_view(deal, 1).barred) == (set(), "wild_plain_on_draw")


def test_the_waits_after_throwing_a_jing_count_it():
    deal = run_down(
        play(deal_with({1: GERMAN}, draws="? F", thrown_jing=True, ladder="step", level=3), "0 discard"), 48
    )
    first, *_ = waits_after(seat_view(deal, 1), deal.drawn)
    assert first.win.gain == 3 * (21 + 13 + 13)
