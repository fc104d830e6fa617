"""The sums at stake, as the engine works them out under the table's rules."""

from functools import lru_cache

import numpy as np

from nanchang.bots.master.compiled import Array
from nanchang.game.actions import Action
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, Tally, jing_payments, tile_points
from nanchang.game.payments import kong_payments, net_points
from nanchang.game.scoring import Extra, Occasion, Pattern, Way, win_payments
from nanchang.game.shapes import SHAPES
from nanchang.game.tiles import NEXT, SEATS, Tile, count_tiles, seats_after
from nanchang.game.view import SeatView

SELF_DRAW, KONG_DRAW, DISCARD = range(3)
_EXTRAS: tuple[tuple[Extra, ...], ...] = ((), ("german",), ("jing_wait",), ("german", "jing_wait"))


@lru_cache(maxsize=4096)
def win_stakes(rules: HouseRules, dealing: bool, first_draw: bool) -> Array:
    """What a win pays, as `[way, shape, 德国 + 2 × 精吊]`: nothing if a house rule bars it."""
    stakes = np.zeros((3, len(SHAPES), len(_EXTRAS)), np.float32)
    for row, column, extras in np.ndindex(stakes.shape):
        pattern = Pattern(SHAPES[column], _EXTRAS[extras])
        waited = "jing_wait" in pattern.extras
        ways: tuple[Way, ...] = ("first_draw" if first_draw and waited else "self_draw", "kong_draw", "discard")
        occasion = Occasion(ways[row], 0, 0 if dealing else 1, 2 if row == DISCARD else None)
        stakes[row, column, extras] = net_points(win_payments(pattern, occasion, rules))[0]
    if not rules.wild_plain_on_discard:
        stakes[DISCARD, 0, 0] = 0
    # On a discard, a 精吊 wait wins as any other hand, or not at all.
    stakes[DISCARD, :, 2:] = stakes[DISCARD, :, :2] * rules.jing_wait_on_discard
    return stakes


def open_tiles(view: SeatView, seat: int) -> list[Tile]:
    """What a seat is seen to own when jing are paid for."""
    melded = [tile for meld in view.melds[seat] for tile in meld.tiles]
    return [*melded, *view.discards[seat]] if view.rules.discarded_jing_counts else melded


def at_once(view: SeatView, action: Action) -> int:
    """What the action itself gains: a win's or a kong's payment, and a jing that changes hands."""
    if action.verb == "pass":
        return 0
    if action.verb == "discard":
        given_up = not view.rules.discarded_jing_counts and tile_points(action.tiles[0], view.jing)
        return _jing_swing(view, action.tiles[0], -1) if given_up else 0
    gain = _jing_swing(view, view.offer.tile, 1) if view.offer and tile_points(view.offer.tile, view.jing) else 0
    if action.verb == "kong":
        tile = action.tiles[0]
        from_hand = view.tiles.count(tile) == 4
        gain += net_points(kong_payments(view.seat, tile, view.jing, from_hand=from_hand, rules=view.rules))[view.seat]
    return gain + view.win.gain if view.win and action.verb == "win" else gain


def _jing_swing(view: SeatView, tile: Tile, change: int) -> int:
    """How the jing payments move when this seat gains or loses one, if a hidden hand holds one more 副精."""
    owned = [count_tiles([*open_tiles(view, seat), *(view.tiles if seat == view.seat else ())]) for seat in SEATS]
    giver = view.offer.seat if view.offer else None
    if view.unseen()[NEXT[view.jing]]:
        owned[next(seat for seat in seats_after(view.seat) if seat != giver)][NEXT[view.jing]] += 1

    def settled() -> int:
        tally = Tally("upper_jing", view.jing, [Holding.of(each, view.jing) for each in owned])
        return net_points(jing_payments(tally, view.rules))[view.seat]

    before = settled()
    owned[view.seat][tile] += change
    if giver is not None and view.rules.discarded_jing_counts:
        owned[giver][tile] -= 1
    return settled() - before
