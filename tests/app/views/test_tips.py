import pytest

from nanchang.app.views.settlement import Player, settle
from nanchang.app.views.tips import TIPS, tips_in_play, tips_in_settlement
from nanchang.game.view import seat_view
from tests.game.positions import deal_with, play


@pytest.mark.parametrize(
    ("hand", "thrown", "tips"),
    [
        ("23m456p789s111sEE", "4m", ["passed_win"]),
        ("1122m4488p556sES", "W", ["honour_runs"]),
        ("1122m4488p556sES", "7s", []),
        ("1122m4488p556sCE", "7s", ["jing"]),
        ("147m258p369sEEWN", "E", ["honour_runs", "scattered"]),
    ],
)
def test_a_tip_comes_with_the_decision_that_it_explains(hand, thrown, tips):
    deal = deal_with({1: hand}, draws=thrown, lower="9m")
    assert tips_in_play(seat_view(deal, 1)) == []
    assert tips_in_play(seat_view(play(deal, "0 discard"), 1)) == tips


@pytest.mark.parametrize(
    ("hand", "tips"),
    [
        ("23m456p789s111sEE", []),
        ("23m456p789sESW11s", ["honour_runs"]),
        ("17m258p369sESWNP", ["scattered"]),
        ("23m456p789sCCCEE", ["breakthrough"]),
    ],
)
def test_a_settlement_explains_what_is_unusual_in_it(hand, tips):
    deal = play(deal_with({1: hand}, draws="4m", lower="9m"), "0 discard, 1 win")
    assert tips_in_settlement(settle(deal, [Player(name="")] * 4)) == tips


def test_the_breakthrough_tip_quotes_what_is_paid():
    assert TIPS["breakthrough"].en == "Breakthrough: 5 jing points count as 10, 6 as 18"
