"""What each seat has gained in a deal, and how much of it was the luck of the draw."""

from functools import lru_cache

import numpy as np

from nanchang.bots.master.fast.estimates import stakes_array
from nanchang.bots.master.fast.inputs import prospects
from nanchang.bots.master.fast.needs import count_needs
from nanchang.bots.master.stakes import KONG_DRAW, SELF_DRAW, win_stakes
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, Tally, jing_payments
from nanchang.game.payments import net_points
from nanchang.game.tiles import KINDS, NEXT

_FROM_PLAY = ("win", "kong", "follow", "draw")
Holdings = tuple[tuple[int, int], ...]


@lru_cache(maxsize=1 << 17)
def _settled(holdings: Holdings, feeders: tuple[int | None, ...], overlord: str, feeder_pays: str) -> list[int]:
    rules = HouseRules.from_dict({"overlord": overlord, "feeder_pays": feeder_pays})
    return net_points(
        jing_payments(Tally("upper_jing", None, [Holding(*each) for each in holdings]), rules, feeders), rules
    )


class Ledger:
    """Call `update` after each action. A draw counts for its mean effect on the jing payments, not its real one."""

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._kinds = deal.jing, NEXT[deal.jing]
        self._live, self._paid = deal.live_tiles, len(deal.payments)
        self._standing = self._settle(self._count())
        self.gains = [0.0] * 4

    def _count(self) -> Holdings:
        main, second = self._kinds
        return tuple(
            [(each[main], each[second]) for hand in self._deal.hands if (each := hand.owned(self._deal.rules))]
        )

    def _settle(self, holdings: Holdings, seat: int = 0, main: int = 0, second: int = 0) -> list[int]:
        deal = self._deal
        changed = (*holdings[:seat], (holdings[seat][0] + main, holdings[seat][1] + second), *holdings[seat + 1 :])
        feeders = tuple([hand.feeder for hand in deal.hands])
        return _settled(changed, feeders, deal.rules.overlord, deal.rules.feeder_pays)

    def update(self) -> None:
        deal, gains = self._deal, self.gains
        for payment in deal.payments[self._paid :]:
            if payment.reason in _FROM_PLAY:
                gains[payment.payer] -= payment.amount
                gains[payment.payee] += payment.amount
        holdings = self._count()
        standing = self._settle(holdings)
        expected: list[float] = list(standing)
        if deal.live_tiles < self._live:
            pool = (deal.drawn, *deal.undrawn)
            main, second = (deal.drawn == kind for kind in self._kinds)
            # The turned tile is a 正精 that nobody can draw.
            p, q = (pool.count(self._kinds[0]) - 1) / (len(pool) - 1), pool.count(self._kinds[1]) / (len(pool) - 1)
            outcomes = (self._settle(holdings, deal.turn, a - main, b - second) for a, b in ((0, 0), (1, 0), (0, 1)))
            expected = [(1 - p - q) * x + p * y + q * z for x, y, z in zip(*outcomes, strict=True)]
        for seat in deal.rules.seats:
            gains[seat] += expected[seat] - self._standing[seat]
        self._live, self._paid, self._standing = deal.live_tiles, len(deal.payments), standing


def luck_of_draw(deal: Deal) -> tuple[float, float]:
    """How far the tile just drawn beat the mean of those it might have been: as a win, and as a step to one.

    Both are zero on average, so taking them out of the rewards removes noise and adds no bias.
    """
    hand, seat = deal.hands[deal.turn], deal.turn
    assert deal.drawn is not None
    before = np.frombuffer(hand.counts + bytes([any(meld.is_run for meld in hand.melds)]), np.uint8).copy()
    before[deal.drawn] -= 1
    needs = count_needs(before.reshape(1, -1), deal.jing, NEXT[deal.jing])[0]
    way = KONG_DRAW if deal.plays[-1][1].verb == "kong" else SELF_DRAW
    worth = prospects(needs, stakes_array(win_stakes(deal.rules, seat == deal.setup.dealer, False)), way)
    pool = np.bincount((deal.drawn, *deal.undrawn), minlength=KINDS)
    pool[deal.jing] -= 1
    if deal.rules.lower_jing == "opening":
        pool[deal.setup.lower] -= 1
    win, step = (worth[:, deal.drawn] - worth @ pool / pool.sum()).tolist()
    return win, step
