"""A deal in play, with what each seat has gained in it once the luck of the draws is taken out."""

from copy import copy
from functools import lru_cache

import numpy as np
from numba import njit

from nanchang.bots.master.fast.compiled import Array
from nanchang.bots.master.fast.estimates import stakes_array
from nanchang.bots.master.fast.inputs import prospects
from nanchang.bots.master.fast.needs import count_needs
from nanchang.bots.master.side_jing import buried_odds, gain_by_one_more, sure_counts
from nanchang.bots.master.stakes import KONG_DRAW, SELF_DRAW, win_stakes
from nanchang.game.actions import Action, Verb
from nanchang.game.deal import Deal
from nanchang.game.feeding import Feed
from nanchang.game.house_rules import MOST_PLAYERS, HouseRules
from nanchang.game.jing import JING_REASONS, Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points
from nanchang.game.tiles import KINDS, NEXT, TILES, count_tiles
from nanchang.game.wall import out_of_play

Holdings = tuple[tuple[int, int], ...]
Feeds = tuple[tuple[Feed, ...], ...]


@lru_cache(maxsize=1 << 17)
def _settled(holdings: Holdings, feeds: Feeds, overlord: str, feeder_pays: str) -> list[int]:
    rules = HouseRules.from_dict({"overlord": overlord, "feeder_pays": feeder_pays, "players": len(holdings)})
    tally = Tally("upper_jing", None, [Holding(*each) for each in holdings])
    return net_points(jing_payments(tally, rules, feeds), rules)


@njit
def _luck(needs: Array, stakes: Array, way: int, pool: Array, drawn: int) -> tuple[float, float]:
    """How far the tile drawn beats the pool's mean: as a win, and as a step to one."""
    wins, worths = np.zeros(KINDS, np.float32), np.zeros(KINDS, np.float32)
    prospects(needs[0], stakes, way, wins, worths)
    return wins[drawn] - (wins * pool).sum() / pool.sum(), worths[drawn] - (worths * pool).sum() / pool.sum()


class Line:
    """One way for a deal to go. What is taken out of `gains` is zero on average, so it is only noise that is lost."""

    def __init__(self, deal: Deal) -> None:
        self.deal, self.gains = deal, [0.0] * deal.rules.players
        self._jing = deal.jing, NEXT[deal.jing]
        self._pool = count_tiles(deal.undrawn)
        """What a draw might be. A tile that is turned up in the reserve is not."""
        for turned in out_of_play((tile for tile in (deal.jing, deal.open_lower) if tile is not None), deal.rules):
            self._pool[turned] -= 1
        self._side_counts = bool(buried_odds(deal.rules, self._pool) or sure_counts(deal.rules))
        self.answers: tuple[tuple[int, int, Verb], ...] = ()
        """To each tile offered: how many plays there had been by then, who answered, and how."""
        self._count_owned()
        self._standing = self._settle()

    def copy(self) -> "Line":
        twin = copy(self)
        twin.deal, twin.gains, twin._pool = self.deal.copy(), self.gains.copy(), self._pool.copy()
        return twin

    def act(self, seat: int, action: Action) -> None:
        deal = self.deal
        live, paid, moved = deal.live_tiles, len(deal.payments), deal.offer.tile if deal.offer else None
        if deal.offer:
            self.answers += ((len(deal.plays), seat, action.verb),)
        deal.act(seat, action)
        for payment in deal.payments[paid:]:
            if payment.reason not in JING_REASONS:
                self.gains[payment.payer] -= payment.amount
                self.gains[payment.payee] += payment.amount
        drew, owned = deal.live_tiles < live, self._owned
        if self._side_counts or not {moved, deal.drawn, *action.tiles}.isdisjoint(self._jing):
            self._count_owned()
        if self._side_counts and any(self._pool):
            self._pay_side_counts(owned, drew)
        self._pay_jing(drew)
        if drew:
            self._take_out_luck()

    def _count_owned(self) -> None:
        self._owned = [hand.owned(self.deal.rules) for hand in self.deal.hands]
        self._holdings = tuple([(owned[self._jing[0]], owned[self._jing[1]]) for owned in self._owned])
        self._feeds = tuple(self.deal.feeds)

    def _settle(self, seat: int = 0, main: int = 0, second: int = 0) -> list[int]:
        """The upper jing's payments, if the seat had so many more."""
        holdings, rules = self._holdings, self.deal.rules
        if main or second:
            holdings = (*holdings[:seat], (holdings[seat][0] + main, holdings[seat][1] + second), *holdings[seat + 1 :])
        return _settled(holdings, self._feeds, rules.overlord, rules.feeder_pays)

    def _pay_jing(self, drew: bool) -> None:
        """A draw counts for its mean effect, not its real one."""
        deal, standing = self.deal, self._settle()
        expected: list[float] | list[int] = standing
        if drew:
            main, second = deal.drawn == self._jing[0], deal.drawn == self._jing[1]
            total = sum(self._pool)
            p, q = self._pool[self._jing[0]] / total, self._pool[self._jing[1]] / total
            outcomes = [self._settle(deal.turn, a - main, b - second) for a, b in ((0, 0), (1, 0), (0, 1))]
            expected = [(1 - p - q) * x + p * y + q * z for x, y, z in zip(*outcomes, strict=True)]
        self.gains = [gain + now - then for gain, now, then in zip(self.gains, expected, self._standing, strict=True)]
        self._standing = standing

    def _pay_side_counts(self, before: list[bytearray], drew: bool) -> None:
        """The hidden lower jing and 晒月亮. Here too a draw counts for its mean effect."""
        deal, players = self.deal, len(before)
        counts = [([1.0] * KINDS, count.least_points) for count in sure_counts(deal.rules)]
        counts += [(odds, 0)] if (odds := buried_odds(deal.rules, self._pool)) else []

        def by_one_more(owned: bytearray, tile: int) -> float:
            return sum([gain_by_one_more(owned, tile, *count) for count in counts])

        for seat, (then, now) in enumerate(zip(before, map(bytearray, self._owned), strict=True)):
            gain = 0.0
            if drew and seat == deal.turn and deal.drawn is not None:
                now[deal.drawn] -= 1
                gain = sum([left * by_one_more(now, tile) for tile, left in enumerate(self._pool) if left])
                gain /= sum(self._pool)
            for tile in TILES if then != now else ():
                if more := now[tile] - then[tile]:
                    gain += more * by_one_more(then if more > 0 else now, tile)
            self.gains = [each + gain * (players * (at == seat) - 1) for at, each in enumerate(self.gains)]

    def _take_out_luck(self) -> None:
        deal, rules = self.deal, self.deal.rules
        seat, drawn, rivals = deal.turn, deal.drawn, rules.players - 1
        assert drawn is not None
        hand = deal.hands[seat]
        before = hand.counts + bytes([any(meld.is_run for meld in hand.melds)])
        before[drawn] -= 1
        needs = count_needs(np.frombuffer(bytes(before), np.uint8).reshape(1, -1), *self._jing)
        doublings = Holding.of(hand.thrown, deal.jing).points * rules.thrown_jing
        stakes = stakes_array(win_stakes(rules, seat == deal.setup.dealer, False, doublings))
        way = KONG_DRAW if deal.plays[-1][1].verb == "kong" else SELF_DRAW
        win, step = _luck(needs, stakes, way, np.frombuffer(self._pool, np.uint8), drawn)
        self._pool[drawn] -= 1
        # The stakes are those of a table of four.
        for each in rules.seats:
            self.gains[each] += (-step * rivals if each == seat else win) / (MOST_PLAYERS - 1)
