"""A replay's values: every legal move's, and how the seat's prospects rose and fell."""

from itertools import pairwise
from typing import NamedTuple

from nanchang.app.replay.messages import CostlyMove, DealAnalysis, Priced, PricedDecision, TurningPoint, Weighed
from nanchang.app.views.deal import option
from nanchang.app.views.reveals import reveals
from nanchang.bots.coach import Advice
from nanchang.bots.review import Judged, Mistake, judge, mistakes_among
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.distance import distance
from nanchang.game.jing import Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points, scale
from nanchang.game.text import Text

TURNING_POINTS = 3
_LEAST_TURN = 2
"""In points, at stake and level 1."""


class _Standing(NamedTuple):
    move: int
    paid: int
    jing: int
    """What the upper jing would pay as they lie. The deal is over, so the others' are no secret."""
    own_jing: int
    distance: int
    decision: Judged | None

    @property
    def expected(self) -> float:
        return self.paid + self.jing + (self.decision.verdict.options[0].value if self.decision else 0)


def _standing(deal: Deal, seat: int, decision: Judged | None) -> _Standing:
    rules, hand = deal.rules, deal.hands[seat]
    holdings = [Holding.of(each.owned(rules), deal.jing) for each in deal.hands]
    to_pay = jing_payments(Tally("upper_jing", deal.jing, holdings), rules, deal.feeds, deal.setup.level)
    jing = 0 if deal.finished else net_points(to_pay, rules)[seat]
    away = distance(hand.counts, deal.jing, len(hand.melds))
    return _Standing(len(deal.actions), deal.points[seat], jing, holdings[seat].points, away, decision)


def _ending(deal: Deal, seat: int) -> Text:
    if not deal.win:
        return Text("臭庄", "A drawn deal")
    if deal.winner == seat:
        return Text("胡了", "The win")
    return Text("点炮", "Fed the win") if deal.win.occasion.giver == seat else Text("别家胡了", "Another won")


def _last_cause(deal: Deal, seat: int, change: float) -> Text:
    """A count that was secret until the end can outweigh the ending itself."""
    ending = _ending(deal, seat)
    secret = {each.title: sum(count.points[seat] for count in each.counts) for each in reveals(deal)}
    if 2 * abs(sum(secret.values())) <= abs(change):
        return ending
    zh, en = max(secret, key=lambda title: secret[title] * change)
    return Text(f"{ending.zh}，再算{zh}", f"{ending.en}, then {en.lower()}")


def _cause(before: _Standing, after: _Standing) -> Text:
    """Whichever part of the change is largest."""
    jing, paid = after.jing - before.jing, after.paid - before.paid
    hand = after.expected - before.expected - jing - paid
    if after.own_jing > before.own_jing and jing + hand > abs(paid):
        return Text("得了一张精", "Gained a jing")
    if abs(jing) > max(abs(paid), abs(hand)):
        return Text("别家得了精", "Another gained a jing") if jing < 0 else Text("精易手了", "A jing changed hands")
    if abs(paid) > abs(hand):
        return Text("杠或抄庄", "A payment")
    if hand > 0 and after.distance < before.distance and after.distance <= 0:
        return Text("可以胡了", "A win on offer") if after.distance else Text("可以听牌", "Ready")
    return Text("牌变好了", "Better prospects") if hand > 0 else Text("机会变小", "Worse prospects")


def _turning_point(before: _Standing, after: _Standing, end: Deal, seat: int) -> TurningPoint:
    change, decision = after.expected - before.expected, before.decision
    if decision and decision.is_mistake and 2 * decision.cost > -change > 0:
        return TurningPoint(move=before.move, change=round(change, 1), cause=Text("失误", "A mistake"))
    cause = _cause(before, after) if after.decision else _last_cause(end, seat, change)
    return TurningPoint(move=after.move, change=round(change, 1), cause=cause)


def _priced(decision: Judged) -> PricedDecision:
    move, verdict, played, _ = decision
    options = [
        Priced(**dict(option(each.action)), value=round(each.value, 1), right=verdict.is_right(each))
        for each in verdict.options
    ]
    return PricedDecision(move=move, played=str(played.action), options=options)


def _weighed(advice: Advice) -> Weighed:
    return Weighed(**dict(option(advice.action)), value=advice.value, reason=advice.reason)


def _costly_move(mistake: Mistake) -> CostlyMove:
    played, best = _weighed(mistake.played), _weighed(mistake.best)
    return CostlyMove(move=mistake.index, cost=mistake.cost, played=played, best=best)


def analyse_deal(record: Record, seat: int) -> DealAnalysis:
    decisions, deal, standings = {each.move: each for each in judge(record, seat)}, Deal(record.setup), []
    for move in range(len(record.actions)):
        if move in decisions:
            standings.append(_standing(deal, seat, decisions[move]))
        record.play(deal, move)
    if deal.finished:
        standings.append(_standing(deal, seat, None))
    turns = [_turning_point(before, after, deal, seat) for before, after in pairwise(standings)]
    least = _LEAST_TURN * scale("win", deal.rules, deal.setup.level)
    largest = {
        each.move: each for each in sorted(turns, key=lambda each: abs(each.change)) if abs(each.change) >= least
    }
    kept = sorted(largest.values(), key=lambda each: -abs(each.change))[:TURNING_POINTS]
    return DealAnalysis(
        costly=[_costly_move(each) for each in mistakes_among(decisions.values())],
        decisions=[_priced(each) for each in decisions.values()],
        curve=[(each.move, round(each.expected, 1)) for each in standings],
        turning_points=sorted(kept, key=lambda each: each.move),
    )
