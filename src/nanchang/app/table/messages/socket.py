"""What passes over a table's WebSocket."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from nanchang.app.base.json_model import Model, Portrait
from nanchang.app.base.refusals import RefusalKind
from nanchang.app.table.chat import ChatLine, Talk
from nanchang.app.table.commands import Asked, Command
from nanchang.app.table.remarks import Remark
from nanchang.app.table.room import DealPoints, PastEvening, Phase, Sanction, Settings, Standings
from nanchang.app.views.advice import Hint
from nanchang.app.views.messages import DealView, HandView
from nanchang.app.views.settlement import Settlement
from nanchang.app.views.tips import Tip
from nanchang.bots.roster import BotName
from nanchang.game.text import Text


class Hello(Asked):
    """The first message. The secret travels here and not in the address, which proxies log."""

    type: Literal["hello"]
    secret: str


class Ping(Asked):
    type: Literal["ping"]


class AskHint(Asked):
    type: Literal["hint"]


Wish = Command | Talk | AskHint


class Ask(Asked):
    type: Literal["ask"]
    id: int = Field(ge=0, lt=2**31)
    command: Annotated[Wish, Field(discriminator="type")]


class ClientMessage(RootModel[object]):
    model_config = Model.model_config
    root: Annotated[Hello | Ping | Ask, Field(discriminator="type")]


class SeatInfo(Model):
    name: str
    portrait: Portrait | None
    bot: BotName | None
    person: bool
    speaker: str | None
    """What a person is muted by."""
    host: bool
    online: bool
    ready: bool
    away: bool
    end_vote: bool | None
    score: int
    carried: int
    expected: bool
    """He has the seat from an earlier evening, and has not come to this one. A match starts without him."""


class RequestInfo(Model):
    id: str
    name: str
    seat: int
    needs_consent: bool
    asked: list[int]
    """The seats whose answer is awaited."""


class VoteInfo(Model):
    number: int
    proposer: str
    closes: float


class KnockInfo(Model):
    caller: int
    """A seat."""
    until: float


class WatcherInfo(Model):
    id: str
    name: str
    """Known only while he asks for a seat, or if he was expelled from one."""
    sanction: Sanction | None


class NoticeInfo(Model):
    number: int
    text: Text
    personal: bool


class RoomView(Model):
    phase: Phase
    code: str | None
    settings: Settings
    seats: list[SeatInfo]
    requests: list[RequestInfo]
    match: str | None
    results: list[DealPoints]
    serial: int
    redealt: bool
    hints: bool
    cannot_save: bool
    since: float
    """Server time at which the present wait began. During the opening it lies ahead."""
    deadline: float | None
    move_on_at: float | None
    vote: VoteInfo | None
    standings: Standings | None
    circle: str | None
    has_room: bool
    """Whether somebody who came now would play in this match, or in the one that the lobby waits for."""
    knock: KnockInfo | None
    waiting_for: list[int]
    """While all those whose match it is are offline, their seats. Nothing moves until one of them is back.

    At a held table, the seats of those who are expected to a match from an earlier evening.
    """
    held: bool
    """Whether the host's phone runs it."""
    evenings: list[PastEvening]
    """A held table's earlier evenings, the oldest first. Only in the lobby."""
    stop: str | None
    """Of 闯南昌."""


class SealView(Model):
    """The shuffle of the deal in play, or else of the next one."""

    seal: str
    serial: int
    """The room's, once that deal has opened."""
    pledges: list[str | None]
    """By seat, once no more are taken. Until then it is empty."""
    dealer: int | None
    """Told with the pledges, so that he cannot be chosen to suit the wall."""


class OpenedShuffle(Model):
    """From the record of the deal that has just been settled."""

    secret: str
    cuts: list[str]
    wall: list[str]
    dice: list[tuple[int, int]]


class You(Model):
    seat: int | None
    speaker: str
    decision: int = 0
    autopilot: bool = False
    request: str | None = None
    removed: bool = False
    hand: HandView | None = None
    timed_out: bool = False
    """The last move was made for this player."""
    newcomer: bool = False
    """He has yet to be dealt in, and until then cannot start, hurry or end a match."""
    lost_seat: int | None = None
    """A seat that was given away in his absence, and that `sit` takes back."""
    silenced: bool = False
    finished_in: int | None = None
    """His seat in the standings."""
    notices: list[NoticeInfo] = Field(default_factory=list)
    """The latest things that have happened at the table, the oldest first."""
    pledge: str | None = None
    """The one that the table has from him."""
    to_cut: bool = False
    watchers: list[WatcherInfo] = Field(default_factory=list)
    """For the host."""


class PublicSnapshot(Model):
    type: Literal["snapshot"] = "snapshot"
    room: RoomView
    deal: DealView | None
    settlement: Settlement | None
    settlement_tips: list[Tip]
    sealed: SealView | None
    opened: OpenedShuffle | None
    remark: Remark | None


class Snapshot(PublicSnapshot):
    you: You


class Welcome(Model):
    type: Literal["welcome"] = "welcome"
    version: str
    now: float


class Pong(Model):
    type: Literal["pong"] = "pong"
    now: float


class Chat(Model):
    type: Literal["chat"] = "chat"
    lines: list[ChatLine]


class Done(Model):
    type: Literal["done"] = "done"
    id: int
    hint: Hint | None = None


class Refused(Model):
    type: Literal["refused"] = "refused"
    id: int | None
    kind: RefusalKind
    text: Text


class ServerMessage(RootModel[object]):
    model_config = Model.model_config
    root: Welcome | Snapshot | Chat | Pong | Done | Refused
