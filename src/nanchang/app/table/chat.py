"""What is said at a table."""

from nanchang.app.base.json_model import Model
from nanchang.app.base.names import LONGEST_NAME, clean_text
from nanchang.app.table import watchers
from nanchang.app.table.room import Room
from nanchang.game.errors import InputError

KEPT_LINES = 30
LONGEST_LINE = 100


class ChatLine(Model):
    number: int = 0
    seat: int | None
    """None for a watcher."""
    watcher: str | None = None
    """A watcher's id."""
    name: str
    text: str


def line_of(room: Room, player: str, name: str, text: str) -> ChatLine:
    """Only a watcher chooses the name that he speaks under."""
    if not (text := clean_text(text, LONGEST_LINE)):
        raise InputError("还没有写字", "there is nothing to send")
    watchers.check_may_chat(room, player)
    if (seat := room.seat_of(player)) is None:
        return ChatLine(seat=None, watcher=watchers.watcher_id(player), name=clean_text(name, LONGEST_NAME), text=text)
    return ChatLine(seat=seat, name=room.seats[seat].name, text=text)
