"""高手: a value network that plays for points. This module is light; NumPy and Numba load at the first decision."""

from collections.abc import Callable
from functools import cache
from random import Random
from threading import Lock

from nanchang.bots.moves import ValuedAction
from nanchang.game.actions import Action
from nanchang.game.deal import Deal
from nanchang.game.view import SeatView, seat_view
from nanchang.game.wall import Setup

_LOADING = Lock()


@cache
def _load() -> Callable[[SeatView], list[ValuedAction]]:
    from nanchang.bots.master.network import Weights
    from nanchang.bots.master.values import value_actions
    from nanchang.bots.master.vetoes import with_vetoes

    weights = Weights.load()
    # One decision compiles all that any other needs.
    value_actions(seat_view(Deal(Setup.shuffled(Random(0))), 0), weights)
    return lambda view: with_vetoes(view, value_actions(view, weights))


def load() -> Callable[[SeatView], list[ValuedAction]]:
    """Compile once. Other threads wait here until it is done."""
    with _LOADING:
        return _load()


def weigh(view: SeatView) -> list[ValuedAction]:
    """Every legal action with its value, best first."""
    return load()(view) if view.legal else []


def master(view: SeatView) -> Action:
    return weigh(view)[0].action
