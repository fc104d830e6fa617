"""Keeping and following a score pad."""

from typing import Annotated, Literal

from pydantic import Field

from nanchang.app.base.json_model import Model, Rules, SeatNumber
from nanchang.app.pad.counts import JingRows
from nanchang.app.pad.entry import BY_SEAT, DealEntry
from nanchang.app.pad.feeders import FeedQuestion
from nanchang.app.pad.heading import Heading
from nanchang.app.pad.reckoning import Reckoning
from nanchang.app.pad.sheet import DealStart, Names, PadDeal
from nanchang.game.actions import MeldKind
from nanchang.game.house_rules import MOST_PLAYERS
from nanchang.game.payments import KongKind
from nanchang.game.shapes import Shape
from nanchang.game.text import Text
from nanchang.game.wins import Extra, Way

PadDealId = Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$")]


class NewPad(Heading):
    names: Names
    rules: Rules


class PadChange(Model):
    version: int
    updated: float | None = None
    """As it was read with that version. It tells the pad from a restored one that has reached the same version."""


class NewSetup(PadChange, NewPad):
    """The names are by seat. One that the pad knows is that person, with his points, wherever it stands.

    A title or a date that is left out stays as it is.
    """

    newcomers: list[SeatNumber] = Field(default=[], max_length=MOST_PLAYERS)
    """The seats in which a new name is a new person. In the others it renames whoever sat there."""


class StartChange(PadChange, DealStart):
    pass


class Correction(PadChange):
    entry: DealEntry | None = None
    """Null takes the deal out."""
    before: PadDealId | None = None
    """For a forgotten deal: the one that was played next."""
    follow_on: bool = False
    """Whether later deals take the dealers and levels that then follow."""


class DealChange(Correction):
    entry: DealEntry


class Undoing(PadChange):
    follow_on: bool = False


class PadSummary(Heading):
    id: str
    started: float
    names: list[str]
    """Those who are seated, by seat; then those who have left."""
    players: int
    deals: int
    totals: list[int]
    imported: bool


class PadState(Heading):
    id: str
    started: float
    version: int
    updated: float
    marks: dict[str, int]
    """By id. A reader whose copy of an unchanged deal has another mark must read the whole pad again."""
    mine: bool
    names: list[str]
    """By seat. These, the rules, the dealer, the level and the blank entry are the next deal's."""
    people: list[str]
    """Everyone who has had a seat."""
    seating: list[int]
    """Which of the people each seat holds."""
    rules: Rules
    dealer: int
    level: int
    blank_entry: DealEntry
    circle: str | None = None


class PadChanges(PadState):
    """What a reader needs who has an earlier version."""

    order: list[str]
    """The ids of all the deals."""
    changed: list[PadDeal]


class PadView(PadState):
    deals: list[PadDeal]


class ForgottenDeal(Model):
    """The blank entry for a deal that is to be put in before another."""

    entry: DealEntry
    in_earlier_seating: DealEntry | None
    """If the seats changed just there, it may have been played before they did."""


class PreviewRequest(Model):
    names: Annotated[list[Annotated[str, Field(max_length=240)]], BY_SEAT]
    """As the pad has them, even if today's checks on a new name would refuse one."""
    entry: DealEntry


class WayChoice(Model):
    way: Way
    giver: Literal["nobody", "anybody", "dealer"]
    shapes: list[Shape]
    """Those that can change what it pays, and likewise the extras."""
    extras: list[Extra]


class MeldChoice(Model):
    verb: MeldKind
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
    restated: DealEntry | None
    """The entry as the form should hold it, if it is written in an older way."""
    counts: list[JingRows]
    asks_kongs: bool
    asks_follow: bool
    asks_feeders: list[FeedQuestion]
    asks_thrown: bool
    asks_concealed_jing: bool = False
    """Whether to ask if another player had a jing in his hand, on which 德中德 turns."""
    doubts_no_jing: bool
    """Whether to ask, before saving, if nobody really has an upper jing."""
    jing: list[str]
    """The 正精 and 副精 of a tapped hand."""
    reckoning: Reckoning | None = None
    missing: Text | None = None
    refusal: Text | None = None
