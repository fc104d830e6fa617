"""PostgreSQL's LISTEN and NOTIFY tell other processes at once that a table or a circle has moved on."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, text

from nanchang.server.store.database import CHANGED, Database, cause
from nanchang.server.store.engines import POSTGRESQL_PATIENCE

CHANNEL = "nanchang"
RECONNECT_SECONDS = 1

logger = logging.getLogger(__name__)

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")


def notify(connection: Connection, heads: Sequence[tuple[str, int, int]]) -> None:
    """Each is a table's id, the head of its log and that of its chat. They are sent when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payloads": [" ".join(map(str, each)) for each in heads]})


def notify_here_too(connection: Connection, circle_id: str) -> None:
    """A circle is changed by requests, which this process's own pages would not otherwise hear of."""
    connection.info.setdefault(CHANGED, set()).add(circle_id)
    notify(connection, [(circle_id, 0, 0)])


@contextmanager
def listen(database: Database, hear: Callable[[str, int, int], object]) -> Iterator[None]:
    """Call `hear` from a thread of its own: psycopg's async side does not run on Windows' default event loop."""
    if database.engine.dialect.name != "postgresql":
        yield
        return
    import psycopg

    # As keywords: written out as a URL, a password with a space is not one that libpq reads.
    _, address = database.engine.dialect.create_connect_args(database.engine.url)
    stopped = threading.Event()

    def run() -> None:
        warned = False
        while not stopped.is_set():
            try:
                with psycopg.connect(autocommit=True, **{**address, **POSTGRESQL_PATIENCE}) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    warned = False
                    while not stopped.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            table_id, head, chat_head = notice.payload.split()
                            hear(table_id, int(head), int(chat_head))
            except (psycopg.Error, ValueError) as error:
                if not warned:
                    logger.warning("LISTEN failed, so other servers' moves come up to a second late: %s", cause(error))
                warned = True
                stopped.wait(RECONNECT_SECONDS)

    thread = threading.Thread(target=run, name="listen", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(2)
