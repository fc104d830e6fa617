"""How a seat's prospects rose and fell in a finished deal, and the strokes of luck that moved them most."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from nanchang.app.replay.messages import TurningPoint
from nanchang.app.views.reveals import reveals
from nanchang.bots.coach.words import move_name, percent, risk_in_words, win_name
from nanchang.bots.review import Judged
from nanchang.game.arithmetic import signed
from nanchang.game.deal import Deal
from nanchang.game.jing import Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import net_points, scale
from nanchang.game.terms import PLACE_NAMES, TERMS
from nanchang.game.text import Text
from nanchang.game.wins import ORDINARY_WAY

TURNING_POINTS = 3
_LEAST_TURN = 2
"""In points, at stake and level 1."""


class Standing(NamedTuple):
    move: int
    paid: int
    jing: int
    """What the upper jing would pay as they lie. The deal is over, so the others' are no secret."""
    own_jing: int
    decision: Judged | None

    @classmethod
    def of(cls, deal: Deal, seat: int, decision: Judged | None) -> "Standing":
        holdings = [Holding.of(each.owned(deal.rules), deal.jing) for each in deal.hands]
        to_pay = jing_payments(Tally("upper_jing", deal.jing, holdings), deal.rules, deal.feeds, deal.setup.level)
        jing = 0 if deal.finished else net_points(to_pay, deal.rules)[seat]
        return cls(len(deal.actions), deal.points[seat], jing, holdings[seat].points, decision)

    @property
    def expected(self) -> float:
        return self.paid + self.jing + (self.decision.verdict.options[0].value if self.decision else 0)


def _in_points(change: int) -> Text:
    return Text(f"得 {change} 分", f"collects {change}") if change > 0 else Text(f"付 {-change} 分", f"pays {-change}")


def _by_jing(move: int, before: Standing, after: Standing) -> TurningPoint:
    change = after.jing - before.jing
    if change > 0:
        gained = after.own_jing > before.own_jing
        cause = Text("得了精", "Gained a jing") if gained else Text("精易手了", "A jing moved")
    else:
        lost = after.own_jing < before.own_jing
        cause = Text("精被拿走", "Lost a jing") if lost else Text("别家得了精", "Another's jing")
    then, now = signed(before.jing), signed(after.jing)
    reason = Text(f"上精的输赢从 {then} 分变成 {now} 分。", f"The upper jing went from {then} to {now}.")
    return TurningPoint(move=move, change=change, cause=cause, reason=reason)


def _by_payment(move: int, change: int) -> TurningPoint:
    zh, en = _in_points(change)
    reason = Text(f"有人杠牌或抄庄，{zh}。", f"For a kong, or for following the dealer, this seat {en}.")
    return TurningPoint(move=move, change=change, cause=Text("杠或抄庄", "A payment"), reason=reason)


def _by_hand(move: int, then: Judged, now: Judged) -> TurningPoint:
    was, best = then.played, now.verdict.options[0]
    change = round(best.value - was.value + was.at_once)
    odds = [(percent(each.odds.win), round(each.odds.pays)) for each in (was, best)]
    (chance, pays), (new_chance, new_pays) = odds
    if (win := now.verdict.view.win) and best.odds.win == 1:
        cause = Text("可以胡了", "A win came") if change > 0 else Text("只能小胡", "A small win")
        reason = Text(
            f"本来有 {chance}% 的机会胡约 {pays} 分，现在能胡 {win.gain} 分。",
            f"A {chance}% chance of about {pays} became a sure {win.gain}.",
        )
    else:
        cause = Text("牌变好了", "Better odds") if change > 0 else Text("机会变小", "Worse odds")
        reason = Text(
            f"本来有 {chance}% 的机会胡约 {pays} 分，现在有 {new_chance}% 的机会胡约 {new_pays} 分。",
            f"A {chance}% chance of about {pays} became a {new_chance}% chance of about {new_pays}.",
        )
    return TurningPoint(move=move, change=change, cause=cause, reason=reason)


def _endings(move: int, last: Judged, end: Deal, seat: int) -> list[TurningPoint]:
    """A win that was not the seat's, and each count that was secret until then."""
    found = []
    for each in reveals(end):
        if change := sum(count.points[seat] for count in each.counts):
            zh, en = _in_points(change)
            reason = Text(f"打完再算{each.title.zh}，{zh}。", f"{each.title.en} is counted last: this seat {en}.")
            found.append(TurningPoint(move=move, change=change, cause=each.title, reason=reason))
    if end.win and end.winner != seat and (change := end.points_for("win")[seat]):
        hand, way = win_name(end.win), TERMS[ORDINARY_WAY.get(end.win.occasion.way, end.win.occasion.way)]
        place = PLACE_NAMES[end.rules.players][end.rules.seats_after(seat).index(end.win.occasion.winner)]
        cause = Text("别家胡了", "Another won")
        reason = Text(
            f"{place.zh}{'接炮' if way == TERMS['discard'] else way.zh}胡了{hand.zh}，要付 {-change} 分，精另外算。",
            f"The hand was {hand.en} ({way.en.lower()}), and this seat pays {-change}, jing apart.",
        )
        if end.win.occasion.giver == seat:
            name, risk = move_name(last.verdict.view, last.played.action), risk_in_words(last.played.odds.risk)
            cause = Text("点炮", "Fed the win")
            reason = Text(
                f"{name.zh}的放炮风险{risk.zh}，这回碰上了，付 {-change} 分。",
                f"The risk in {name.en} was {risk.en}, and this time it cost {-change}.",
            )
        found.append(TurningPoint(move=move, change=change, cause=cause, reason=reason))
    return found


def _between(before: Standing, after: Standing, end: Deal, seat: int) -> TurningPoint | None:
    """Whichever part of the change is largest."""
    assert before.decision
    if after.decision:
        parts = [_by_jing(after.move, before, after), _by_payment(after.move, after.paid - before.paid)]
        parts.append(_by_hand(after.move, before.decision, after.decision))
    else:
        parts = _endings(after.move, before.decision, end, seat)
    return max(parts, key=lambda part: abs(part.change), default=None)


def turning_points(standings: Sequence[Standing], costly: Collection[int], end: Deal, seat: int) -> list[TurningPoint]:
    """The largest few, in the order of play."""
    least = _LEAST_TURN * scale("win", end.rules, end.setup.level)
    every = (_between(before, after, end, seat) for before, after in pairwise(standings))
    large = [each for each in every if each and abs(each.change) >= least and each.move not in costly]
    return sorted(sorted(large, key=lambda each: -abs(each.change))[:TURNING_POINTS], key=lambda each: each.move)
