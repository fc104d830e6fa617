"""A finished deal as its viewer gets it, and the master's view of it."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.json_model import Model, SeatNumber
from nanchang.app.history.figures import OwnDeal
from nanchang.app.views.advice import Advised, Priced
from nanchang.app.views.messages import DealView, Play
from nanchang.app.views.settlement import Player, Settlement
from nanchang.game.house_rules import RuleValue
from nanchang.game.text import Text

LONGEST_RECORD = 64 * 1024
"""Characters. A deal takes about 3,000, and five times that when it is pretty-printed."""
DEALS_AT_ONCE = 10


class Held(Model):
    tiles: list[str]
    drawn: str | None


class Frame(Model):
    deal: DealView
    hands: list[Held]
    answer: Play | None
    """A pass, or a claim that must wait or has lost, which the table itself does not show."""
    auto: int | None
    """The seat for which this move was made, by a timeout or autopilot."""


class Replay(Model):
    record: str
    rules: dict[str, RuleValue]
    frames: list[Frame]
    """The table after each number of actions, from none. Empty if the record no longer replays."""
    settlement: Settlement | None


class StoredReplay(Replay):
    players: list[Player]
    match: list[str]
    """The ids of the match's finished deals, in order."""
    scores: list[int]
    """The match's scores before this deal."""


class FileDeal(Model):
    record: str
    points: list[int]
    winner: int | None
    finished: bool


class ReplayRequest(Model):
    record: str = Field(max_length=LONGEST_RECORD)


class PackedRecord(Model):
    """As a link carries it."""

    packed: str


class ReviewRequest(ReplayRequest):
    seat: SeatNumber


class CostlyMove(Model):
    move: int
    """The frame in which the seat had to decide."""
    played: Advised
    best: Advised


class PricedDecision(Model):
    move: int
    played: str
    options: list[Priced]
    """Every legal action, best first."""


class TurningPoint(Model):
    """Luck that moved the seat's result. No costly move is one."""

    move: int
    change: int
    """In points, from the cause alone."""
    cause: Text
    reason: Text


class DealAnalysis(Model):
    costly: list[CostlyMove]
    decisions: list[PricedDecision]
    curve: list[tuple[int, float]]
    """The result that the seat could expect at each of its decisions, and then the one it had."""
    turning_points: list[TurningPoint]


class OwnDeals(Model):
    deals: Annotated[list[OwnDeal], Field(min_length=1, max_length=DEALS_AT_ONCE)]


class Slip(Model):
    move: int
    cost: float


class Assessment(Model):
    """Costs are as at stake and level 1, so that tables compare."""

    id: str
    finished: float
    decisions: int
    agreed: int
    given_up: float
    slips: list[Slip]
    """The costliest."""
    packed: str | None
    """The record, if there is a slip to come back to."""
