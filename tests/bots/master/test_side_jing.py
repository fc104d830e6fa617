import pytest

from nanchang import advise
from nanchang.bots.master.side_jing import buried_odds, side_swing
from nanchang.game.actions import PASS, parse_action
from nanchang.game.foresight import hand_after, seen_hand
from nanchang.game.jing import Holding, Tally, jing_counts
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points
from nanchang.game.tiles import TILES
from tests.bots.positions import view_of


def mean_points(view, owned):
    """Over every tile that the lower one could be, by the engine's sums. Seat 2 holds a 副精 of each count."""
    total = 0
    for lower in TILES:
        for jing in jing_counts(view.rules)[1].mains([lower]):
            holdings = [*(Holding.of(each, jing) for each in owned), Holding(0, 1), Holding(0, 1)]
            points = net_points(jing_payments(Tally("lower_jing", jing, holdings), view.rules), view.rules)
            total += view.unseen()[lower] * points[1]
    return total / sum(view.unseen())


@pytest.mark.parametrize("rules", [{"lower_jing": "end"}, {"lower_jing": "song", "stake": 5}])
@pytest.mark.parametrize(("offer", "claim"), [("5p", "pung 5p"), ("5p", "chow 456p"), ("E", "pung E")])
def test_a_claim_is_worth_its_mean_effect_on_the_hidden_lower_jing(rules, offer, claim):
    view, action = view_of("123m45566p19sEES", "9m", offer=offer, rules=rules), parse_action(claim)
    before = [seen_hand(view, seat).owned(view.rules) for seat in (0, 1)]
    counts, melds = hand_after(view, action)
    after = [bytes(34), [counts[tile] + melds[0].tiles.count(tile) for tile in TILES]]
    odds = buried_odds(view.rules, view.unseen())
    assert side_swing(view, action, odds) == pytest.approx(mean_points(view, after) - mean_points(view, before))
    assert side_swing(view, PASS, odds) == 0


@pytest.mark.parametrize("lower_jing", ["opening", "off"])
def test_there_is_nothing_to_gain_unless_it_is_hidden(lower_jing):
    view = view_of("123m45566p19sEES 9p", "9m", rules={"lower_jing": lower_jing})
    assert buried_odds(view.rules, view.unseen()) == []


def test_under_moonlight_a_third_tile_is_worth_its_breakthrough_and_the_coach_says_so():
    view = view_of("123m456p55s78sESW", "9m", offer="5s", rules={"mirror": "end", "stake": 2})
    assert side_swing(view, parse_action("pung 5s"), []) == 3 * 18 * 2
    assert "晒月亮多得约 108 分" in advise(view)[0].reason.zh
    dealt = view_of("123m456p55s78sESW", "9m", offer="5s", rules={"mirror": "dealt"})
    assert side_swing(dealt, parse_action("pung 5s"), []) == 0
