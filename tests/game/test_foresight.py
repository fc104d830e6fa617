"""What a seat foresees of an action is what the deal then does."""

from collections import Counter
from dataclasses import replace
from random import Random

from nanchang.game.actions import PASS
from nanchang.game.deal import Deal
from nanchang.game.foresight import adds_to_pung, hand_after, jing_swing, next_draw, paid_for
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points
from nanchang.game.tiles import list_tiles
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from tests.bots.positions import view_of


def jing_due(deal, seat):
    holdings = [Holding.of(hand.owned(deal.rules), deal.jing) for hand in deal.hands]
    return net_points(jing_payments(Tally("upper_jing", deal.jing, holdings), deal.rules), deal.rules)[seat]


def test_the_hand_the_kongs_pay_and_the_jing_are_foreseen():
    random, met = Random(0), Counter()
    for number in range(120):
        deal = Deal(Setup.shuffled(random, rules=HouseRules(discarded_jing_counts=number % 2 == 0, exposed_kong=1)))
        while deal.waiting:
            view = seat_view(deal, random.choice(list(deal.waiting)))
            seat, paid, due = view.seat, len(deal.payments), jing_due(deal, view.seat)
            hidden = [
                (other, tile)
                for other in deal.rules.seats
                if other != seat
                for tile in list_tiles(deal.hands[other].counts)
            ]
            alike = [action for action in view.legal if action.verb in ("pung", "kong")]
            action = alike[-1] if alike else random.choice([each for each in view.legal if each.verb != "win"])
            wall = deal.live_tiles
            deal.act(seat, action)
            if (
                action.verb in ("chow", "pung", "discard")
                and deal.live_tiles == wall
                and not (view.offer and deal.offer)
            ):
                assert jing_swing(view, action, hidden) == jing_due(deal, seat) - due
                met["swing"] += jing_due(deal, seat) != due
            while deal.offer and action.verb != "discard":
                deal.act(next(iter(deal.waiting)), PASS)
            counts, melds = hand_after(view, action)
            if action.verb == "kong":
                counts[deal.drawn] += 1
                assert paid_for(view, action) == net_points(deal.payments[paid:], deal.rules)[seat]
                met["added" if adds_to_pung(view, action) else "claimed" if view.offer else "from hand"] += 1
            if action != PASS:
                assert (counts, melds) == (deal.hands[seat].counts, deal.hands[seat].melds)
    assert all(met[kind] for kind in ("swing", "added", "claimed", "from hand")), met


def test_only_an_untouched_jing_wait_wins_on_its_first_draw():
    waiting, other = (view_of(tiles, "9p", offer="5m") for tiles in ("234m456p789sESW9p", "234m456p789sESWC"))
    assert next_draw(waiting, PASS) == "self_draw"
    assert [next_draw(replace(view, plays=view.plays[:1]), PASS) for view in (waiting, other)] == [
        "first_draw",
        "self_draw",
    ]
