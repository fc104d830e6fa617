"""Paying for one count of jing: points, 冲关 (breakthrough) and 霸王精 (overlord)."""

from collections.abc import Sequence

from nanchang.game.feeding import Feed, fed_shares, feeder_matters
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH, Tally, after_breakthrough
from nanchang.game.payments import Factor, Payment, each_pays, pay


def _overlord_factor(rules: HouseRules) -> Factor:
    match rules.overlord:
        case "double":
            return Factor("overlord", "×", 2)
        case "plus_ten":
            return Factor("overlord", "+", 10)


def jing_payments(
    tally: Tally, rules: HouseRules, feeds: Sequence[Sequence[Feed]] = (), level: int = 1
) -> list[Payment]:
    """`feeds` lists, for each seat, the upper jing that it claimed."""
    scorers = [(seat, points) for seat, holding in enumerate(tally.holdings) if (points := holding.points)]
    overlord = [_overlord_factor(rules)] if len(scorers) == 1 else []
    payments: list[Payment] = []
    for seat, points in scorers:
        base = Factor("jing_points", "+", points)
        full = plain = [base, *overlord]
        if points >= BREAKTHROUGH:
            full = [base, Factor("breakthrough", "×", after_breakthrough(points) // points), *overlord]
        payers, fed = rules.seats_after(seat), feeds[seat] if feeds else ()
        if not fed or tally.reason != "upper_jing" or not feeder_matters(tally.holdings[seat], rules):
            payments += each_pays(tally.reason, payers, seat, full, rules, level=level, tile=tally.jing)
            continue
        for payer, factors in fed_shares(payers, fed, full, plain, rules).items():
            payments.append(pay(tally.reason, payer, seat, factors, rules, level=level, tile=tally.jing))
    return payments
