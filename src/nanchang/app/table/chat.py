"""What is said at a table: words, voice messages and props."""

import hashlib
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from nanchang.app.base.ids import ID_PATTERN
from nanchang.app.base.json_model import Model, SeatNumber
from nanchang.app.base.names import LONGEST_NAME, clean_text
from nanchang.app.base.refusals import RefusedError
from nanchang.app.table import watchers
from nanchang.app.table.commands import Asked
from nanchang.app.table.room import Room
from nanchang.app.table.speech import seconds_in
from nanchang.game.errors import InputError

KEPT_LINES = 30
KEPT_PROPS = 8
"""Counted apart, so that they push out no words."""
LONGEST_LINE = 100

PropKind = Literal["tea", "flower", "slipper", "noodles", "soup"]


class Say(Asked):
    type: Literal["say"]
    name: str
    text: str


class Speak(Asked):
    """Names a clip that he has just handed over, beside the socket."""

    type: Literal["speak"]
    name: str
    id: str = Field(pattern=f"^{ID_PATTERN}$")


class Toss(Asked):
    type: Literal["toss"]
    name: str
    prop: PropKind
    to: SeatNumber


Talk = Say | Speak | Toss


class Speech(Model):
    id: str
    seconds: float


class Prop(Model):
    kind: PropKind
    to: int


class ChatLine(Model):
    number: int = 0
    seat: int | None
    """None for a watcher."""
    watcher: str | None = None
    """A watcher's id."""
    speaker: str | None = None
    name: str
    text: str = ""
    """Empty beside speech or a prop."""
    speech: Speech | None = None
    prop: Prop | None = None


def speaker_id(player: str, scope: str = "") -> str:
    """What others mute a person by. It admits nobody anywhere."""
    return hashlib.sha256(f"speaker {player}{scope}".encode()).hexdigest()[:16]


def line_of(room: Room, player: str, talk: Talk, scope: str) -> ChatLine:
    """Only a watcher chooses the name that he speaks under. Speech has no length until `with_clip` gives it one."""
    watchers.check_may_chat(room, player)
    if (seat := room.seat_of(player)) is None:
        line = ChatLine(seat=None, watcher=watchers.watcher_id(player), name=clean_text(talk.name, LONGEST_NAME))
    else:
        line = ChatLine(seat=seat, name=room.seats[seat].name)
    line.speaker = speaker_id(player, scope)
    match talk:
        case Say():
            line.text = clean_text(talk.text, LONGEST_LINE)
            if not line.text:
                raise InputError("还没有写字", "there is nothing to send")
        case Speak():
            line.speech = Speech(id=talk.id, seconds=0)
        case Toss():
            if talk.to >= len(room.seats) or room.seats[talk.to].empty:
                raise RefusedError("那个座位没有人", "nobody sits there")
            line.prop = Prop(kind=talk.prop, to=talk.to)
    return line


def with_clip(line: ChatLine, size: int | None) -> ChatLine:
    """`size` is that of the clip that the speaker handed over under the line's id, if he did."""
    assert line.speech
    if size is None:
        raise RefusedError("语音没有传上来，请再说一次", "the voice message did not arrive; please say it again")
    return line.model_copy(update={"speech": Speech(id=line.speech.id, seconds=seconds_in(size))})


def kept_of(lines: Sequence[ChatLine]) -> list[ChatLine]:
    words, props = [line for line in lines if not line.prop], [line for line in lines if line.prop]
    return sorted(words[-KEPT_LINES:] + props[-KEPT_PROPS:], key=lambda line: line.number)


def is_full(lines: Sequence[ChatLine], *, props: bool) -> bool:
    """Whether one more prop, or one more other line, would take an older one's place."""
    return sum(bool(line.prop) == props for line in lines) >= (KEPT_PROPS if props else KEPT_LINES)
