"""A table as the home page lists it: its room, read without playing its deal again."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import ValidationError

from nanchang.app.table.room import Room
from nanchang.app.table.state import UNREADABLE, LogEntry

ROOM_KEY = '"room":'
"""Most entries are moves, and lack it."""


class ListedTable(NamedTuple):
    id: str
    room: Room
    updated: float


def _entry(text: str) -> LogEntry:
    try:
        return LogEntry.model_validate_json(text)
    except ValidationError:
        return UNREADABLE


def latest_room(log: Sequence[str]) -> Room | None:
    """None if the log does not begin with a sound checkpoint, since such a table cannot be opened."""
    first = _entry(log[0]) if log else UNREADABLE
    if not (first.checkpoint and first.room):
        return None
    later = (_entry(text).room for text in reversed(log[1:]) if ROOM_KEY in text)
    return next(filter(None, later), first.room)
