"""Questions of judgement. One is asked only if the best move leads by more than the master's noise, and it shows."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from nanchang.app.practice.messages.questions import HARDEST, MoveQuestion
from nanchang.app.practice.prospects import Left, edge, prospect, why_not
from nanchang.app.practice.search import Found, in_any_order
from nanchang.app.views.deal import deal_view, hand_view
from nanchang.bots.master import plain_estimator, weigh
from nanchang.bots.moves import LAST_TURNS
from nanchang.bots.review import Verdict
from nanchang.formats.record import Record
from nanchang.game.actions import WIN
from nanchang.game.deal import Deal
from nanchang.game.distance import distance
from nanchang.game.errors import InputError
from nanchang.game.jing import Holding
from nanchang.game.view import seat_view

_SPOTS_A_DEAL = 5
_MOST_RIGHT = 2
_FARTHEST = 1
"""Further from ready, one discard seldom leads the next by more than the noise."""
_LEADS = (4, 3, 2, 1.5, 1)
"""At each level, the least by which winning or waiting leads, in units of the noise."""


class Spot(NamedTuple):
    deal: Deal
    verdict: Verdict

    @classmethod
    def of(cls, deal: Deal, seat: int) -> "Spot":
        view = seat_view(deal, seat)
        return cls(deal, Verdict(view, weigh(view, plain_estimator())))

    def question(
        self, kind: Literal["discard", "win", "mistake"], played: str | None = None, right: int | None = None
    ) -> MoveQuestion:
        """`right` is how many of the best moves are right, where that has been settled before."""
        view, options = self.verdict
        moves = [
            prospect(self.verdict, option, right=at < right if right else self.verdict.is_right(option))
            for at, option in enumerate(options)
        ]
        return MoveQuestion(
            kind=kind, seat=view.seat, deal=deal_view(self.deal), hand=hand_view(view), moves=moves, played=played
        )


def _is_candidate(deal: Deal, *, with_jing: bool) -> bool:
    legal, hand = deal.legal(deal.turn), deal.hands[deal.turn]
    if len(legal) < 5 or deal.live_tiles < LAST_TURNS or any(action.verb != "discard" for action in legal):
        return False
    if with_jing and not Holding.of(hand.counts, deal.jing).points:
        return False
    return 0 <= distance(hand.counts, deal.jing, len(hand.melds)) <= _FARTHEST


def _discard_level(verdict: Verdict) -> int | None:
    """Speed is the easiest to see, then counts, and then worth."""
    view, options = verdict
    right = sum(map(verdict.is_right, options))
    # With a gap below all the right moves, no answer is wrong by a hair.
    if right > _MOST_RIGHT or options[right - 1].value - options[right].value <= verdict.noise:
        return None
    best, kinds = Left(view, options[0]), set()
    for other in options[right:]:
        if (found := edge(best, Left(view, other))) is None:
            return None
        kinds.add(found.kind)
    if "value" in kinds:
        return HARDEST
    return 3 + (not view.melds[view.seat]) if "count" in kinds else 1 + (best.distance > 0)


def discard_candidates(moments: list[Deal], random: Random, *, with_jing: bool) -> Iterator[Deal]:
    """Worth seldom decides in a hand with no jing, so a search for the hardest passes those over."""
    return in_any_order(random, (deal for deal in moments if _is_candidate(deal, with_jing=with_jing)), _SPOTS_A_DEAL)


def discard_spots(moments: list[Deal], random: Random, *, with_jing: bool) -> Iterator[Found[Spot]]:
    for deal in discard_candidates(moments, random, with_jing=with_jing):
        spot = Spot.of(deal, deal.turn)
        if level := _discard_level(spot.verdict):
            yield Found(level, partial(Spot, *spot))


def win_spots(moments: list[Deal], _: Random, *, waiting: bool) -> Iterator[Found[Spot]]:
    """The answer is chosen first, so that neither is the safe guess."""
    for deal in moments:
        seat = next(iter(deal.waiting), None)
        if seat is None or WIN not in deal.legal(seat) or deal.live_tiles < LAST_TURNS:
            continue
        view, options = Spot.of(deal, seat).verdict
        instead = next(option for option in options if option.action != WIN)
        verdict = Verdict(view, [option for option in options if option.action == WIN or option is instead])
        best, worse = verdict.options
        # With a hand that would no longer be ready, nobody would be tempted.
        if (best is instead) != waiting or verdict.is_right(worse) or not Left(view, instead).waits:
            continue
        if why_not(verdict, worse):
            level = HARDEST + 1 - sum(verdict.cost(worse) > lead * verdict.noise for lead in _LEADS)
            yield Found(level, partial(Spot, deal, verdict))


def mistake_question(record: Record, move: int) -> MoveQuestion:
    if move >= len(record.actions):
        raise InputError("这一局没有这一步", "that deal has no such move")
    seat, played = record.actions[move]
    return Spot.of(record.until(move).replay(), seat).question("mistake", str(played))
