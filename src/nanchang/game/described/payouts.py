"""What a described hand would be paid for one tile, in each way that it can win."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from nanchang.game.actions import Meld
from nanchang.game.bars import Bar, open_ways
from nanchang.game.described.impossible import tiles_fault
from nanchang.game.described.position import Position
from nanchang.game.described.win import judge_described
from nanchang.game.tiles import Tile
from nanchang.game.wins import Occasion, Win

_ORDINARY = (
    Occasion("self_draw", 0, 0),
    Occasion("discard", 0, 0, 1),
    Occasion("kong_draw", 0, 0),
    Occasion("robbed_kong", 0, 0, 1),
    Occasion("self_draw", 1, 0),
    Occasion("discard", 1, 0, 2),
    Occasion("discard", 1, 0, 0),
    Occasion("kong_draw", 1, 0),
    Occasion("robbed_kong", 1, 0, 2),
    Occasion("robbed_kong", 1, 0, 0),
)
_OPENINGS = (Occasion("heavenly", 0, 0), Occasion("earthly", 1, 0, 0), Occasion("first_draw", 1, 0))


class Payout(NamedTuple):
    """One way of winning on a tile. Seat 0 deals, and the winner is seat 0 or 1."""

    occasion: Occasion
    verdict: Win | Bar
    """The win, or the house rule that bars it."""


def payouts(
    position: Position, tile: Tile, *, as_dealer: bool = False, openings: bool = False, others_own_jing: bool = True
) -> list[Payout]:
    """What `tile` would pay a hand of 13 in each way that it can win."""
    found = []
    for occasion in _ORDINARY + _OPENINGS * openings:
        at_this_table = occasion.way in open_ways(position.rules) and (occasion.giver or 0) in position.rules.seats
        if not at_this_table or (occasion.winner == occasion.dealer) != as_dealer:
            continue
        hands = _after_a_kong(position) if occasion.way == "kong_draw" else [position]
        possible = (hand for hand in hands if not tiles_fault(hand, tile, occasion))
        verdicts = (judge_described(hand, tile, occasion, others_own_jing=others_own_jing) for hand in possible)
        if verdict := max(filter(None, verdicts), key=lambda each: getattr(each, "gain", 0), default=None):
            found.append(Payout(occasion, verdict))
    return found


def _after_a_kong(position: Position) -> Iterator[Position]:
    """The hand as it is, and as it would be with the fourth of each kind of which it has three."""
    yield position
    for kind, unseen in enumerate(position.unseen()):
        others = tuple(meld for meld in position.melds if meld.tiles != (kind,) * 3)
        if unseen == 1 and (others != position.melds or position.tiles.count(kind) == 3):
            rest = tuple(tile for tile in position.tiles if tile != kind)
            yield replace(position, tiles=rest, melds=(*others, Meld((kind,) * 4)))
