"""高手: a value network that plays for points. It runs in plain Python until `speed_up` is called."""

import os
from functools import cache, partial
from importlib.util import find_spec

from nanchang.bots.master.decision import Decision
from nanchang.bots.master.noise import noise
from nanchang.bots.master.plain.estimates import PlainEstimator
from nanchang.bots.master.side_jing import buried_odds
from nanchang.bots.master.values import Estimator, value_actions
from nanchang.bots.master.weights import Weights
from nanchang.bots.moves import (
    ValuedAction,
    with_care_for_the_giver,
    with_ties_to_the_win,
    without_false_hopes,
    without_putting_off,
)
from nanchang.game.actions import Action
from nanchang.game.view import SeatView

_fast: Estimator | None = None


@cache
def plain_estimator() -> Estimator:
    """Its values are the same on every machine."""
    return PlainEstimator(Weights.shipped())


def speed_up() -> bool:
    """Move this process to the compiled form, if the extra `fast` is installed and NANCHANG_PLAIN is not set.

    That takes seconds, and other threads play on in plain Python meanwhile. Returns whether the form is now fast.
    """
    global _fast
    if not _fast and not os.environ.get("NANCHANG_PLAIN") and find_spec("numba"):
        from nanchang.bots.master.fast.estimates import fast_estimator

        _fast = fast_estimator(Weights.shipped())
    return is_fast()


def is_fast() -> bool:
    return _fast is not None


def sound_options(view: SeatView, estimator: Estimator) -> list[ValuedAction]:
    """Best first by the estimates, but for the rules that stand above them."""
    decision = Decision.of(view)
    options = value_actions(view, decision, estimator(decision), buried_odds(view.rules, decision.unseen)).options
    return without_false_hopes(view, without_putting_off(view, with_care_for_the_giver(view, options)))


def weigh(view: SeatView, estimator: Estimator | None = None) -> list[ValuedAction]:
    """Every legal action with its value and odds, best first."""
    if not view.legal:
        return []
    return with_ties_to_the_win(sound_options(view, estimator or _fast or plain_estimator()), partial(noise, view))


def master(view: SeatView) -> Action:
    return weigh(view)[0].action
