"""Appending to the tables' logs, reading them back, and dropping what is no longer needed."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from nanchang.app.base.refusals import GarbledError, NotFoundError
from nanchang.app.table.chat import ChatLine
from nanchang.app.table.state import UNREADABLE, LogEntry
from nanchang.server.store import chat, circle_counting, codes, deals, schema
from nanchang.server.store.database import readable
from nanchang.server.store.notifications import notify

tables, log, sitting = schema.tables, schema.log, schema.sitting

# Two processes that lock their tables in the same order cannot deadlock.
_LOCK = (
    select(*tables.c["id", "head", "checkpoint"])
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(tables.c.id)
    .with_for_update()
)
_INSERT = insert(log)
_ADVANCE = update(tables).where(tables.c.id == bindparam("table_id"))
_UNSEAT = delete(sitting).where(sitting.c.table_id == bindparam("table_id"))
_SEAT = insert(sitting)
_READ_TABLE = select(tables).where(tables.c.id == bindparam("table_id"))
_READ_ENTRIES = (
    select(log.c.sequence, log.c.entry)
    .where(log.c.table_id == bindparam("table_id"), log.c.sequence >= bindparam("first"))
    .order_by(log.c.sequence)
)


class Append(NamedTuple):
    table_id: str
    sequence: int
    entry: LogEntry
    owners_before: Sequence[str] = ()


class Tail(NamedTuple):
    code: str | None
    entries: list[tuple[int, LogEntry]]
    chat: list[ChatLine]


def append_all(connection: Connection, appends: Sequence[Append]) -> list[bool]:
    """Append what can be, each table at most once. An entry that does not follow its table's head fails alone."""
    locked = {row.id: row for row in connection.execute(_LOCK, {"ids": [each.table_id for each in appends]})}
    follows = [each.table_id in locked and locked[each.table_id].head + 1 == each.sequence for each in appends]
    if won := list(compress(appends, follows)):
        rows = [{"table_id": each.table_id, "sequence": each.sequence, "entry": each.entry.to_json()} for each in won]
        connection.execute(_INSERT, rows)
        heads = [{"table_id": each.table_id, "head": each.sequence, "updated": each.entry.at} for each in won]
        connection.execute(_ADVANCE, heads)
        for append in won:
            _index(connection, append)
            _prune(connection, append, locked[append.table_id].checkpoint)
        circle_counting.follow_tables(connection, [(each.table_id, each.entry) for each in won])
        notify(connection, [(each.table_id, each.sequence, 0) for each in won])
    return follows


def _prune(connection: Connection, append: Append, last_checkpoint: int) -> None:
    """A finished deal is stored in the same transaction."""
    table_id, sequence, entry, _ = append
    if entry.outdates_log:
        connection.execute(
            delete(log).where(log.c.table_id == table_id, log.c.sequence.between(last_checkpoint, sequence - 1))
        )


def _index(connection: Connection, append: Append) -> None:
    """Keep, beside the log, what is looked up without reading it."""
    table_id, sequence, entry, owners_before = append
    if entry.room is None:
        return
    if entry.checkpoint:
        connection.execute(_ADVANCE, {"table_id": table_id, "checkpoint": sequence, "phase": entry.room.phase})
        if entry.room.phase == "lobby":
            codes.ensure_code(connection, table_id)
    # A new deal or a reopened lobby also lists the table again for those who had dismissed it.
    owners = entry.room.owners
    if owners != list(owners_before) or (entry.checkpoint and entry.room.phase in ("lobby", "playing")):
        connection.execute(_UNSEAT, {"table_id": table_id})
        if owners:
            connection.execute(_SEAT, [{"table_id": table_id, "player": player} for player in owners])
    if entry.settlement:
        deals.keep_deal(connection, table_id, entry)


def read_tail(connection: Connection, table_id: str, head: int, chat_head: int) -> Tail:
    """What follows the given heads, from the last checkpoint at the earliest."""
    table = connection.execute(_READ_TABLE, {"table_id": table_id}).first()
    if table is None:
        raise NotFoundError("没有这张牌桌，可能已经过期了", "there is no such table; it may have expired")
    rows = connection.execute(_READ_ENTRIES, {"table_id": table_id, "first": max(table.checkpoint, head + 1)})
    entries = [(row.sequence, readable(LogEntry, row.entry) or UNREADABLE) for row in rows]
    if head < table.checkpoint and not (entries and entries[0][1].checkpoint and entries[0][1].room):
        raise GarbledError
    return Tail(table.code, entries, chat.read_lines(connection, table_id) if table.chat_head > chat_head else [])


def read_heads(connection: Connection, table_ids: Sequence[str]) -> list[tuple[str, int, int]]:
    query = select(tables.c.id, tables.c.head, tables.c.chat_head).where(tables.c.id.in_(table_ids))
    return [(row.id, row.head, row.chat_head) for row in connection.execute(query)]
