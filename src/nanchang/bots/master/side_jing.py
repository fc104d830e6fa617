"""What owning a tile is worth in the counts of jing, other than the upper one, that are made at the end."""

from collections.abc import Sequence
from functools import cache, lru_cache

from nanchang.game.actions import Action
from nanchang.game.foresight import changing_hands, seen_hand
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.jing import Holding, JingCount, Tally, jing_counts
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import scale
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES, KINDS, NEXT, TILES, Counts, Tile
from nanchang.game.view import SeatView


def _score(holding: Holding) -> int:
    """What one rival pays for it. Another is taken to hold a jing, so there is no 霸王精."""
    payments = jing_payments(Tally("lower_jing", None, [holding, Holding(0, 1)]), DEFAULT_RULES)
    return max([each.amount for each in payments if each.payee == 0], default=0)


@cache
def _scores(least_points: int) -> list[list[int]]:
    """By the 正精 and the 副精 owned."""
    holdings = [[Holding(main, second) for second in range(COPIES + 1)] for main in range(COPIES + 1)]
    return [[_score(each) if each.points >= least_points else 0 for each in row] for row in holdings]


@lru_cache(maxsize=512)
def _counted_by_lower(rules: HouseRules) -> list[list[Tile]]:
    """For each tile that the lower one may turn out to be, the 正精 of the counts that it brings at the end."""
    buried = [count for count in jing_counts(rules) if count.reason == "lower_jing" and not count.on_dealt_hands]
    return [[kind for count in buried for kind in count.mains([lower] * count.most_tiles)] for lower in TILES if buried]


def buried_odds(rules: HouseRules, unseen: Counts) -> list[float]:
    """Each kind's chance of being counted as a lower 正精. Empty if none is still to come."""
    counted = _counted_by_lower(rules)
    if not counted:
        return []
    odds, total = [0.0] * KINDS, sum(unseen)
    for copies, kinds in zip(unseen, counted, strict=True):
        for kind in kinds:
            odds[kind] += copies / total
    return odds


def gain_by_one_more(owned: Counts, tile: Tile, odds: Sequence[float], least_points: int = 0) -> float:
    """From each rival, on average, at a stake of one."""
    before, held, scores = NEXT.index(tile), owned[tile], _scores(least_points)
    as_main = scores[held + 1][owned[NEXT[tile]]] - scores[held][owned[NEXT[tile]]]
    as_second = scores[owned[before]][held + 1] - scores[owned[before]][held]
    return odds[tile] * as_main + odds[before] * as_second


@lru_cache(maxsize=512)
def sure_counts(rules: HouseRules) -> list[JingCount]:
    """Those that try every kind on the final hands: 晒月亮."""
    return [count for count in jing_counts(rules) if count.tries_every_kind and not count.on_dealt_hands]


def sure_swings(view: SeatView, action: Action) -> dict[Text, float]:
    """How the action moves what each of those pays the seat, as far as it can see. They go by their titles."""
    return {count.title: _swing(view, action, [1] * KINDS, count.least_points) for count in sure_counts(view.rules)}


def side_swing(view: SeatView, action: Action, odds: Sequence[float]) -> float:
    """How the action moves all these counts, on average. `odds` are those of `buried_odds`."""
    if changing_hands(view, action) is None:
        return 0
    return sum(sure_swings(view, action).values()) + (_swing(view, action, odds) if odds else 0)


def _swing(view: SeatView, action: Action, odds: Sequence[float], least_points: int = 0) -> float:
    tile = changing_hands(view, action)
    if tile is None:
        return 0
    rules, owned = view.rules, seen_hand(view, view.seat).owned(view.rules)
    if not view.offer:
        owned[tile] -= 1
    swing = (rules.players - 1) * gain_by_one_more(owned, tile, odds, least_points)
    if view.offer and (givers := seen_hand(view, view.offer.seat).owned(rules))[tile]:
        givers[tile] -= 1
        swing += gain_by_one_more(givers, tile, odds, least_points)
    return scale("lower_jing", rules) * (swing if view.offer else -swing)
