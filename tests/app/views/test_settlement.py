import pytest

from nanchang.app.views.settlement import Player, settle
from tests.game.positions import deal_with, play


def settled(**rules):
    deal = deal_with({0: "NC", 3: "123m456p789s23sEE"}, draws="9p 1p 2p 3p 5p 6p 7p 4s", **rules)
    play(deal, "0 discard N, 1 discard, 2 discard, 3 discard, 0 discard C, 1 discard, 2 discard, 3 win")
    return settle(deal, [Player(name="")] * 4)


@pytest.mark.parametrize(
    ("rules", "dealt", "counted"),
    [({}, True, ["C"]), ({"lower_jing": "end"}, False, ["N", "C"]), ({"discarded_jing_counts": False}, True, [])],
)
def test_it_says_which_hands_and_which_discards_were_counted(rules, dealt, counted):
    settlement = settled(**rules)
    when = {account.reason: account.on_dealt_hands for account in settlement.accounts}
    assert when == {"win": False, "upper_jing": False, "lower_jing": dealt}
    assert settlement.hands[0].counted_discards == counted
