"""Appending to the tables' logs, and reading them back."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from nanchang.tables.state import Entry
from nanchang.tables.store import chat, codes, deals, schema
from nanchang.tables.store.database import insert_or_skip
from nanchang.tables.store.notifications import notify

tables, log, sitting = schema.tables, schema.log, schema.sitting

_ADVANCE = update(tables).where(tables.c.id == bindparam("table_id"))
_READ_TABLE = select(tables).where(tables.c.id == bindparam("table_id"))
_READ_ENTRIES = (
    select(log.c.sequence, log.c.entry)
    .where(log.c.table_id == bindparam("table_id"), log.c.sequence >= bindparam("first"))
    .order_by(log.c.sequence)
)


class Append(NamedTuple):
    table_id: str
    sequence: int
    entry: Entry
    players_before: Sequence[str] = ()


class Tail(NamedTuple):
    code: str | None
    entries: list[tuple[int, Entry]]
    chat: list[chat.ChatLine]


def append_all(connection: Connection, appends: Sequence[Append]) -> list[bool]:
    """Append what can be, each table at most once. An entry whose sequence number is taken fails alone."""
    # Two processes that lock their tables in the same order cannot deadlock.
    ordered = sorted(appends, key=lambda append: append.table_id)
    rows = [
        {"table_id": table_id, "sequence": sequence, "entry": entry.to_json()}
        for table_id, sequence, entry, _ in ordered
    ]
    accepted = set(connection.scalars(insert_or_skip(connection, log).returning(log.c.table_id), rows))
    won = [append for append in ordered if append.table_id in accepted]
    if won:
        heads = [{"table_id": each.table_id, "head": each.sequence, "updated": each.entry.at} for each in won]
        connection.execute(_ADVANCE, heads)
        for append in won:
            _index(connection, append)
        notify(connection, [(each.table_id, each.sequence, 0) for each in won])
    return [append.table_id in accepted for append in appends]


def _index(connection: Connection, append: Append) -> None:
    """Keep, beside the log, what is looked up without reading it."""
    table_id, sequence, entry, players_before = append
    if entry.room is None:
        return
    if entry.checkpoint:
        connection.execute(_ADVANCE, {"table_id": table_id, "checkpoint": sequence, "phase": entry.room.phase})
        if entry.room.phase == "lobby":
            codes.ensure_code(connection, table_id)
    if entry.room.players != list(players_before):
        connection.execute(delete(sitting).where(sitting.c.table_id == table_id))
        for player in entry.room.players:
            connection.execute(insert(sitting), {"table_id": table_id, "player": player})
    if entry.settlement:
        deals.keep_deal(connection, table_id, entry)


def read_tail(connection: Connection, table_id: str, head: int, chat_head: int) -> Tail | None:
    """What follows the given heads, from the last checkpoint at the earliest; None if there is no such table."""
    table = connection.execute(_READ_TABLE, {"table_id": table_id}).first()
    if table is None:
        return None
    rows = connection.execute(_READ_ENTRIES, {"table_id": table_id, "first": max(table.checkpoint, head + 1)})
    entries = [(row.sequence, Entry.model_validate_json(row.entry)) for row in rows]
    return Tail(table.code, entries, chat.read_lines(connection, table_id) if table.chat_head > chat_head else [])


def read_heads(connection: Connection, table_ids: Sequence[str]) -> list[tuple[str, int, int]]:
    query = select(tables.c.id, tables.c.head, tables.c.chat_head).where(tables.c.id.in_(table_ids))
    return [(row.id, row.head, row.chat_head) for row in connection.execute(query)]
