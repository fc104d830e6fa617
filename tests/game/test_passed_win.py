"""弃先胡后, by the rulebook's table. A, B, C and D are seats 0 to 3; A waits on 4s and 7s, and passes B's 4s."""

import pytest

from nanchang.game.actions import WIN
from nanchang.game.errors import IllegalActionError
from tests.game.positions import choices, deal_with, pass_all, play

HANDS = {0: "123456m789p99m56s", 1: "447sWWW", 2: "7sWP", 3: "7sP"}


def after_passing(script, *, dealer=1, hands=HANDS):
    """B first plays a round in which nothing happens, so that his 4s is no opening win."""
    deal = deal_with(hands, dealer=dealer)
    while deal.turn != 1 or len(deal.plays) < 2:
        pass_all(play(deal, f"{deal.turn} discard"))
    assert "win" in choices(play(deal, "1 discard 4s"), 0)
    return play(pass_all(deal), script)


@pytest.mark.parametrize(
    ("script", "dealer", "may_win"),
    [
        ("2 discard P, 3 discard 7s", 1, False),
        ("2 discard W, 1 pung W, 1 discard 7s", 1, False),
        ("2 discard P, 3 discard P, 0 discard, 1 discard 7s", 1, True),
        ("2 discard 7s", 2, True),
        ("2 discard W, 1 kong W, 1 discard 4s", 1, True),
    ],
)
def test_the_ban_holds_until_a_draw_a_kong_or_a_better_win(script, dealer, may_win):
    assert ("win" in choices(after_passing(script, dealer=dealer), 0)) == may_win


def test_being_skipped_ends_the_ban():
    deal = after_passing("2 discard P, 3 discard W, 1 pung W, 1 discard 7s", hands=HANDS | {2: "P", 3: "W"})
    assert "win" in choices(deal, 0)


@pytest.mark.parametrize(("jing", "may_win"), [("7s", True), ("C", False)])
def test_a_jing_makes_the_same_win_worth_more(jing, may_win):
    deal = deal_with(HANDS | {2: "4s", 3: "7s"}, jing=jing)
    play(deal, "0 discard, 1 discard, 2 discard 4s, 3 discard 7s")
    assert ("win" in choices(deal, 0)) == may_win


def test_a_barred_player_is_told_why_and_may_still_win_by_his_own_draw():
    deal = play(deal_with(HANDS, draws="P ? ? ? 4s"), "0 discard, 1 discard 4s, 2 discard 7s")
    with pytest.raises(IllegalActionError, match="passed a win"):
        deal.check(0, WIN)
    assert play(pass_all(play(deal, "3 discard P")), "0 win").winner == 0
