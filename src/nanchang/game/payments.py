"""Every payment is a line: who pays whom, why, and the arithmetic behind the sum."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import NEXT, Tile, seats_after

Reason = Literal["win", "upper_jing", "lower_jing", "look_back", "kong", "follow", "draw"]
KongKind = Literal["exposed_kong", "hand_kong", "jing_kong"]


class Factor(NamedTuple):
    """One step of a sum, which starts at zero and runs left to right."""

    name: str
    operation: Literal["+", "×"]
    value: int


class Payment(NamedTuple):
    reason: Reason
    payer: int
    payee: int
    amount: int
    factors: tuple[Factor, ...]
    tile: Tile | None = None
    """The kong's kind, or the 正精 that was counted."""


def total(factors: Iterable[Factor]) -> int:
    amount = 0
    for _, operation, value in factors:
        amount = amount + value if operation == "+" else amount * value
    return amount


def pay(reason: Reason, payer: int, payee: int, factors: Iterable[Factor], tile: Tile | None = None) -> Payment:
    steps = tuple(factors)
    return Payment(reason, payer, payee, total(steps), steps, tile)


def net_points(payments: Iterable[Payment]) -> list[int]:
    """Each seat's gain."""
    points = [0, 0, 0, 0]
    for payment in payments:
        points[payment.payer] -= payment.amount
        points[payment.payee] += payment.amount
    return points


def kong_factor(*, of_jing: bool, from_hand: bool, rules: HouseRules) -> Factor:
    if of_jing:
        return Factor("jing_kong", "+", 10)
    return Factor("hand_kong", "+", 2) if from_hand else Factor("exposed_kong", "+", rules.exposed_kong)


def kong_payments(owner: int, tile: Tile, jing: Tile, *, from_hand: bool, rules: HouseRules) -> list[Payment]:
    factor = kong_factor(of_jing=tile in (jing, NEXT[jing]), from_hand=from_hand, rules=rules)
    return [pay("kong", payer, owner, [factor], tile) for payer in seats_after(owner)]


def dealer_penalty(reason: Literal["follow", "draw"], dealer: int, rules: HouseRules) -> list[Payment]:
    """What the dealer pays for 抄庄 (`follow`) or 臭庄 (`draw`)."""
    amount = rules.follow_penalty if reason == "follow" else rules.draw_penalty
    return [pay(reason, dealer, payee, [Factor(reason, "+", amount)]) for payee in seats_after(dealer) if amount]
