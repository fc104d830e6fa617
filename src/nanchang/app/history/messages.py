"""A person's past matches."""

from nanchang.app.base.json_model import Model
from nanchang.app.history.figures import Figures, PastMatch
from nanchang.app.views.settlement import Settlement


class BestHand(Model):
    deal: str
    settlement: Settlement
    finished: float


class PastMatches(Model):
    matches: list[PastMatch]
    more: bool


class History(PastMatches):
    figures: Figures
    best: BestHand | None


class PlayedDeal(Model):
    id: str
    points: list[int]
    winner: int | None
    seat: int | None
    """Where the reader sat, if he played this deal."""
