"""What a person can ask of a table. None names the asker: that comes from the connection."""

from typing import Literal

from pydantic import ConfigDict, Field

from nanchang.app.base.json_model import Model, Portrait, SeatNumber
from nanchang.app.table.room import Pace, Sanction, Settings
from nanchang.bots.roster import Level


class Asked(Model):
    model_config = ConfigDict(extra="forbid", strict=True)


class Sit(Asked):
    """Take a seat, take it back, or ask for one. With no seat named, any that is free."""

    type: Literal["sit"]
    name: str
    seat: SeatNumber | None = None


class Leave(Asked):
    """Give up a seat, the wish for one, or the right to take one back."""

    type: Literal["leave"]


class Rename(Asked):
    type: Literal["rename"]
    name: str


class PickPortrait(Asked):
    type: Literal["portrait"]
    portrait: Portrait


class Consent(Asked):
    type: Literal["consent"]
    request: str
    agree: bool


class Arrange(Asked):
    """The host puts a bot in a seat, or with none empties it. In a match, only that of somebody who is expected."""

    type: Literal["arrange"]
    seat: SeatNumber
    bot: Level | None


class Configure(Asked):
    type: Literal["configure"]
    settings: Settings


class SetPace(Asked):
    type: Literal["pace"]
    pace: Pace


class Start(Asked):
    type: Literal["start"]


class Reopen(Asked):
    """After a match, back to the lobby."""

    type: Literal["reopen"]


class Act(Asked):
    type: Literal["act"]
    decision: int
    action: str


class Ready(Asked):
    """Done with the opening, the settlement or the standings. It names which, so that a late one skips nothing."""

    type: Literal["ready"]
    serial: int
    phase: Literal["playing", "settled", "over"]


class Pledge(Asked):
    """The hash of the cut that a page will give to the shuffle with this seal."""

    type: Literal["pledge"]
    seal: str
    pledge: str = Field(pattern="^[0-9a-f]{64}$")


class Cut(Asked):
    type: Literal["cut"]
    seal: str
    cut: str = Field(pattern="^[0-9a-f]{32}$")


class Autopilot(Asked):
    type: Literal["autopilot"]
    on: bool


class MoveOn(Asked):
    type: Literal["move_on"]


class VoteEnd(Asked):
    type: Literal["vote_end"]
    agree: bool
    vote: int | None = None
    """The number of the vote that this answers. Without one, agreeing proposes a vote if none is open."""


class Moderate(Asked):
    """The host silences a watcher or sends him away, or with no sanction lets him back."""

    type: Literal["moderate"]
    watcher: str = Field(pattern="^[0-9a-f]{16}$")
    sanction: Sanction | None


class Expel(Asked):
    """The holder of a table removes a seated person for good."""

    type: Literal["expel"]
    seat: SeatNumber


class CallPeople(Asked):
    """Knock for the members of the table's circle, or for those who have been at a held table."""

    type: Literal["call_people"]


Routine = Act | Ready | Pledge | Cut
"""What every deal asks of a seat. The table takes only so many of each from it, so they need no quota."""

Command = (
    Sit
    | Leave
    | Rename
    | PickPortrait
    | Consent
    | Arrange
    | Configure
    | SetPace
    | Start
    | Reopen
    | Act
    | Ready
    | Pledge
    | Cut
    | Autopilot
    | MoveOn
    | VoteEnd
    | Moderate
    | Expel
    | CallPeople
)
