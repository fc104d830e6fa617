"""The built-in bots, by name. They are thread-safe and keep nothing of a deal, so one serves many tables."""

from functools import partial
from typing import Literal, get_args

from nanchang.bots.baselines import greedy, random_bot
from nanchang.bots.chance import chance
from nanchang.bots.master import master
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS, NeighbourId, neighbour_named
from nanchang.bots.neighbours.style import styled_move
from nanchang.bots.novice import novice_bot
from nanchang.bots.play import Bot
from nanchang.game.actions import WIN, Action
from nanchang.game.errors import InputError
from nanchang.game.view import SeatView

Level = Literal["novice", "greedy", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""What players choose from, weakest first."""
BotName = Literal[Level, NeighbourId]
"""Those that can have a seat."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """`seed` fixes the choices of the bots that play by chance."""
    if neighbour := neighbour_named(name):
        return partial(styled_move, neighbour.style, chance(seed))
    match name:
        case "random":
            return random_bot(seed)
        case "novice":
            return novice_bot(seed)
        case "greedy":
            return greedy
        case "master":
            return master
        case _:
            known = ", ".join(("random", *LEVELS, f"{NEIGHBOUR_IDS[0]} … {NEIGHBOUR_IDS[-1]}"))
            raise InputError(
                f"没有叫 {name!r:.40} 的机器人，可选：{known}", f"unknown bot {name!r:.40}; choose from {known}"
            )


def stand_in(view: SeatView) -> Action:
    """The move made for a person (托管, or a timeout). It never throws a win away."""
    return WIN if WIN in view.legal else master(view)
