"""Questions of judgement. One is asked only if the best move leads by more than the master's margin, and it shows."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from nanchang.app.practice.answers import answer
from nanchang.app.practice.messages.questions import HARDEST, MoveAnswer, MoveKind, MoveQuestion
from nanchang.app.practice.search import Found, in_any_order
from nanchang.app.views.deal import deal_view, hand_view
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.coach.verdict import Verdict
from nanchang.bots.master import plain_estimator
from nanchang.bots.moves import LAST_TURNS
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
"""Further from ready, one discard seldom leads the next by more than the margin."""
_LEADS = (4, 3, 2, 1.5, 1)
"""At each level, the least by which winning or waiting leads, in units of the margin."""


class Spot(NamedTuple):
    deal: Deal
    verdict: Verdict

    @classmethod
    def of(cls, deal: Deal, seat: int) -> "Spot":
        return cls(deal, Verdict.of(seat_view(deal, seat), plain_estimator()))

    def asking(self, kind: MoveKind, moves: list[MoveAnswer], played: str | None = None) -> MoveQuestion:
        view, deal = self.verdict.view, deal_view(self.deal)
        return MoveQuestion(kind=kind, seat=view.seat, deal=deal, hand=hand_view(view), moves=moves, played=played)

    def question(self, kind: MoveKind, played: str | None = None, right: int | None = None) -> MoveQuestion:
        """`right` is how many of the best moves are right, where that has been settled before."""
        coach, options = Coach(self.verdict), self.verdict.options
        right = right or sum(map(self.verdict.is_right, options))
        moves = [
            answer(coach, move, coach.comparison(move), right=at < right)
            for at, move in enumerate(map(coach.prospect, options))
        ]
        return self.asking(kind, moves, played)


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
    if right > _MOST_RIGHT or options[right - 1].value - options[right].value <= verdict.margin:
        return None
    coach, kinds = Coach(verdict), set()
    for other in options[right:]:
        edge = coach.comparison(coach.prospect(other)).edge
        if not edge or edge.kind not in ("speed", "count", "value"):
            return None
        kinds.add(edge.kind)
    if "value" in kinds:
        return HARDEST
    return 3 + (not view.melds[view.seat]) if "count" in kinds else 1 + (coach.best.distance > 0)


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
        if (best is instead) != waiting or verdict.is_right(worse) or not Prospect(view, instead).waits:
            continue
        level = HARDEST + 1 - sum(verdict.cost(worse) > lead * verdict.margin for lead in _LEADS)
        yield Found(level, partial(Spot, deal, verdict))


def mistake_question(record: Record, move: int) -> MoveQuestion:
    if move >= len(record.actions):
        raise InputError("这一局没有这一步", "that deal has no such move")
    seat, played = record.actions[move]
    return Spot.of(record.until(move).replay(), seat).question("mistake", str(played))
