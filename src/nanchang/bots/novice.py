"""新手: a gentle opponent, who plays like someone new to the game."""

from random import Random

from nanchang.bots.baselines import greedy, nearest_discards
from nanchang.bots.play import Bot
from nanchang.game.actions import PASS, WIN, Action
from nanchang.game.view import SeatView


def novice_bot(seed: int | None) -> Bot:
    random = Random(seed)

    def novice(view: SeatView) -> Action:
        action = greedy(view)
        if action.verb == "discard":
            return random.choice(nearest_discards(view))
        return PASS if action != WIN and view.offer and random.random() < 0.5 else action

    return novice
