"""The master's view of a seat's whole deal, and of a person's play over many."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.history.figures import OwnDeal
from nanchang.app.replay.messages.viewer import CostlyMove
from nanchang.app.views.messages import OfferedAction
from nanchang.game.text import Text

DEALS_AT_ONCE = 10


class Priced(OfferedAction):
    value: float
    right: bool
    """Within the master's noise of the best."""


class PricedDecision(Model):
    move: int
    played: str
    options: list[Priced]
    """Every legal action, best first."""


class TurningPoint(Model):
    move: int
    change: float
    cause: Text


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
