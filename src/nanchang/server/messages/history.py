"""A person's past matches."""

from nanchang.tables.model import Model
from nanchang.tables.settlement import WinSummary
from nanchang.tables.store.history import Figures, PastMatch


class BestHand(Model):
    deal: str
    win: WinSummary
    melds: list[list[str]]
    jing: list[str]


class MatchPage(Model):
    matches: list[PastMatch]
    more: bool


class History(MatchPage):
    figures: Figures
    best: BestHand | None


class PlayedDeal(Model):
    id: str
    points: list[int]
    winner: int | None
    seat: int | None
    """Where the reader sat, if he played this deal."""
