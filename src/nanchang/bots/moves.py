"""What an action would leave of a seat's own hand, and what it is worth."""

from typing import NamedTuple

from nanchang.game.actions import Action, Meld
from nanchang.game.shapes import Concealed, on_jing_wait
from nanchang.game.tiles import Tile, count_tiles
from nanchang.game.view import SeatView

LAST_TURNS = 8
"""With fewer live tiles than this, a claim or two can cost a seat its only remaining draw."""


class ValuedAction(NamedTuple):
    action: Action
    value: float
    """The points that the rest of the deal is expected to bring, leaving out the jing already owned."""
    at_once: int
    """The part of the value that the action itself gains."""
    then: Tile | None = None
    """The discard that is meant to follow a chow or pung."""
    silly: bool = False


def hand_after(view: SeatView, action: Action) -> tuple[bytearray, tuple[Meld, ...]]:
    """The concealed counts and the melds, before the discard or the replacement draw that follows a meld."""
    counts, melds = count_tiles(view.tiles), view.melds[view.seat]
    verb, tiles = action
    if verb == "discard":
        counts[tiles[0]] -= 1
    elif tiles:
        giver = None
        if view.offer:
            giver = view.offer.seat
            counts[view.offer.tile] += 1
        elif counts[tiles[0]] == 1:
            counts[tiles[0]] = 0
            return counts, tuple(Meld(tiles * 4, meld.giver) if meld.tiles == tiles * 3 else meld for meld in melds)
        laid = tiles if verb == "chow" else tiles * (3 if verb == "pung" else 4)
        for tile in laid:
            counts[tile] -= 1
        melds = (*melds, Meld(laid, giver))
    return counts, melds


def awaits_first_draw_win(view: SeatView) -> bool:
    """Whether a pass keeps a 精吊地胡 that the seat's first draw will complete."""
    untouched = view.offer and all(seat != view.seat for seat, _ in view.plays)
    return bool(untouched) and on_jing_wait(Concealed.of(count_tiles(view.tiles), view.jing), ())


def is_silly(view: SeatView, action: Action, then: Tile | None) -> bool:
    """Whether no player would do this, whatever an estimate says: such moves are too rare to be learnt well."""
    if view.win and view.wall < LAST_TURNS and action.verb != "kong":
        return True
    if view.offer:
        return then == view.offer.tile
    just_claimed = view.drawn is None
    return just_claimed and action == view.plays[-2][1]
