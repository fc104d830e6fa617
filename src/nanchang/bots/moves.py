"""An action with its worth, and the move that is never worth making."""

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
    at_once: float
    """The part of the value that the action itself gains."""
    then: Tile | None = None
    """The discard that is meant to follow a chow or pung."""
    silly: bool = False


def is_silly(view: SeatView, action: Action) -> bool:
    """Letting a win go as the wall runs out. No player would, whatever an estimate says."""
    return view.win is not None and view.wall < LAST_TURNS and action.verb not in ("win", "kong")
