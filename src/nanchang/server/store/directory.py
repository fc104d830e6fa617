"""Creating tables, finding them, and clearing away the abandoned."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, delete, exists, insert, select, update

from nanchang.app.ids import new_id
from nanchang.app.refusals import GarbledError
from nanchang.app.store import MOST_UNFINISHED
from nanchang.app.table.room import Room
from nanchang.app.table.state import LogEntry
from nanchang.server.store import presence, schema
from nanchang.server.store.log import Append, append_all, read_tail

LOBBY_SECONDS = 24 * 3600

tables, sitting = schema.tables, schema.sitting


def create_table(connection: Connection, first: LogEntry) -> str:
    assert first.room is not None
    table_id = new_id()
    row = {"id": table_id, "phase": first.room.phase, "head": 0, "checkpoint": 0, "chat_head": 0, "updated": first.at}
    connection.execute(insert(tables), row)
    append_all(connection, [Append(table_id, 1, first)])
    return table_id


def unfinished_tables(connection: Connection, player: str) -> list[tuple[str, Room]]:
    query = (
        select(tables.c.id)
        .join(sitting, sitting.c.table_id == tables.c.id)
        .where(sitting.c.player == player, tables.c.phase != "over")
        .order_by(tables.c.updated.desc())
        .limit(MOST_UNFINISHED)
    )
    found = []
    for table_id in connection.scalars(query).all():
        with suppress(GarbledError):
            if tail := read_tail(connection, table_id, 0, 0):
                found.append((table_id, [entry.room for _, entry in tail.entries if entry.room][-1]))
    return found


def expire_lobbies(connection: Connection, now: float, awake: Collection[str]) -> None:
    """After a quiet day a table gives up its code, and a lobby where no deal was ever finished is deleted."""
    played = exists().where(schema.deals.c.table_id == tables.c.id)
    quiet = select(tables.c.id, tables.c.phase, played).where(
        tables.c.code >= "", tables.c.updated < now - LOBBY_SECONDS
    )
    elsewhere = presence.read_others(connection, "", now)
    for table_id, phase, was_played in connection.execute(quiet.with_for_update(of=tables, skip_locked=True)).all():
        if table_id in awake or table_id in elsewhere:
            continue
        if phase == "lobby" and not was_played:
            for part in (schema.log, schema.chat, sitting):
                connection.execute(delete(part).where(part.c.table_id == table_id))
            connection.execute(delete(tables).where(tables.c.id == table_id))
        else:
            connection.execute(update(tables).where(tables.c.id == table_id).values(code=None))
    connection.execute(delete(schema.presence).where(schema.presence.c.expires < now))
