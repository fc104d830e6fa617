"""Positions for the bots' tests."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

from nanchang.bots.roster import make_bot
from nanchang.formats.notation import parse_tiles
from nanchang.game.actions import DISCARDS, Meld
from nanchang.game.claims import Offer
from nanchang.game.deal import Deal
from nanchang.game.hand import Hand
from nanchang.game.house_rules import HouseRules
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup
from tests.game.positions import random_setup


def played_views(bot_name, deals, seed, *, vary_rules=True):
    """Each view that a bot meets in some deals, with its choice."""
    random, bot = Random(seed), make_bot(bot_name, seed)
    for _ in range(deals):
        deal = Deal(random_setup(random) if vary_rules else Setup.shuffled(random, random.randrange(4)))
        while deal.waiting:
            view = seat_view(deal, next(iter(deal.waiting)))
            action = bot(view)
            yield view, action
            deal.act(view.seat, action)


def view_of(tiles, jing, *, melds=(), offer=None, wall=30, dealer=0, rules=None):
    """Seat 1 in mid-deal: after drawing the last of `tiles` as written, or offered seat 0's discard."""
    setup = Setup.shuffled(Random(0), dealer, HouseRules(**rules or {}))
    deal = Deal(setup)
    held = [tile for part in tiles.split() for tile in parse_tiles(part)]
    (deal.jing,) = parse_tiles(jing)
    deal.waiting, deal.plays, deal.live_tiles = {}, [(seat, DISCARDS[0]) for seat in (0, 1, 2, 3, 0)], wall
    deal.hands = [Hand([]), Hand(held if offer else held[:-1]), Hand([]), Hand([])]
    hand = deal.hands[1]
    hand.melds, hand.has_drawn = tuple(Meld(parse_tiles(meld), 0) for meld in melds), True
    hand.end_turn(deal.jing)
    if offer:
        deal.hands[0].discards = parse_tiles(offer)
        deal._offer(Offer(0, deal.hands[0].discards[0], "discard"))
    else:
        deal.live_tiles += 1
        deal.setup = SimpleNamespace(wall=[held[-1]] * 136, dealer=dealer, lower=setup.lower, level=1)
        deal._draw(1, "self_draw")
    return replace(seat_view(deal, 1), lower=None)
