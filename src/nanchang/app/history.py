"""A person's figures and past matches."""

from typing import NamedTuple

from nanchang.app.json_model import Model
from nanchang.app.settlement import Player, Settlement


class Figures(Model):
    """Sums over all the deals that one person has played."""

    deals: int
    points: int
    jing_points: int
    """The part of `points` that came from counting jing."""
    wins: int
    self_draws: int
    wins_given: int


class PastMatch(Model):
    """One person's part in a match, which may have begun before he sat down."""

    id: str
    finished: float
    deals: int
    points: int
    seat: int
    players: list[Player]


class PastDeal(NamedTuple):
    id: str
    settlement: Settlement
