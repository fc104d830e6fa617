"""Who is connected where. Each process holds one lease that lists its players, and that lapses if it dies."""

import json

from sqlalchemy import Connection, delete, insert, select

from nanchang.server.store.schema import presence

LEASE_SECONDS = 12

Players = dict[str, frozenset[str]]
"""By table or circle."""


def withdraw(connection: Connection, process: str) -> None:
    connection.execute(delete(presence).where(presence.c.process == process))


def withdraw_all(connection: Connection) -> None:
    connection.execute(delete(presence))


def publish(connection: Connection, process: str, players: Players, now: float) -> None:
    withdraw(connection, process)
    row = {"process": process, "expires": now + LEASE_SECONDS, "players": json.dumps(players, default=list)}
    connection.execute(insert(presence), row)


def read_others(connection: Connection, process: str, now: float) -> Players:
    players: Players = {}
    # A lease that ends far ahead was taken before the clock was set back, and has not been renewed since.
    running = presence.c.process != process, presence.c.expires > now, presence.c.expires < now + 3 * LEASE_SECONDS
    for lease in connection.scalars(select(presence.c.players).where(*running)):
        for table_id, there in json.loads(lease).items():
            players[table_id] = players.get(table_id, frozenset()).union(there)
    return players
