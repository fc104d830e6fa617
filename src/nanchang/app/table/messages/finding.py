"""Opening, finding and sharing tables."""

from typing import Annotated, Literal

from pydantic import Field

from nanchang.app.base.json_model import Model, Portrait
from nanchang.app.table.room import Phase, Settings
from nanchang.app.views.settlement import Player
from nanchang.bots.roster import BotName
from nanchang.game.house_rules import MOST_PLAYERS
from nanchang.game.text import Text

Reach = Literal["anywhere", "this_network", "this_computer"]


class Failure(Model):
    """The body of every refused request."""

    error: Text


class NewTable(Model):
    name: str = ""
    portrait: Portrait | None = None
    settings: Settings = Settings()
    bots: Annotated[list[BotName], Field(min_length=1, max_length=MOST_PLAYERS - 1)] | None = None
    """With a bot for each other seat, the match starts at once; without, a lobby opens."""
    stop: str | None = Field(default=None, pattern="^[a-z0-9-]{1,24}$")
    """Of 闯南昌."""


class CodeGuess(Model):
    code: str


class UnfinishedTable(Model):
    id: str
    phase: Phase
    friends: list[Player]
    played: int
    deals: int
    score: int
    seat_lost: bool
    """It was given away in his absence, and he can take it back."""
    updated: float
    """When anything last happened there."""
    seats: list[Player | None]
    """None is an empty seat."""
    seat: int
    held: bool
    """This phone runs it for friends. It is listed until it is dismissed."""
    stop: str | None


class Listing(Model):
    dismissed: bool


class ShareRequest(Model):
    path: str = Field(pattern=r"^/[!-~]*$", max_length=1000)


class Share(Model):
    reach: Reach
    url: str | None
