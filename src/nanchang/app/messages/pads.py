"""Keeping and following a score pad."""

from typing import Annotated, Literal

from pydantic import Field

from nanchang.app.json_model import Model, Rules
from nanchang.app.pad.counts import JingRow
from nanchang.app.pad.entry import DealEntry, sized
from nanchang.app.pad.reckoning import Reckoning
from nanchang.app.pad.sheet import Names, PadDeal
from nanchang.game.actions import Verb
from nanchang.game.errors import Text
from nanchang.game.payments import KongKind
from nanchang.game.scoring import Extra, Way
from nanchang.game.shapes import Shape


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


class WayChoice(Model):
    way: Way
    giver: Literal["nobody", "anybody", "dealer"]
    needs_kong: bool
    shapes: list[Shape]
    """Those that can change what it pays, and likewise the extras."""
    extras: list[Extra]


class MeldChoice(Model):
    verb: Verb
    size: int
    alike: bool
    """One tap then gives all its tiles."""


class FormChoices(Model):
    """The keys of the form."""

    ways: list[WayChoice]
    """The commonest first."""
    shapes: list[Shape]
    extras: list[list[Extra]]
    """At most one from each group."""
    kongs: list[KongKind]
    most_counted: int
    """How far a counter goes."""
    melds: list[MeldChoice]
    hand_sizes: list[int]
    """How many tiles are concealed before the winning one, for each number of melds that there can be."""


class Preview(Model):
    """What the form should ask for, and what the entry comes to so far."""

    choices: FormChoices
    rows: list[JingRow]
    asks_lower_tile: bool
    asks_follow: bool
    asks_feeder_of: list[int]
    jing: list[str]
    """The 正精 and 副精 of a tapped hand."""
    reckoning: Reckoning | None = None
    missing: Text | None = None
    refusal: Text | None = None
