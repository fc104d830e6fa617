"""What a win is called, and what it pays."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from nanchang.game.actions import Meld
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.payments import Factor, Payment, pay, total
from nanchang.game.shapes import SHAPES, Concealed, Shape, is_jing_wait, makes, on_jing_wait
from nanchang.game.tiles import TILES, Counts, Tile, seats_after

Way = Literal["discard", "self_draw", "kong_draw", "robbed_kong", "heavenly", "earthly", "first_draw"]
Extra = Literal["german", "true_german", "jing_wait"]
Bar = Literal["passed_win", "wild_plain_on_discard", "jing_wait_on_discard"]
"""Why a complete hand may not win: 弃先胡后, or a house rule."""

WAYS: tuple[Way, ...] = get_args(Way)
ON_ANOTHERS_TILE: tuple[Way, ...] = ("discard", "robbed_kong", "earthly")
ON_THE_DEALERS_TILE: tuple[Way, ...] = ("earthly",)
ORDINARY_WAY: dict[Way, Way] = {"heavenly": "self_draw", "earthly": "discard", "first_draw": "self_draw"}
"""Each opening win, and the way it would count later in the deal."""

_MULTIPLIERS: dict[Shape | Extra, int] = {
    "plain": 1,
    "seven_pairs": 2,
    "scattered": 2,
    "seven_stars": 4,
    "german": 2,
    "true_german": 4,
    "jing_wait": 2,
}


class Pattern(NamedTuple):
    shape: Shape
    extras: tuple[Extra, ...] = ()


class Occasion(NamedTuple):
    """Who wins, and how."""

    way: Way
    winner: int
    dealer: int
    giver: int | None = None

    def with_known_giver(self) -> "Occasion":
        """Nobody need say whose tile a 地胡 is on."""
        return self._replace(giver=self.dealer) if self.way in ON_THE_DEALERS_TILE and self.giver is None else self


class Win(NamedTuple):
    occasion: Occasion
    tile: Tile
    pattern: Pattern
    payments: tuple[Payment, ...]

    @property
    def patterns(self) -> list[str]:
        """The shape's id, then those of its extras."""
        return [self.pattern.shape, *self.pattern.extras]

    @property
    def gain(self) -> int:
        return sum(payment.amount for payment in self.payments)


def _hand_factors(pattern: Pattern, rules: HouseRules) -> list[Factor]:
    shape, extras = pattern
    factors = [Factor(shape, "+", rules.all_pungs if shape == "all_pungs" else _MULTIPLIERS[shape])]
    factors += [Factor(extra, "×", _MULTIPLIERS[extra]) for extra in extras]
    if shape == "seven_pairs" and rules.german_pairs_double and _is_german(pattern):
        factors.append(Factor("german_pairs", "×", 2))
    return factors


def _is_german(pattern: Pattern) -> bool:
    return "german" in pattern.extras or "true_german" in pattern.extras


@lru_cache(maxsize=1024)
def _ordinary_payments(pattern: Pattern, occasion: Occasion, rules: HouseRules) -> tuple[Payment, ...]:
    way, winner, dealer, giver = occasion
    way = ORDINARY_WAY.get(way, way)
    as_self_draw = way == "robbed_kong" and rules.robbed_kong != "quadruple"
    way_factor = Factor(way, "×", 4 if way in ("kong_draw", "robbed_kong") and not as_self_draw else 2)
    bonus = 5 if _is_german(pattern) else rules.jing_wait_bonus if pattern.extras else 0
    hand = _hand_factors(pattern, rules)
    shares = {}
    for payer in seats_after(winner):
        in_full = giver in (None, payer) or as_self_draw
        factors = shares[payer] = [*hand, way_factor] if in_full else [*hand]
        if dealer in (payer, winner):
            factors.append(Factor("dealer", "×", 2))
        if in_full and bonus:
            factors.append(Factor("bonus", "+", bonus))
    if way == "robbed_kong" and rules.robbed_kong == "pays_all" and giver is not None:
        own = shares.pop(giver)
        shares = {giver: [*own, *(Factor("covers", "+", total(share)) for share in shares.values())]}
    return tuple(pay("win", payer, winner, factors) for payer, factors in shares.items())


def win_payments(
    pattern: Pattern, occasion: Occasion, rules: HouseRules, *, opening_jing_wait: bool = False
) -> list[Payment]:
    """What the losers pay. `opening_jing_wait` says that a 天胡 or 地胡 came from a 精吊 wait."""
    if occasion.way not in ORDINARY_WAY:
        return list(_ordinary_payments(pattern, occasion, rules))
    factors = [Factor(occasion.way, "+", 40 if occasion.way == "first_draw" else 20)]
    if opening_jing_wait and occasion.way != "first_draw":
        factors.append(Factor("jing_wait", "×", 2))
    return [pay("win", payer, occasion.winner, factors) for payer in seats_after(occasion.winner)]


def _bar_on_discard(pattern: Pattern, rules: HouseRules, *, waited: bool) -> Bar | None:
    if waited and not rules.jing_wait_on_discard:
        return "jing_wait_on_discard"
    return "wild_plain_on_discard" if pattern == Pattern("plain") and not rules.wild_plain_on_discard else None


def pattern_gain(pattern: Pattern, occasion: Occasion, rules: HouseRules) -> int:
    """What a hand that aims at the pattern would win: nothing if a house rule bars it."""
    waited = "jing_wait" in pattern.extras
    if occasion.way in ON_ANOTHERS_TILE:
        pattern = Pattern(pattern.shape, tuple(extra for extra in pattern.extras if extra != "jing_wait"))
    if occasion.way == "discard" and _bar_on_discard(pattern, rules, waited=waited):
        return 0
    return sum(payment.amount for payment in win_payments(pattern, occasion, rules, opening_jing_wait=waited))


def full_hand(before: Concealed, tile: Tile, jing: Tile, way: Way) -> Concealed:
    """The hand with its winning tile. A jing won from another player stands only for itself."""
    return before.with_natural(tile) if way in ON_ANOTHERS_TILE else before.with_drawn(tile, jing)


def _patterns(
    before: Concealed, melds: Sequence[Meld], tile: Tile, jing: Tile, way: Way, true_german: bool
) -> Iterator[Pattern]:
    hand = full_hand(before, tile, jing, way)
    for shape in SHAPES:
        if makes(shape, hand, melds):
            extras: list[Extra] = []
            if not hand.wilds or makes(shape, hand.at_face_value(), melds):
                extras.append("true_german" if true_german else "german")
            if way not in ON_ANOTHERS_TILE and is_jing_wait(shape, before, melds):
                extras.append("jing_wait")
            yield Pattern(shape, tuple(extras))


def _holds_jing_wait(counts: Counts, tile: Tile, jing: Tile) -> bool:
    """Whether some 13 of the dealer's 14 tiles are a 精吊 wait."""
    dealt = bytearray(counts)
    dealt[tile] += 1
    thirteens = ([count - (kind == left) for kind, count in enumerate(dealt)] for left in TILES if dealt[left])
    return any(on_jing_wait(Concealed.of(thirteen, jing), ()) for thirteen in thirteens)


def house_bar(pattern: Pattern, way: Way, rules: HouseRules, *, on_wait: bool) -> Bar | None:
    """The house rule that keeps this pattern from winning this way. `on_wait` says that the hand was a 精吊 wait."""
    if way != "discard":
        return None
    if on_wait and not rules.jing_wait_on_discard:
        return "jing_wait_on_discard"
    return "wild_plain_on_discard" if pattern == Pattern("plain") and not rules.wild_plain_on_discard else None


def judge_win(
    counts: Counts,
    melds: Sequence[Meld],
    tile: Tile,
    jing: Tile,
    occasion: Occasion,
    rules: HouseRules,
    *,
    true_german: bool = False,
) -> Win | Bar | None:
    """The best win that `tile` gives the concealed `counts`; or the house rule that bars it; or None.

    `true_german` says that nobody who counts owns a jing, so that a 德国 hand is 德中德.
    """
    way, before = occasion.way, Concealed.of(counts, jing)
    patterns = list(_patterns(before, melds, tile, jing, way, true_german))
    if not patterns or (way == "first_draw" and not on_jing_wait(before, melds)):
        return None
    waiting = way == "discard" and not rules.jing_wait_on_discard and on_jing_wait(before, melds)
    bars = [house_bar(pattern, way, rules, on_wait=waiting) for pattern in patterns]
    if all(bars):
        return bars[0]
    patterns = [pattern for pattern, bar in zip(patterns, bars, strict=True) if not bar]
    wins = (Win(occasion, tile, each, _ordinary_payments(each, occasion, rules)) for each in patterns)
    best = max(wins, key=lambda win: win.gain)
    if way in ORDINARY_WAY:
        waited = _holds_jing_wait(counts, tile, jing) if way == "heavenly" else on_jing_wait(before, melds)
        return best._replace(payments=tuple(win_payments(best.pattern, occasion, rules, opening_jing_wait=waited)))
    return best


def allows_true_german(rules: HouseRules, *, winner_owns_jing: bool, others_own_jing: bool) -> bool:
    return not others_own_jing and not (winner_owns_jing and rules.true_german == "everyone")


def true_german_spoiler(holdings: Sequence[Holding], winner: int, rules: HouseRules) -> int | None:
    """A seat whose upper jing keep a 德国 hand from being 德中德."""
    other = next((seat for seat in seats_after(winner) if holdings[seat].points), None)
    if allows_true_german(rules, winner_owns_jing=holdings[winner].points > 0, others_own_jing=other is not None):
        return None
    return winner if other is None else other
