from dataclasses import replace
from itertools import pairwise
from math import isfinite

import pytest

from nanchang import HouseRules
from nanchang.bots.master import master, weigh
from nanchang.bots.master.weights import WEIGHTS_FILE
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.game.actions import DISCARDS, PASS, WIN, Meld
from tests.bots.positions import played_views, view_of


def value(view, text):
    return next(option.value for option in weigh(view) if str(option.action) == text)


def test_the_weights_are_under_a_megabyte():
    assert len(WEIGHTS_FILE.read_bytes()) < 10**6


def test_every_legal_action_gets_a_value():
    for view, _ in played_views("random", 10, 8):
        options = weigh(view)
        assert sorted(option.action for option in options) == sorted(view.legal)
        assert all(isfinite(option.value) for option in options)


def test_it_does_not_claim_a_tile_only_to_discard_it():
    idle = [
        then == DISCARDS[view.offer.tile]
        for (view, action), (after, then) in pairwise(played_views("master", 40, 9, vary_rules=False))
        if action.verb in ("chow", "pung") and after.seat == view.seat
    ]
    assert len(idle) > 50 and not any(idle)


@pytest.mark.parametrize("wall", range(8))
def test_it_takes_its_last_chance_of_a_win(wall):
    assert master(view_of("23m456p789sESW9pC", "9p", offer="4m", wall=wall)) == WIN
    assert master(view_of("23m456p789sESW9pC 4m", "9p", wall=wall)) == WIN


def test_with_no_draw_left_a_wait_is_given_no_worth():
    win, *others = weigh(view_of("23m456p789sESW9pC 4m", "9p", wall=2))
    assert win.action == WIN and max(option.value for option in others) <= 0


def test_it_gives_up_a_cheap_win_for_a_jing_wait():
    assert str(master(view_of("23m456p789sESW9pC", "9p", offer="4m"))) == "chow 234m"
    assert str(master(view_of("23m456p789sESW9pC 4m", "9p"))) == "discard C"
    assert master(view_of("234m456p789sESW9p", "9p", offer="7m")) == PASS


def test_values_follow_the_house_rules():
    def worth(hand, discard, **rules):
        return value(view_of(hand, "9p", rules=rules), discard)

    jing_wait, pungs = "23m456p789sESW9pC 4m", "111m222p333s4477s C"
    assert 7 < worth(jing_wait, "discard C") - worth(jing_wait, "discard C", jing_wait_bonus=0) < 16
    assert worth(pungs, "discard C") > worth(pungs, "discard C", all_pungs=2) + 2
    assert worth(jing_wait, "discard 9p") > worth(jing_wait, "discard 9p", discarded_jing_counts=False) + 4


def test_a_win_is_worth_its_payment_and_any_jing_it_takes():
    view = view_of("23m456p789sESWCC", "9p", offer="4m")
    assert value(view, "win") == view.win.gain == 17
    view = view_of("23m456p789sESWCC", "4m", offer="4m")
    assert value(view, "win") == view.win.gain + 3 * 2 + 2


@pytest.mark.parametrize(
    ("view", "blunder"),
    [
        (view_of("1235m2p11399s S", "1s", melds=["3333p"], wall=33), "discard 1s"),
        (view_of("23889m344p126sEW N", "3p", wall=17, dealer=1), "discard 3m"),
        (view_of("1235799m67sW C", "6s", melds=["999s"], wall=20), "discard 9m"),
        (view_of("2345m128pNNP P", "7p", melds=["123s"], wall=13), "discard N"),
        (view_of("7799m34677sESNC C", "9m", wall=32), "discard C"),
    ],
)
def test_it_throws_away_neither_a_jing_nor_a_fair_wait_for_nothing(view, blunder):
    assert str(master(view)) != blunder


def test_a_jing_may_go_for_a_good_german_wait():
    view = view_of("177p67sCF P", "9p", melds=["234p", "123s"], wall=40)
    assert "discard 1p" in [str(option.action) for option in weigh(view)[:2]]
    assert value(view, "discard 1p") > value(view, "win")


@pytest.mark.parametrize("dealer", [0, 1])
def test_it_keeps_a_lone_wind_that_a_scattered_hand_needs(dealer):
    view = view_of("136m148p12359sWW N", "3m", wall=44, dealer=dealer)
    assert str(master(view)) in ("discard 1s", "discard 2s", "discard 3s", "discard W")
    assert value(view, "discard N") < weigh(view)[0].value - 0.5


def test_the_stake_scales_its_values_and_changes_no_choice():
    for view, _ in played_views("greedy", 3, 1, vary_rules=False):
        plain, staked = (weigh(replace(view, rules=HouseRules(stake=stake), win=None)) for stake in (1, 10))
        assert [10 * option.value for option in plain] == pytest.approx([option.value for option in staked])


@pytest.mark.parametrize("hand", ["123m456p78sESW55s 9p", "23m456p789sESWCC 9p", "234m456p67sESWC9p 9p"])
def test_it_throws_a_jing_from_a_ready_hand_where_that_raises_the_win(hand):
    usual, raised = (view_of(hand, "9p", rules={"thrown_jing": on}) for on in (False, True))
    assert str(master(raised)) == "discard 9p"
    assert value(usual, "discard 9p") < max(each.value for each in weigh(usual) if str(each.action) != "discard 9p") + 1


@pytest.mark.parametrize(("safe", "live"), [("5m", "5s"), ("5s", "5m")])
def test_where_the_giver_pays_it_follows_a_dangerous_dealers_discard(safe, live):
    """The dealer has three melds, and has just thrown one of two tiles, either of which leaves this hand ready."""
    view = view_of("222345p789pNN5m5s N", "C", wall=26, dealer=2, rules={"discard_payers": "giver"})
    thrown = tuple(parse_tile(name) for name in ("E", "1m", "9s", "W", safe))
    rounds = zip(thrown, parse_tiles("19m19sF"), strict=True)
    view = replace(
        view,
        melds=((), (), tuple(Meld(parse_tiles(meld), 1) for meld in ("789m", "123s", "FFF")), ()),
        discards=((), (), thrown, ()),
        plays=tuple((seat, DISCARDS[his if seat == 2 else theirs]) for his, theirs in rounds for seat in (2, 3, 0, 1)),
    )
    assert str(master(view)) != f"discard {live}"
    assert value(view, f"discard {safe}") > value(view, f"discard {live}") + 0.2


def test_it_discards_more_safely_where_the_giver_pays():
    risks = {"all": 0, "giver": 0}
    for view, _ in played_views("greedy", 30, 4, vary_rules=False):
        if not view.offer and not view.win:
            risk_of = {option.action: option.odds.risk for option in weigh(view)}
            for payers in risks:
                risks[payers] += risk_of[master(replace(view, rules=HouseRules(discard_payers=payers)))]
    assert risks["giver"] < 0.95 * risks["all"]
