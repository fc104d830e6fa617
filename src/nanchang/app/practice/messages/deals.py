"""Deals that are played for practice: the guided one, and a finished one played again."""

from typing import Annotated, Literal

from pydantic import Field

from nanchang.app.base.json_model import Model, Portrait, SeatNumber
from nanchang.app.replay.messages import PackedRecord, ReplayRequest
from nanchang.app.views.advice import Advised
from nanchang.app.views.messages import DealView, HandView
from nanchang.app.views.settlement import Player, Settlement
from nanchang.bots.roster import BotName
from nanchang.formats.record import LONGEST_LIST
from nanchang.game.house_rules import MOST_PLAYERS, RuleValue
from nanchang.game.text import Text


class OwnFrame(Model):
    """All that one seat sees."""

    deal: DealView
    hand: HandView


class LessonStep(Model):
    wants: Literal["read", "find", "pick", "act", "settlement"]
    """A tap to go on; a tile of the hand; one of `choices`; an action; or a tap to go on, at the settlement."""
    frame: int
    words: Text
    basic: bool = False
    """Whoever knows other mahjong can do without it."""
    answer: str | None = None
    """The tile or the action that is wanted."""
    if_wrong: Text | None = None
    choices: list[str] = Field(default=[])
    example: list[list[tuple[str, str]]] = Field(default=[])
    """Groups of tiles, each with what it stands for."""
    lit: list[str] = Field(default=[])
    """Tiles of the hand to point out."""
    focus: Literal["jing", "waits", "total", "hand", "parts"] | None = None


class Lesson(Model):
    frames: list[OwnFrame]
    steps: list[LessonStep]
    settlement: Settlement


Actions = Annotated[list[tuple[SeatNumber, str]], Field(max_length=LONGEST_LIST)]


class ChallengeReply(Model):
    """How a challenge went for whoever took it on."""

    actions: Actions
    """Of every seat, to the deal's end."""
    name: str = ""
    portrait: Portrait | None = None


class RerunTerms(Model):
    """What a link adds to its record."""

    seat: SeatNumber
    move: int = Field(default=0, ge=0)
    bots: Annotated[list[BotName], Field(min_length=2, max_length=MOST_PLAYERS)]
    """By seat. The player's own is not used."""
    name: str = ""
    """Of whoever sends a challenge."""
    portrait: Portrait | None = None
    rival: Player | None = None
    """Who had the seat, unless it was the sender's own."""
    reply: ChallengeReply | None = None
    """A link that has one shows its result, and is not played."""


class NewRerun(ReplayRequest, RerunTerms):
    pass


class NewReply(PackedRecord, ChallengeReply):
    pass


class RerunRequest(PackedRecord):
    actions: Actions = Field(default=[])
    """As the last answer gave them, and then the player's next."""


class Difference(OwnFrame):
    """The decision at which the two lines parted."""

    move: int
    turn: int
    """How many discards the seat had made, plus one."""
    now: Advised
    then: Advised
    """Both have the sentence that compares the two."""


class BothEndings(Model):
    now: Settlement
    then: Settlement
    packed: str
    """The record of the new line, as a link carries it."""
    difference: Difference | None


class Rerun(Model):
    terms: RerunTerms
    rules: dict[str, RuleValue]
    players: list[Player]
    frames: list[OwnFrame]
    """From the last action that was given, to the player's next decision."""
    actions: list[tuple[int, str]]
    comparison: BothEndings | None
