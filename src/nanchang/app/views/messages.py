"""A deal as the client draws it."""

from typing import Literal

from nanchang.app.base.json_model import Model
from nanchang.app.views.settlement import WinSummary
from nanchang.app.views.tips import Tip
from nanchang.game.actions import Verb
from nanchang.game.bars import Bar
from nanchang.game.payments import Reason
from nanchang.game.text import Text
from nanchang.game.wins import Way


class Fed(Model):
    """Who gave a meld its tile."""

    seat: int
    tile: str


class OpenTiles(Model):
    concealed: int
    melds: list[list[str]]
    fed: list[Fed | None]
    """For each meld. Nobody fed a kong from the hand."""
    discards: list[str]


class Play(Model):
    seat: int
    verb: Verb
    tiles: list[str]


class OfferView(Model):
    seat: int
    tile: str
    by: Way


class Transfer(Model):
    reason: Reason
    tiles: list[str]
    points: list[int]


class Feat(Model):
    id: Literal["breakthrough", "overlord", "follow"]
    seat: int
    """For 抄庄, the dealer who was followed."""
    reason: Reason


class RevealedCount(Model):
    tiles: list[str]
    holdings: list[tuple[int, int]]
    """How many of the two each seat had."""
    points: list[int]


class Reveal(Model):
    title: Text
    turned: bool
    """Whether its tiles lay face down in the wall."""
    on_dealt_hands: bool
    counts: list[RevealedCount]


class Opening(Model):
    dice: list[tuple[int, int]]
    second_thrower: int


class DealView(Model):
    """What everyone at the table sees."""

    dealer: int
    jing: list[str]
    lower: list[str]
    has_lower: bool
    lower_name: Text | None
    """Where it is not turned at once."""
    level: int | None
    """At a table that plays 爬楼."""
    opening: Opening | None
    wall: int
    turn: int
    offer: OfferView | None
    seats: list[OpenTiles]
    plays: int
    last_play: Play | None
    play_before: Play | None
    """So that it is still called, when one snapshot brings both."""
    transfers: list[Transfer]
    points: list[int]
    finished: bool
    win: WinSummary | None
    feats: list[Feat]
    reveals: list[Reveal]
    """Once the deal is over. Their points are among those above."""


class OfferedAction(Model):
    action: str
    verb: Verb
    tiles: list[str]


class WinView(Model):
    way: Way
    patterns: list[str]
    gain: int


class WaitGroup(Model):
    """Waits that pay alike, each with how many are unseen. Those with none left gain 0."""

    tiles: list[tuple[str, int]]
    gain: int
    way: Way
    """A self-draw, unless a house rule leaves only a discard."""


class HandView(Model):
    """What only its seat sees."""

    tiles: list[str]
    drawn: str | None
    options: list[OfferedAction]
    win: WinView | None
    barred: Bar | None
    owes: Bar | None
    """The rule that will bar every win until it discards one of its jing."""
    tips: list[Tip]
    waits: list[WaitGroup]
    waits_after: dict[str, list[WaitGroup]]
