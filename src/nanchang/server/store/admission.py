"""Who may hear a table, for requests that come beside its socket."""

from sqlalchemy import Connection

from nanchang.app.table import watchers
from nanchang.app.table.room import Room
from nanchang.server.store import circles, log


def room_for(connection: Connection, table_id: str, player: str) -> Room:
    room = [entry.room for _, entry in log.read_tail(connection, table_id, 0, 0).entries if entry.room][-1]
    if room.circle:
        circles.check_member(connection, room.circle, player)
    watchers.admit(room, player)
    return room
