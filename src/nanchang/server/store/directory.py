"""Creating tables, listing them, and clearing away the abandoned."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from nanchang.app.base.ids import new_id
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.table.listing import ROOM_KEY, ListedTable, latest_room
from nanchang.app.table.room import Room
from nanchang.app.table.state import LogEntry
from nanchang.app.table.store import MOST_UNFINISHED
from nanchang.server.store import presence, schema
from nanchang.server.store.circles import check_member, is_shut_out
from nanchang.server.store.database import readable
from nanchang.server.store.log import Append, append_all

LOBBY_SECONDS = 24 * 3600

tables, log, sitting = schema.tables, schema.log, schema.sitting


class SqlTables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def create(self, first: LogEntry) -> str:
        assert first.room is not None
        table_id, empty = new_id(), insert(tables).values(head=0, checkpoint=0, chat_head=0)
        self._connection.execute(empty.values(id=table_id, phase=first.room.phase, updated=first.at))
        append_all(self._connection, [Append(table_id, 1, first)])
        return table_id

    def unfinished(self, player: str, most: int) -> list[ListedTable]:
        return self._latest(player, tables.c.phase != "over", most)

    def ended(self, player: str, since: float) -> list[ListedTable]:
        return self._latest(player, (tables.c.phase == "over") & (tables.c.updated >= since), MOST_UNFINISHED)

    def set_dismissed(self, table_id: str, player: str, *, dismissed: bool) -> None:
        """`sitting` serves only the lists, so a table is dismissed by dropping the player's row."""
        # An append, which may write the same row, takes this lock too.
        self._connection.execute(select(tables.c.id).where(tables.c.id == table_id).with_for_update())
        room = self._rooms([table_id])[table_id]
        if room is None or player not in room.owners:
            raise NotFoundError("你在这一桌没有座位", "you have no seat at that table")
        if room.circle:
            check_member(self._connection, room.circle, player)
        self._connection.execute(delete(sitting).where(sitting.c.table_id == table_id, sitting.c.player == player))
        if not dismissed:
            self._connection.execute(insert(sitting), {"table_id": table_id, "player": player})

    def find_lobby(self, code: str) -> str | None:
        """A circle's is not found so: its members have the circle's page."""
        in_circle = exists().where(schema.circle_tables.c.table_id == tables.c.id)
        lobby = select(tables.c.id).where(tables.c.code == code, tables.c.phase == "lobby", ~in_circle)
        return self._connection.execute(lobby).scalar_one_or_none()

    def _latest(self, player: str, wanted: ColumnElement[bool], most: int) -> list[ListedTable]:
        query = (
            select(tables.c.id, tables.c.updated)
            .join(sitting, sitting.c.table_id == tables.c.id)
            .where(sitting.c.player == player, wanted)
            .where(~is_shut_out(schema.circle_tables.c.table_id, tables.c.id, player))
            .order_by(tables.c.updated.desc())
            .limit(most)
        )
        rows = self._connection.execute(query).all()
        rooms = self._rooms([row.id for row in rows])
        return [ListedTable(row.id, room, row.updated) for row in rows if (room := rooms[row.id])]

    def _rooms(self, table_ids: list[str]) -> dict[str, Room | None]:
        """From each table's checkpoint, and the later entries that change its room."""
        query = (
            select(log.c.table_id, log.c.entry)
            .join(tables, tables.c.id == log.c.table_id)
            .where(tables.c.id.in_(table_ids), log.c.sequence >= tables.c.checkpoint)
            .where((log.c.sequence == tables.c.checkpoint) | log.c.entry.contains(ROOM_KEY))
            .order_by(log.c.table_id, log.c.sequence)
        )
        logs: dict[str, list[str]] = {table_id: [] for table_id in table_ids}
        for table_id, entry in self._connection.execute(query):
            logs[table_id].append(entry)
        return {table_id: latest_room(texts, partial(readable, LogEntry)) for table_id, texts in logs.items()}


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
            for part in (log, schema.chat, sitting, schema.circle_tables):
                connection.execute(delete(part).where(part.c.table_id == table_id))
            connection.execute(delete(tables).where(tables.c.id == table_id))
        else:
            connection.execute(update(tables).where(tables.c.id == table_id).values(code=None))
    connection.execute(delete(schema.presence).where(schema.presence.c.expires < now))
