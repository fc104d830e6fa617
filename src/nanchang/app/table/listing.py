"""A table as the home page lists it: its room, read without playing its deal again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nanchang.app.table.room import Room
from nanchang.app.table.state import LogEntry

ROOM_KEY = '"room":'
"""Most entries are moves, and lack it."""


class ListedTable(NamedTuple):
    id: str
    room: Room
    updated: float


def latest_room(log: Sequence[str], read: Callable[[str], LogEntry | None]) -> Room | None:
    """None if the log does not begin with a sound checkpoint, since such a table cannot be opened.

    `read` is the store's own way of reading a row, which gives None for a garbled one.
    """
    first = read(log[0]) if log else None
    if not (first and first.checkpoint and first.room):
        return None
    later = (read(text) for text in reversed(log[1:]) if ROOM_KEY in text)
    return next((entry.room for entry in later if entry and entry.room), first.room)
