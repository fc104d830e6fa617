"""What the result card of a match or a score pad says."""

from datetime import date
from typing import Literal

from nanchang.app.base.json_model import Model
from nanchang.app.views.settlement import Player
from nanchang.game.wins import Way

Title = Literal["big_winner", "self_draw_king", "jing_king", "top_feeder"]


class CardRow(Model):
    place: int
    """Of the card's `players`."""
    rank: int
    total: int
    inherited: int
    """The part of `total` that others made in his seat. The counts and the titles are his own."""
    wins: int
    self_draws: int
    wins_given: int
    titles: list[Title]


class CardHand(Model):
    place: int
    winner: Player
    """He may have left his place to another since."""
    as_dealer: bool
    way: Way
    patterns: list[str]
    gain: int
    tiles: list[str]
    """Melds first and the winning tile last. A pad has none unless they were tapped in."""
    jing: list[str]


class ResultCard(Model):
    at: float
    played: date | None = None
    """The day that a pad's keeper gave, which is shown in place of that of `at`."""
    deals: int
    players: list[Player]
    """A match's by seat, and a pad's in its own order."""
    rows: list[CardRow]
    """The highest total first."""
    best: CardHand | None
