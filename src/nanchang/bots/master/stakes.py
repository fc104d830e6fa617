"""The sums at stake, asked of the engine under the table's rules."""

from functools import lru_cache
from typing import TypeAlias

from nanchang.bots.master.goals import SHAPE_IDS
from nanchang.game.actions import Action
from nanchang.game.foresight import jing_swing, paid_for
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import tile_points
from nanchang.game.scoring import Extra, Occasion, Pattern, Way, pattern_gain
from nanchang.game.tiles import NEXT, seats_after
from nanchang.game.view import SeatView

Stakes: TypeAlias = tuple[tuple[tuple[int, ...], ...], ...]
"""What a win pays, as `[way][shape][德国 + 2 × 精吊]`."""

SELF_DRAW, KONG_DRAW, DISCARD = range(3)
_WAYS: tuple[Way, ...] = ("self_draw", "kong_draw", "discard")
_EXTRAS: tuple[tuple[Extra, ...], ...] = ((), ("german",), ("jing_wait",), ("german", "jing_wait"))


@lru_cache(maxsize=512)
def win_stakes(rules: HouseRules, dealing: bool, first_draw: bool) -> Stakes:
    """`first_draw`: a 精吊 would win as a 地胡. A discard is taken to come from a player who is not dealing."""

    def gain(way: Way, pattern: Pattern) -> int:
        if first_draw and way == "self_draw" and "jing_wait" in pattern.extras:
            way = "first_draw"
        return pattern_gain(pattern, Occasion(way, 0, 0 if dealing else 1, 2 if way == "discard" else None), rules)

    return tuple(
        tuple(tuple(gain(way, Pattern(shape, extras)) for extras in _EXTRAS) for shape in SHAPE_IDS) for way in _WAYS
    )


def at_once(view: SeatView, action: Action) -> int:
    """What the action itself gains: a win's or a kong's payment, and a jing that changes hands."""
    moved = view.offer.tile if view.offer else action.tiles[0] if action.verb == "discard" else None
    if moved is None or not tile_points(moved, view.jing):
        return paid_for(view, action)
    # Somebody else most often holds a jing, so 霸王精 is not counted on while a 副精 is unseen.
    rival = next(seat for seat in seats_after(view.seat) if not view.offer or seat != view.offer.seat)
    second = NEXT[view.jing]
    return paid_for(view, action) + jing_swing(view, action, [(rival, second)] if view.unseen()[second] else [])
