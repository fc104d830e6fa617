"""Paying for jing: points, 冲关 (breakthrough) and 霸王精 (overlord)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nanchang.game.house_rules import HouseRules
from nanchang.game.payments import Factor, Payment, pay, total
from nanchang.game.tiles import FAMILY, HONOURS, NEXT, SUITS, Counts, Tile, seats_after

JingReason = Literal["upper_jing", "lower_jing", "look_back"]
BREAKTHROUGH = 5
NO_FEEDERS = (None, None, None, None)


class Holding(NamedTuple):
    """How many 正精 and 副精 one player owns."""

    main: int
    second: int

    @classmethod
    def of(cls, owned: Counts, jing: Tile) -> "Holding":
        return cls(owned[jing], owned[NEXT[jing]])

    @property
    def points(self) -> int:
        return 2 * self.main + self.second


class Tally(NamedTuple):
    """One count of jing round the table."""

    reason: JingReason
    jing: Tile | None
    holdings: Sequence[Holding]


def tile_points(tile: Tile, jing: Tile) -> int:
    return 2 if tile == jing else 1 if tile == NEXT[jing] else 0


def buried_kinds(lower: Tile, rules: HouseRules) -> Sequence[Tile]:
    """The kinds that are settled as lower 正精 at the end of a deal."""
    if rules.lower_jing == "song":
        return FAMILY[lower] if lower in HONOURS else [suit[lower % 9] for suit in SUITS]
    return [lower] if rules.lower_jing == "end" else []


def jing_payments(tally: Tally, rules: HouseRules, feeders: Sequence[int | None] = NO_FEEDERS) -> list[Payment]:
    """`feeders` names, for each seat, who last gave it the jing that took it to 5 points."""
    scorers = [(seat, points) for seat, holding in enumerate(tally.holdings) if (points := holding.points)]
    overlord = []
    if len(scorers) == 1:
        overlord = [Factor("overlord", "×", 2) if rules.overlord == "double" else Factor("overlord", "+", 10)]
    payments = []
    for seat, points in scorers:
        base = Factor("jing_points", "+", points)
        full = plain = [base, *overlord]
        if points >= BREAKTHROUGH:
            full = [base, Factor("breakthrough", "×", points - 3), *overlord]
        shares = dict.fromkeys(seats_after(seat), full)
        feeder = feeders[seat]
        if feeder is not None and points >= BREAKTHROUGH:
            if rules.feeder_pays == "all":
                shares = {feeder: [*full, Factor("feeder", "×", 3)]}
            elif rules.feeder_pays == "surplus":
                shares = dict.fromkeys(shares, plain)
                shares[feeder] = [*full, Factor("feeder", "+", 2 * (total(full) - total(plain)))]
        payments += [pay(tally.reason, payer, seat, factors, tally.jing) for payer, factors in shares.items()]
    return payments
