"""The sums at stake, asked of the engine under the table's rules."""

from functools import lru_cache
from typing import TypeAlias

from nanchang.bots.master.goals import SHAPE_IDS
from nanchang.game.actions import Action
from nanchang.game.foresight import changing_hands, jing_swing, paid_for
from nanchang.game.house_rules import MOST_PLAYERS, HouseRules
from nanchang.game.jing import Holding, tile_points
from nanchang.game.payments import scale
from nanchang.game.scoring import pattern_gain
from nanchang.game.tiles import NEXT
from nanchang.game.view import SeatView
from nanchang.game.waits import plainest_giver
from nanchang.game.wins import Boost, Extra, Occasion, Pattern, Way

Stakes: TypeAlias = tuple[tuple[tuple[int, ...], ...], ...]
"""What a win pays, as `[way][shape][德国 + 2 × 精吊]`."""

SELF_DRAW, KONG_DRAW, DISCARD = range(3)
_WAYS: tuple[Way, ...] = ("self_draw", "kong_draw", "discard")
_EXTRAS: tuple[tuple[Extra, ...], ...] = ((), ("german",), ("jing_wait",), ("german", "jing_wait"))
_HIGHEST = 400
"""About the richest win that the network was trained on. Its plain form would overflow far above this."""


def point_value(view: SeatView) -> float:
    """What one of the network's points comes to here. It reckons as at a table of four, at level and stake 1."""
    return scale("win", view.rules, view.level) * (view.rules.players - 1) / (MOST_PLAYERS - 1)


def stakes_of(view: SeatView) -> Stakes:
    return win_stakes(view.rules, view.seat == view.dealer, False, view.boost(view.seat).thrown.points)


@lru_cache(maxsize=512)
def stakes_by_discard(rules: HouseRules, dealing: bool, first_draw: bool, doublings: int) -> tuple[Stakes, ...]:
    """Once a plain tile, a 副精 or a 正精 has gone. They differ only under 飘精."""
    return tuple(win_stakes(rules, dealing, first_draw, (doublings + more) * rules.thrown_jing) for more in range(3))


@lru_cache(maxsize=512)
def win_stakes(rules: HouseRules, dealing: bool, first_draw: bool, doublings: int) -> Stakes:
    """In the network's points. `first_draw`: a 精吊 would win as a 地胡. `doublings` are those of 飘精."""
    dealer, thrown = 0 if dealing else 1, Holding(0, doublings)

    def gain(way: Way, pattern: Pattern) -> int:
        if first_draw and way == "self_draw" and "jing_wait" in pattern.extras:
            way = "first_draw"
        occasion = Occasion(way, 0, dealer, plainest_giver(rules, 0, dealer) if way == "discard" else None)
        points = pattern_gain(pattern, occasion, rules, Boost(thrown=thrown)) // scale("win", rules)
        return min(points * (MOST_PLAYERS - 1) // (rules.players - 1), _HIGHEST)

    return tuple(
        tuple(tuple(gain(way, Pattern(shape, extras)) for extras in _EXTRAS) for shape in SHAPE_IDS) for way in _WAYS
    )


def at_once(view: SeatView, action: Action) -> int:
    """What the action itself gains: a win's or a kong's payment, and a jing that changes hands."""
    moved = changing_hands(view, action)
    if moved is None or not tile_points(moved, view.jing):
        return paid_for(view, action)
    # Somebody else most often holds a jing, so 霸王精 is not counted on while a 副精 is unseen.
    rival = min(view.rules.seats_after(view.seat), key=lambda seat: bool(view.offer and seat == view.offer.seat))
    second = NEXT[view.jing]
    return paid_for(view, action) + jing_swing(view, action, [(rival, second)] if view.unseen()[second] else [])
