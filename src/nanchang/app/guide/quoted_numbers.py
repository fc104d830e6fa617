"""The numbers in the rulebook's sentences, read from what the engine pays. They are at a stake of 1."""

from dataclasses import replace
from typing import get_args

from nanchang.app.guide.payers import GIVER, SELF_DRAW, YOU, occasion_of, paid
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH, Holding
from nanchang.game.match import DEFAULT_DEALS
from nanchang.game.payments import KongKind, kong_payments
from nanchang.game.shapes import SHAPES
from nanchang.game.shares import win_payments
from nanchang.game.wall import jing_in_play, live_after_dealing
from nanchang.game.wins import WAYS, Extra, Pattern, Way


def _factors(pattern: Pattern, rules: HouseRules) -> dict[str, int]:
    return {name: value for name, _, value in win_payments(pattern, SELF_DRAW, rules)[0].factors}


def _plain_pays(way: Way, rules: HouseRules, *, on_wait: bool = False) -> int:
    """What a non-dealer who pays in full pays another for a plain hand."""
    return paid(win_payments(Pattern("plain"), occasion_of(way), rules, opening_jing_wait=on_wait), GIVER)


def facts(rules: HouseRules) -> dict[str, int]:
    live, rules = live_after_dealing(rules), replace(rules, players=4, stake=1)
    return {
        "live": live,
        "jing_in_play": jing_in_play(rules),
        **{way: _plain_pays(way, rules) for way in WAYS},
        "heavenly_on_wait": _plain_pays("heavenly", rules, on_wait=True),
        "earthly_on_wait": _plain_pays("earthly", rules, on_wait=True),
        "main": Holding(1, 0).points,
        "second": Holding(0, 1).points,
        "breakthrough": BREAKTHROUGH,
        **{kind: kong_payments(YOU, kind, rules)[0].amount for kind in get_args(KongKind)},
        "deals": DEFAULT_DEALS,
    }


def worths(rules: HouseRules) -> dict[str, str]:
    """Each shape's and extra's multiplier, with its bonus: `×2 +5`."""
    found: dict[str, str] = {shape: f"×{_factors(Pattern(shape), rules)[shape]}" for shape in SHAPES}
    for extra in get_args(Extra):
        factors = _factors(Pattern("plain", (extra,)), rules)
        found[extra] = f"×{factors[extra]}" + (f" +{factors['bonus']}" if "bonus" in factors else "")
    return found
