"""An action with its worth, and the moves that are never worth making."""

from typing import NamedTuple

from nanchang.game.actions import Action
from nanchang.game.tiles import Tile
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


def is_silly(view: SeatView, action: Action, then: Tile | None) -> bool:
    """Whether no player would do this, whatever an estimate says: such moves are too rare to be learnt well."""
    if view.win and view.wall < LAST_TURNS and action.verb != "kong":
        return True
    if view.offer:
        return then == view.offer.tile
    just_claimed = view.drawn is None
    return just_claimed and action == view.plays[-2][1]
