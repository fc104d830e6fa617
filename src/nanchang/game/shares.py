"""Each loser's share of a win, step by step."""

from functools import lru_cache

from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.payments import Factor, Payment, pay, total
from nanchang.game.shapes import Shape
from nanchang.game.wins import NO_BOOST, ORDINARY_WAY, Boost, Extra, Occasion, Pattern, Way

_MULTIPLIERS: dict[Shape | Extra, int] = {
    "plain": 1,
    "seven_pairs": 2,
    "scattered": 2,
    "seven_stars": 4,
    "german": 2,
    "true_german": 4,
    "jing_wait": 2,
}
_GERMAN_BONUS = 5


def _hand_factors(pattern: Pattern, thrown: Holding, rules: HouseRules) -> list[Factor]:
    shape, extras = pattern
    factors = [Factor(shape, "+", rules.all_pungs if shape == "all_pungs" else _MULTIPLIERS[shape])]
    factors += [Factor(extra, "×", _MULTIPLIERS[extra]) for extra in extras]
    if shape == "seven_pairs" and rules.german_pairs_double and pattern.is_german:
        factors.append(Factor("german_pairs", "×", 2))
    if rules.thrown_jing and thrown.points:
        factors.append(Factor("thrown_jing", "×", 4**thrown.main * 2**thrown.second))
    return factors


def _bonus(pattern: Pattern, rules: HouseRules) -> int:
    german = rules.true_german_bonus if "true_german" in pattern.extras else _GERMAN_BONUS * pattern.is_german
    earned = german, rules.jing_wait_bonus * ("jing_wait" in pattern.extras)
    return sum(earned) if rules.bonuses_add else max(earned)


def _pays_in_full(payer: int, occasion: Occasion, rules: HouseRules) -> bool:
    """Whether the way of winning counts against this loser."""
    return occasion.giver in (None, payer) or (occasion.way == "robbed_kong" and _robbed_as_self_draw(rules))


def _robbed_as_self_draw(rules: HouseRules) -> bool:
    match rules.robbed_kong:
        case "as_self_draw" | "pays_all":
            return True
        case "quadruple" | "double" | "off":
            return False


def _way_factor(way: Way, rules: HouseRules) -> Factor:
    """An opening win is named as it would be later in the deal."""
    match way:
        case "discard" | "self_draw" | "heavenly" | "earthly" | "first_draw":
            return Factor(ORDINARY_WAY.get(way, way), "×", 2)
        case "kong_draw":
            return Factor(way, "×", 4)
        case "robbed_kong":
            return Factor(way, "×", 2 if _robbed_as_self_draw(rules) else 4)


def _ordinary_share(payer: int, pattern: Pattern, occasion: Occasion, rules: HouseRules, boost: Boost) -> list[Factor]:
    in_full = _pays_in_full(payer, occasion, rules)
    factors = _hand_factors(pattern, boost.thrown, rules)
    if in_full:
        factors.append(_way_factor(occasion.way, rules))
    elif occasion.way == "robbed_kong" and rules.robbed_kong == "double":
        factors.append(Factor("robbed_kong", "×", 2))
    if occasion.dealer in (payer, occasion.winner):
        factors.append(Factor("dealer", "×", 2))
    if (in_full or rules.bonus_payers == "all") and (bonus := _bonus(pattern, rules)):
        factors.append(Factor("bonus", "+", bonus))
    return factors


def _capped(factors: list[Factor], rules: HouseRules) -> list[Factor]:
    excess = total(factors) - rules.cap
    return [*factors, Factor("cap", "+", -excess)] if rules.cap and excess > 0 else factors


def collect(
    shares: dict[int, list[Factor]], occasion: Occasion, rules: HouseRules, level: int = 1
) -> tuple[Payment, ...]:
    """From what each loser would owe to what is paid, and by whom."""
    way, winner, _, giver = occasion
    shares = {
        payer: _capped(factors, rules)
        for payer, factors in shares.items()
        if rules.discard_payers == "all" or _pays_in_full(payer, occasion, rules)
    }
    if way == "robbed_kong" and rules.robbed_kong == "pays_all" and giver is not None:
        own = shares.pop(giver)
        shares = {giver: [*own, *(Factor("covers", "+", total(share)) for share in shares.values())]}
    return tuple(pay("win", payer, winner, factors, rules, level=level) for payer, factors in shares.items())


@lru_cache(maxsize=1024)
def ordinary_payments(pattern: Pattern, occasion: Occasion, rules: HouseRules, boost: Boost) -> tuple[Payment, ...]:
    """What the losers would pay if the win were no opening one."""
    losers = rules.seats_after(occasion.winner)
    shares = {payer: _ordinary_share(payer, pattern, occasion, rules, boost) for payer in losers}
    return collect(shares, occasion, rules, boost.level)


def win_payments(
    pattern: Pattern, occasion: Occasion, rules: HouseRules, boost: Boost = NO_BOOST, *, opening_jing_wait: bool = False
) -> tuple[Payment, ...]:
    """What the losers pay. `opening_jing_wait` says that a 天胡 or 地胡 came from a 精吊 wait."""
    if occasion.way not in ORDINARY_WAY:
        return ordinary_payments(pattern, occasion, rules, boost)
    factors = [Factor(occasion.way, "+", 40 if occasion.way == "first_draw" else 20)]
    if opening_jing_wait and occasion.way != "first_draw":
        factors.append(Factor("jing_wait", "×", 2))
    return collect(dict.fromkeys(rules.seats_after(occasion.winner), factors), occasion, rules, boost.level)
