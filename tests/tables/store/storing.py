"""Putting simulated tables into a real store, and reading a store whole."""

from sqlalchemy import select

from nanchang.tables.store import directory, log, schema


def write(database, query, *arguments):
    with database.transaction() as connection:
        return query(connection, *arguments)


def keep(database, entries):
    """Store a log as a new table, and return its id."""
    with database.transaction() as connection:
        table_id, players = directory.create_table(connection, entries[0]), entries[0].room.players
        for sequence, entry in enumerate(entries[1:], 2):
            assert log.append_all(connection, [log.Append(table_id, sequence, entry, players)]) == [True]
            players = entry.room.players if entry.room else players
    return table_id


def whole_log(database, table_id):
    query = select(schema.log).where(schema.log.c.table_id == table_id).order_by(schema.log.c.sequence)
    with database.engine.connect() as connection:
        rows = connection.execute(query).all()
    assert [row.sequence for row in rows] == list(range(1, len(rows) + 1))
    return [log.Entry.model_validate_json(row.entry) for row in rows]


def contents(database):
    """Every row but the leases, by table."""
    with database.engine.connect() as connection:
        kept = [table for table in schema.metadata.sorted_tables if table is not schema.presence]
        return {table.name: set(map(tuple, connection.execute(select(table)))) for table in kept}
