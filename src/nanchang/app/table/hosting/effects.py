"""What a `TableHost` asks of its driver. Each effect names the method that takes its outcome, if it has one."""

from typing import Literal, NamedTuple

from nanchang.app.table.chat import ChatLine
from nanchang.app.table.messages.socket import Done, Pong, Refused
from nanchang.app.table.state import LogEntry
from nanchang.bots.roster import BotName
from nanchang.game.view import SeatView


class Show(NamedTuple):
    """Send this JSON. It is complete, so it replaces any on its topic that has not been sent yet."""

    connection: str
    topic: Literal["snapshot", "chat"]
    text: str


class Reply(NamedTuple):
    """Send this, after whatever has been shown so far."""

    connection: str
    message: Done | Pong | Refused
    last: bool = False
    """Then close the connection."""


class Commit(NamedTuple):
    """Store this entry if it follows the log's head. Then call `committed`, `conflicted` or `failed`."""

    entry: LogEntry


class Post(NamedTuple):
    """Number this line and store it, `with_clip` if it has speech. Then call `committed` or `failed`."""

    line: ChatLine


class Think(NamedTuple):
    """Have `bot_move` choose an action. Then call `thought`."""

    bot: BotName | None
    view: SeatView
    seed: int
    decision: int


class Advise(NamedTuple):
    """Have `hint_for` weigh a view. Then call `advised`."""

    connection: str
    request: int
    view: SeatView


class Wake(NamedTuple):
    """Call `tick` at this time, or with None never. It replaces the last one."""

    at: float | None


Effect = Show | Reply | Commit | Post | Think | Advise | Wake
