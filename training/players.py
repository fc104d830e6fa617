"""The seats of a training deal: what the network makes of each decision, and what each style of player does."""

from random import Random
from typing import NamedTuple

from nanchang.bots.baselines import greedy
from nanchang.bots.master.decision import Decision
from nanchang.bots.master.fast.estimates import Description
from nanchang.bots.master.fast.network import Layers
from nanchang.bots.master.side_jing import buried_odds
from nanchang.bots.master.values import Estimates, Valuation, value_actions
from nanchang.bots.moves import without_putting_off
from nanchang.bots.novice import novice_bot
from nanchang.game.actions import Action
from nanchang.game.view import SeatView

from .baseline import baseline, baseline_estimates
from .tables import Style

WOBBLE = 0.1
"""The noise, in points, on a learner's values as it chooses."""
WHIMS = 0.01
"""The share of a learner's moves made at random, so that it also meets the positions that mistakes lead to."""


class Thought(NamedTuple):
    view: SeatView
    decision: Decision
    description: Description
    valuation: Valuation


class Players:
    def __init__(self, learner: Layers, earlier: Layers, random: Random) -> None:
        self.layers, self._earlier, self._random = learner, earlier, random
        self._novice = novice_bot(random.getrandbits(64))

    def think(self, view: SeatView) -> Thought:
        decision = Decision.of(view)
        description = Description.of(decision, self.layers)
        return Thought(view, decision, description, _value(view, decision, description.estimates(self.layers)))

    def choose(self, style: Style, view: SeatView, thought: Thought | None = None) -> Action:
        if style == "greedy":
            return greedy(view)
        if style == "novice":
            return self._novice(view)
        if style == "baseline" and not thought:
            return baseline(view)
        _, decision, description, (options, _) = thought or self.think(view)
        if style == "baseline":
            return _value(view, decision, baseline_estimates(view, decision, description)).options[0].action
        if style == "earlier":
            return _value(view, decision, description.estimates(self._earlier)).options[0].action
        if self._random.random() < WHIMS:
            return self._random.choice(view.legal)
        sound = [option for option in options[:3] if not option.silly]
        return max(sound, key=lambda option: option.value + self._random.gauss(0, WOBBLE)).action


def _value(view: SeatView, decision: Decision, estimates: Estimates) -> Valuation:
    options, rows = value_actions(view, decision, estimates, buried_odds(view.rules, decision.unseen))
    return Valuation(without_putting_off(view, options), rows)
