"""Paying for one count of jing: points, 冲关 (breakthrough) and 霸王精 (overlord)."""

from collections.abc import Sequence

from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH, Holding, Tally
from nanchang.game.payments import Factor, Payment, each_pays, pay, total


def breakthrough_factor(points: int) -> Factor:
    return Factor("breakthrough", "×", points - 3)


def feeder_matters(holding: Holding, rules: HouseRules) -> bool:
    """Whether somebody who fed this holding of upper jing would pay for another player."""
    return rules.feeder_pays != "none" and rules.players > 2 and holding.points >= BREAKTHROUGH


def _overlord_factor(rules: HouseRules) -> Factor:
    match rules.overlord:
        case "double":
            return Factor("overlord", "×", 2)
        case "plus_ten":
            return Factor("overlord", "+", 10)


def _fed_shares(
    payers: Sequence[int], feeder: int, full: list[Factor], plain: list[Factor], rules: HouseRules
) -> dict[int, list[Factor]]:
    """`full` is what each would pay with the 冲关, and `plain` without it."""
    match rules.feeder_pays:
        case "none":
            return dict.fromkeys(payers, full)
        case "all":
            return {feeder: [*full, Factor("feeder", "×", len(payers))]}
        case "surplus":
            surplus = (len(payers) - 1) * (total(full) - total(plain))
            return dict.fromkeys(payers, plain) | {feeder: [*full, Factor("feeder", "+", surplus)]}


def jing_payments(tally: Tally, rules: HouseRules, feeders: Sequence[int | None] = (), level: int = 1) -> list[Payment]:
    """`feeders` names, for each seat, who last gave it the jing that took it to 5 points of upper jing."""
    scorers = [(seat, points) for seat, holding in enumerate(tally.holdings) if (points := holding.points)]
    overlord = [_overlord_factor(rules)] if len(scorers) == 1 else []
    payments: list[Payment] = []
    for seat, points in scorers:
        base = Factor("jing_points", "+", points)
        full = plain = [base, *overlord]
        if points >= BREAKTHROUGH:
            full = [base, breakthrough_factor(points), *overlord]
        payers, feeder = rules.seats_after(seat), feeders[seat] if feeders else None
        if feeder is None or tally.reason != "upper_jing" or not feeder_matters(tally.holdings[seat], rules):
            payments += each_pays(tally.reason, payers, seat, full, rules, level=level, tile=tally.jing)
            continue
        for payer, factors in _fed_shares(payers, feeder, full, plain, rules).items():
            payments.append(pay(tally.reason, payer, seat, factors, rules, level=level, tile=tally.jing))
    return payments
