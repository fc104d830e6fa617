"""A family circle: its requests, and what passes over its page's WebSocket."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field

from nanchang.app.base.json_model import Model, Portrait
from nanchang.app.card.messages import CardHand
from nanchang.app.circle.roster import Charter
from nanchang.app.circle.store import Sums
from nanchang.app.circle.tally import MatchKind, Strike
from nanchang.app.pad.entry import MOST_PEOPLE
from nanchang.app.table.room import Phase
from nanchang.app.views.settlement import Player
from nanchang.bots.roster import BotName

MemberNumber = Annotated[int, Field(ge=1, lt=2**31)]


class Introduction(Model):
    name: str
    portrait: Portrait | None = None


class NewCircle(Introduction):
    charter: Charter


class OwnCircle(Model):
    id: str
    name: str
    waiting: bool
    """The reader is not in yet, and is told no more."""
    refused: bool = False
    """The owner has turned him down."""
    electing: bool = False
    """Its members are voting on a new owner."""
    members: int = 0
    faces: list[Portrait] = Field(default_factory=list)
    tables: int = 0
    applicants: int = 0
    """For the owner."""


class CircleKey(Model):
    key: str = Field(default="", max_length=200)


class Joining(CircleKey, Introduction):
    same_person: bool = False
    """He is the member who has this name, on a new phone."""


class Invitation(Model):
    name: str
    owner: str
    status: Literal["invited", "name_taken", "waiting", "member", "refused"]
    """The last is for somebody who was turned down, and has no key with which to apply again."""
    refused: bool
    """The owner turned down his last application."""
    portraits: list[Portrait]
    """Those that members have, so that a newcomer can be offered another."""


class Chosen(Model):
    member: MemberNumber


class Admission(Model):
    same_as: MemberNumber | None = None
    """Who he was before he changed phones."""


class NameMatches(Model):
    members: Annotated[list[MemberNumber | None], Field(max_length=MOST_PEOPLE)] | None = None
    """One for each of the pad's people; null is a guest. Left out, names are matched to members who have them."""


class Striking(Model):
    struck: bool
    reason: str = ""


class MemberView(Model):
    number: int
    name: str
    portrait: Portrait | None
    gone: bool


class Applicant(Model):
    number: int
    name: str
    portrait: Portrait | None
    claims: int | None
    """The member who he says he is."""
    returning: bool
    """He, or whoever he says he is, is no longer in the circle."""
    removed: bool
    """That was the owner's doing."""
    lost_by: str | None
    """The name of the member who had this phone before he was given his place on another."""


class Applications(Model):
    """Sent to the owner at a circle's table, whenever they change."""

    type: Literal["applications"] = "applications"
    applicants: list[Applicant]


class Ballot(Model):
    voter: int
    candidate: int


class Election(Model):
    days_away: int
    """Since the owner last came."""
    ballots: list[Ballot]
    closes: datetime | None
    """On the circle's own clock. The first ballot sets it."""
    may_vote: bool


class CircleView(Model):
    """Sent first, and again whenever it changes."""

    type: Literal["circle"] = "circle"
    charter: Charter
    key: str
    owner: int
    me: int
    people: list[MemberView]
    applicants: list[Applicant]
    """For the owner."""
    election: Election | None
    """While the owner has long been gone."""
    ask_portrait: bool
    """The reader may never have picked his."""


class OpenSeat(Model):
    member: int | None
    bot: BotName | None


class OpenTable(Model):
    id: str
    phase: Phase
    seats: list[OpenSeat]
    played: int
    deals: int


class CircleKnock(Model):
    """A call to one of a circle's tables."""

    table: str
    circle: str
    """Its name."""
    caller: int
    """A seat."""
    until: float
    seats: list[Player | None]
    """None is an empty seat."""
    phase: Phase
    own_name: str
    """The reader's, in that circle."""


class Knocks(Model):
    """All that stand for one person, in every circle of his."""

    type: Literal["knocks"] = "knocks"
    knocks: list[CircleKnock]


class CircleNews(Model):
    """What changes often. Each is complete."""

    type: Literal["news"] = "news"
    online: list[int]
    tables: list[OpenTable]
    tally: int
    """It rises whenever the standings may have changed."""
    today: date


class StandingRow(Sums):
    rank: int


class MembersBestHand(Model):
    member: int
    match: str
    hand: CardHand


class CircleStandings(Model):
    days: tuple[date, date] | None
    matches: int
    struck: int
    rows: list[StandingRow]
    best: MembersBestHand | None


class EntrantView(Model):
    shown: Player
    """As he was called there."""
    member: int | None
    seat: int | None
    deals: int
    points: int
    best: CardHand | None


class MatchView(Model):
    id: str
    kind: MatchKind
    when: datetime
    """On the circle's own clock."""
    title: str
    played: date | None
    """The day that a pad's keeper gave. The time in `when` then means nothing."""
    deals: int
    entrants: list[EntrantView]
    keeper: int | None
    strike: Strike | None


class MatchList(Model):
    matches: list[MatchView]
    more: bool


class DealLine(Model):
    id: str
    players: list[Player]
    points: list[int]
    winner: int | None
    counted: bool


class MatchDetail(MatchView):
    lines: list[DealLine]
    """A table's deals. A pad's are in the pad."""
