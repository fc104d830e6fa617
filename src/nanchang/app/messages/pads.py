"""Keeping and following a score pad."""

from typing import Annotated

from pydantic import Field

from nanchang.app.json_model import Model, Rules
from nanchang.app.pad.counts import JingRow
from nanchang.app.pad.entry import DealEntry, sized
from nanchang.app.pad.reckoning import Reckoning
from nanchang.app.pad.sheet import Names, PadDeal
from nanchang.game.errors import Text


class NewPad(Model):
    names: Names
    rules: Rules


class PadChange(Model):
    version: int


class NewSetup(PadChange, NewPad):
    pass


class DealChange(PadChange):
    entry: DealEntry


class PadSummary(Model):
    id: str
    started: float
    names: list[str]
    deals: int
    totals: list[int]


class PadState(Model):
    id: str
    version: int
    mine: bool
    names: list[str]
    rules: Rules
    dealer: int


class PadChanges(PadState):
    """What a reader needs who has an earlier version."""

    order: list[str]
    """The ids of all the deals."""
    changed: list[PadDeal]


class PadView(PadState):
    deals: list[PadDeal]
    totals: list[list[int]]
    """Before the first deal, and after each."""


class PreviewRequest(Model):
    names: Annotated[list[Annotated[str, Field(max_length=240)]], sized(4, 4)]
    """As the pad has them, even if today's checks on a new name would refuse one."""
    entry: DealEntry


class Preview(Model):
    """What the form should ask for, and what the entry comes to so far."""

    rows: list[JingRow]
    asks_lower_tile: bool
    asks_follow: bool
    asks_feeder_of: list[int]
    jing: list[str]
    """The 正精 and 副精 of a tapped hand."""
    reckoning: Reckoning | None = None
    missing: Text | None = None
    refusal: Text | None = None
