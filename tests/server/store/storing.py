"""Putting simulated tables into a real store, and reading a store whole."""

import json

from sqlalchemy import select

from nanchang.formats.record import Record
from nanchang.server.store import directory, log, schema


def write(database, query, *arguments):
    with database.transaction() as connection:
        return query(connection, *arguments)


def keep(database, entries):
    """Store a log as a new table, and return its id."""
    with database.transaction() as connection:
        table_id, players = directory.SqlTables(connection).create(entries[0]), entries[0].room.owners
        for sequence, entry in enumerate(entries[1:], 2):
            assert log.append_all(connection, [log.Append(table_id, sequence, entry, players)]) == [True]
            players = entry.room.owners if entry.room else players
    return table_id


def kept_log(database, table_id):
    """The entries that have not been pruned, by sequence number."""
    query = select(schema.log).where(schema.log.c.table_id == table_id).order_by(schema.log.c.sequence)
    with database.engine.connect() as connection:
        return {row.sequence: log.LogEntry.model_validate_json(row.entry) for row in connection.execute(query)}


def whole_log(database, table_id):
    """From the last checkpoint on."""
    entries = kept_log(database, table_id)
    assert list(entries) == list(range(min(entries), max(entries) + 1))
    return list(entries.values())


def finished_records(database, table_id):
    query = select(schema.deals).where(schema.deals.c.table_id == table_id).order_by(schema.deals.c.finished)
    with database.engine.connect() as connection:
        return [(row.match_id, Record.from_json(json.loads(row.record))) for row in connection.execute(query)]


def contents(database):
    """Every row but the leases and the voice messages, by table."""
    with database.engine.connect() as connection:
        kept = [table for table in schema.metadata.sorted_tables if table not in (schema.presence, schema.speech)]
        return {table.name: set(map(tuple, connection.execute(select(table)))) for table in kept}
