"""Connections to SQLite and PostgreSQL, each set up so that a commit lasts and no wait is endless."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from nanchang.game.errors import NanchangError

LOCK_WAIT_SECONDS = 3

# A database host that vanishes without a word is given up within seconds, not TCP's quarter of an hour.
POSTGRESQL_PATIENCE: dict[str, Any] = {
    "connect_timeout": LOCK_WAIT_SECONDS,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}


def _prepare_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync leaves a commit in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    # A garbled row must fail alone, and not its whole query with an error that quotes it.
    connection.text_factory = lambda data: data.decode(errors="replace")


def _prepare_postgresql(connection: Any, _: Any) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    # A server that freezes in mid-commit must not hold its tables' rows against the others.
    connection.execute("SET idle_in_transaction_session_timeout = '60s'")
    connection.commit()


def open_engine(url: URL, **options: Any) -> Engine:
    if url.drivername == "sqlite":
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT_SECONDS}, **options)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        engine = create_engine(url, hide_parameters=True, connect_args=POSTGRESQL_PATIENCE, **options)
    except ImportError:
        raise NanchangError(
            '连接 PostgreSQL 需要 psycopg，请安装 postgresql 附加项：pip install ".[postgresql]"',
            'PostgreSQL needs psycopg; install the postgresql extra: pip install ".[postgresql]"',
        ) from None
    event.listen(engine, "connect", _prepare_postgresql)
    return engine


def is_damage(error: Exception) -> bool:
    """Whether the database says that its own files are corrupt."""
    cause = getattr(error, "orig", error)
    in_sqlite = getattr(cause, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return in_sqlite or getattr(cause, "sqlstate", None) in ("XX001", "XX002")


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def use_write_ahead_log(engine: Engine) -> None:
    """SQLite does not wait for a lock here as it does elsewhere, so two servers starting together must try again."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                return
        except OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
