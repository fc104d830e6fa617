"""The course of play. Seat 0 deals, and C and F are the jing."""

import pytest

from nanchang.game.actions import parse_action
from nanchang.game.errors import IllegalActionError
from nanchang.game.tiles import NAMES, format_tiles
from tests.game.positions import choices, deal_with, paid, pass_all, play, run_down
from tests.game.wins import GERMAN, JING_WAIT


def test_only_the_next_player_may_chow():
    deal = play(deal_with({1: "1245m", 2: "45m"}, draws="3m"), "0 discard")
    assert choices(deal, 1) == {"chow 123m", "chow 234m", "chow 345m"}
    assert choices(deal, 2) == set()


@pytest.mark.parametrize(
    ("held", "discard", "chows"),
    [
        ("SWN", "E", {"chow ESW", "chow ESN", "chow EWN"}),
        ("CF", "P", {"chow CFP"}),
        ("89m", "1m", set()),
        ("9m1p", "8m", set()),
        ("WN", "P", set()),
        ("4mC", "3m", set()),
    ],
)
def test_runs_are_made_at_face_value_and_never_wrap_or_mix(held, discard, chows):
    deal = play(deal_with({1: held + " 114477s 2588p"}, draws=discard), "0 discard")
    assert choices(deal, 1) == chows


def test_a_jing_is_not_wild_in_a_pung_but_can_be_punged_itself():
    assert choices(play(deal_with({2: "5pCC"}, draws="5p"), "0 discard"), 2) == set()
    assert choices(play(deal_with({2: "5pCC"}, draws="C"), "0 discard"), 2) == {"pung C"}


def test_a_pung_beats_a_chow_and_play_goes_on_from_it():
    deal = play(deal_with({1: "46p", 3: "55p1m"}, draws="5p"), "0 discard, 1 chow 456p, 3 pung 5p")
    assert (deal.hands[1].melds, deal.hands[0].discards) == ((), ())
    assert pass_all(play(deal, "3 discard 1m")).turn == 0


def test_a_win_beats_a_pung():
    assert play(deal_with({1: "44m", 3: GERMAN}, draws="4m"), "0 discard, 1 pung 4m, 3 win").winner == 3


def test_of_two_winners_only_the_nearest_wins():
    deal = deal_with({0: GERMAN, 3: "56m123p77p456sESW"}, draws="P P 4m")
    assert play(deal, "0 discard, 1 discard, 2 discard, 0 win, 3 win").winner == 3


def test_after_a_pung_the_player_can_only_discard():
    deal = play(deal_with({2: "1111m55p23m789sEE"}, draws="5p"), "0 discard, 2 pung 5p")
    assert deal.legal(2) and choices(deal, 2) == set()


def test_the_dealer_cannot_kong_before_his_first_discard():
    deal = deal_with({0: "1111m"})
    assert choices(deal, 0) == set()
    assert "kong 1m" in choices(run_down(deal, 45), 0)


def test_each_kind_of_kong_collects_two_and_draws_from_the_back():
    deal = deal_with({1: "1111m222p33s9m"}, draws="2p ? ? 3s ? ? ? 3s", replacements="7m 8m 9m")
    play(deal, "0 discard, 1 kong 2p")
    assert (NAMES[deal.drawn], paid(deal, "kong")) == ("7m", [-2, 6, -2, -2])
    play(deal, "1 kong 1m")
    assert (NAMES[deal.drawn], paid(deal, "kong")) == ("8m", [-4, 12, -4, -4])
    play(deal, "1 discard, 2 discard, 3 discard, 0 discard, 1 pung 3s, 1 discard 9m, 2 discard, 3 discard, 0 discard")
    play(deal, "1 kong 3s")
    assert (NAMES[deal.drawn], paid(deal, "kong")) == ("9m", [-6, 18, -6, -6])
    assert [format_tiles(meld.tiles) for meld in deal.hands[1].melds] == ["2222p", "1111m", "3333s"]


def test_a_kong_of_jing_collects_ten_and_stands_in_a_drawn_deal():
    deal = run_down(play(deal_with({1: "FFFF"}), "0 discard, 1 kong F"))
    assert (deal.winner, paid(deal, "kong")) == (None, [-10, 30, -10, -10])


def test_a_win_on_the_replacement_is_a_kong_draw():
    deal = deal_with({1: "1111m456p123s78sE"}, draws="? E", replacements="9s")
    assert play(deal, "0 discard, 1 kong 1m, 1 win").win.occasion.way == "kong_draw"


def test_a_robbed_kong_stays_a_pung_and_is_not_paid():
    deal = deal_with({1: "44mP", 3: GERMAN}, draws="4m ? ? ? 4m")
    play(deal, "0 discard, 1 pung 4m, 1 discard P, 2 discard, 3 discard, 0 discard, 1 kong 4m, 3 win")
    assert deal.win.occasion.way == "robbed_kong"
    assert (format_tiles(deal.hands[1].melds[0].tiles), paid(deal, "kong")) == ("444m", [0, 0, 0, 0])


def test_a_kong_from_the_hand_cannot_be_robbed():
    deal = play(deal_with({1: "4444m", 3: GERMAN}), "0 discard, 1 kong 4m")
    assert list(deal.waiting) == [1]


def test_a_kong_needs_a_live_tile():
    assert "kong 1m" in choices(run_down(deal_with({1: "1111m"}), 4), 1)
    last = run_down(deal_with({1: "1111m"}), 0)
    assert (last.turn, choices(last, 1)) == (1, set())


def test_the_last_discard_can_only_be_won_on():
    deal = run_down(deal_with({1: "4m", 2: "56m", 3: GERMAN, 0: "44m"}), 0)
    play(deal, "1 discard 4m")
    assert {seat: choices(deal, seat) for seat in deal.waiting} == {3: {"win"}}


def test_a_deal_that_nobody_wins_is_drawn_and_the_dealer_stays():
    deal = run_down(deal_with(dealer=2))
    assert (deal.finished, deal.winner, deal.next_dealer, len(deal.undrawn)) == (True, None, 2, 34)


def test_a_win_may_be_declined():
    deal = deal_with({0: GERMAN}, draws="4m")
    assert "win" in choices(deal, 0)
    assert not play(deal, "0 discard").finished


def test_the_dealer_wins_on_his_dealt_tiles_and_stays():
    deal = play(deal_with({0: GERMAN}, draws="4m"), "0 win")
    assert (deal.win.occasion.way, paid(deal, "win"), deal.next_dealer) == ("heavenly", [60, -20, -20, -20], 0)


def test_only_the_dealers_first_discard_is_an_earthly_win():
    first = play(deal_with({2: GERMAN}, draws="4m"), "0 discard, 2 win")
    assert (first.win.occasion.way, first.next_dealer) == ("earthly", 1)
    assert play(deal_with({2: GERMAN}, draws="P 4m"), "0 discard, 1 discard, 2 win").win.occasion.way == "discard"


def test_a_dealt_jing_wait_wins_forty_on_its_first_draw_even_after_anothers_meld():
    deal = play(deal_with({1: "EEP", 2: JING_WAIT}, draws="E 7m"), "0 discard, 1 pung E, 1 discard P")
    assert paid(play(pass_all(deal), "2 win"), "win") == [-40, -40, 120, -40]


def test_a_jing_waits_second_draw_is_an_ordinary_win():
    assert play(run_down(deal_with({2: JING_WAIT}), 43), "2 win").win.occasion.way == "self_draw"


def test_the_dealer_pays_when_the_first_four_discards_are_alike():
    deal = play(deal_with(draws="W W W W"), "0 discard, 1 discard, 2 discard")
    assert paid(deal, "follow") == [0, 0, 0, 0]
    assert paid(play(deal, "3 discard"), "follow") == [-15, 5, 5, 5]
    assert not deal.finished


def test_a_kong_among_the_first_four_discards_spares_the_dealer():
    deal = deal_with({1: "1111m"}, draws="W W W W")
    assert paid(play(deal, "0 discard, 1 kong 1m, 1 discard W, 2 discard, 3 discard"), "follow") == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("seat", "action", "cause"), [(1, "discard 1m", "nothing to decide"), (0, "win", "its choices are: discard")]
)
def test_an_illegal_action_is_explained_and_changes_nothing(seat, action, cause):
    deal = deal_with()
    waiting = dict(deal.waiting)
    with pytest.raises(IllegalActionError, match=cause):
        deal.act(seat, parse_action(action))
    assert (deal.actions, deal.waiting) == ([], waiting)
