"""PostgreSQL's LISTEN and NOTIFY tell other processes at once that a table has moved on."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, text

from nanchang.tables.store.database import Database
from nanchang.tables.store.engines import POSTGRESQL_PATIENCE

CHANNEL = "nanchang"
RECONNECT_SECONDS = 1

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")


def notify(connection: Connection, heads: Sequence[tuple[str, int, int]]) -> None:
    """Each is a table's id, the head of its log and that of its chat. They are sent when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payloads": [" ".join(map(str, each)) for each in heads]})


@contextmanager
def listen(database: Database, hear: Callable[[str, int, int], object]) -> Iterator[None]:
    """Call `hear` from a thread of its own: psycopg's async side does not run on Windows' default event loop."""
    if database.engine.dialect.name != "postgresql":
        yield
        return
    import psycopg

    address = database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    stopped = threading.Event()

    def run() -> None:
        while not stopped.is_set():
            try:
                with psycopg.connect(address, autocommit=True, **POSTGRESQL_PATIENCE) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not stopped.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            table_id, head, chat_head = notice.payload.split()
                            hear(table_id, int(head), int(chat_head))
            except (psycopg.Error, ValueError):
                stopped.wait(RECONNECT_SECONDS)

    thread = threading.Thread(target=run, name="listen", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(2)
