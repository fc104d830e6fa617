"""Every payment is a line: who pays whom, why, and the arithmetic behind the sum."""

from collections.abc import Iterable
from math import prod
from typing import Literal, NamedTuple, get_args

from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import JingReason
from nanchang.game.tiles import NEXT, Tile

Reason = Literal["win", JingReason, "kong", "kong_refund", "follow", "draw"]
KongKind = Literal["exposed_kong", "hand_kong", "jing_kong"]

_CLIMBING: tuple[Reason, ...] = ("win", "upper_jing")
"""What the level of 爬楼 multiplies."""


class Factor(NamedTuple):
    """One step of a sum, which starts at zero and runs left to right. A cap adds a negative number."""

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


def scaling(reason: Reason, rules: HouseRules, level: int = 1) -> list[Factor]:
    """The last steps of a payment: the level, then the stake."""
    factors = [Factor("level", "×", level)] if level != 1 and reason in _CLIMBING else []
    return factors if rules.stake == 1 else [*factors, Factor("stake", "×", rules.stake)]


def scale(reason: Reason, rules: HouseRules, level: int = 1) -> int:
    """What those last steps multiply a payment by."""
    return prod(factor.value for factor in scaling(reason, rules, level))


def pay(
    reason: Reason,
    payer: int,
    payee: int,
    factors: Iterable[Factor],
    rules: HouseRules,
    *,
    level: int = 1,
    tile: Tile | None = None,
) -> Payment:
    steps = (*factors, *scaling(reason, rules, level))
    return Payment(reason, payer, payee, total(steps), steps, tile)


def each_pays(
    reason: Reason,
    payers: Iterable[int],
    payee: int,
    factors: Iterable[Factor],
    rules: HouseRules,
    *,
    level: int = 1,
    tile: Tile | None = None,
) -> list[Payment]:
    """The same sum from several seats, worked out once."""
    steps = (*factors, *scaling(reason, rules, level))
    amount = total(steps)
    return [Payment(reason, payer, payee, amount, steps, tile) for payer in payers]


def net_points(payments: Iterable[Payment], rules: HouseRules) -> list[int]:
    """Each seat's gain."""
    points = [0] * rules.players
    for payment in payments:
        points[payment.payer] -= payment.amount
        points[payment.payee] += payment.amount
    return points


def kong_kind(tile: Tile, jing: Tile, *, from_hand: bool, rules: HouseRules) -> KongKind:
    if rules.jing_kong and tile in (jing, NEXT[jing]):
        return "jing_kong"
    return "hand_kong" if from_hand else "exposed_kong"


def kong_kinds(rules: HouseRules) -> list[KongKind]:
    """The kinds that this table tells apart."""
    return [kind for kind in get_args(KongKind) if kind != "jing_kong" or rules.jing_kong]


def kong_payments(owner: int, kind: KongKind, rules: HouseRules, tile: Tile | None = None) -> list[Payment]:
    factor = Factor(kind, "+", {"jing_kong": 10, "hand_kong": 2, "exposed_kong": rules.exposed_kong}[kind])
    return each_pays("kong", rules.seats_after(owner), owner, [factor], rules, tile=tile)


def dealer_penalty(reason: Literal["follow", "draw"], dealer: int, rules: HouseRules) -> list[Payment]:
    """What the dealer pays for 抄庄 (`follow`) or 臭庄 (`draw`)."""
    amount = rules.follow_penalty if reason == "follow" else rules.draw_penalty
    payees = rules.seats_after(dealer) if amount else ()
    return [pay(reason, dealer, payee, [Factor(reason, "+", amount)], rules) for payee in payees]


def kong_refunds(payments: Iterable[Payment], rules: HouseRules) -> list[Payment]:
    """What is paid back of these payments if the deal is drawn: 荒庄荒杠."""
    kongs = () if rules.drawn_kongs else (each for each in payments if each.reason == "kong")
    return [each._replace(reason="kong_refund", payer=each.payee, payee=each.payer) for each in kongs]
