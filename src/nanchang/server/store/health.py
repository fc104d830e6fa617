"""Whether a database can really be used: it takes a write, and is not corrupt."""

import time

from sqlalchemy import URL, Connection, select
from sqlalchemy.pool import NullPool

from nanchang.app.base.ids import new_id
from nanchang.app.base.refusals import StoreError
from nanchang.server.store import presence, schema
from nanchang.server.store.database import Database
from nanchang.server.store.engines import open_engine

CHECKED_WHOLE_BYTES = 32 * 2**20
"""Of a larger database, only each table's ends are read. Damage between them shows once a query meets it."""
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


async def check(database: Database) -> None:
    """Raises a StoreError if it is not healthy."""
    if not await database.read(_is_sound, database.engine.url) or database.damaged:
        raise StoreError("服务器的数据库损坏了，请从备份恢复", "the server's database is damaged; restore a backup")
    await database.write(_take_a_write)


def _take_a_write(connection: Connection) -> None:
    probe = new_id()
    presence.publish(connection, probe, {}, time.time())
    presence.withdraw(connection, probe)


def _is_sound(connection: Connection, url: URL) -> bool:
    if url.drivername != "sqlite":
        _read_ends(connection)
        return True
    # A connection in use would answer from its cache of pages.
    with open_engine(url, poolclass=NullPool).connect() as fresh:
        _read_ends(fresh)
        if fresh.exec_driver_sql(_SIZE).scalar_one() > CHECKED_WHOLE_BYTES:
            return True
        return fresh.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"


def _read_ends(connection: Connection) -> None:
    for table in schema.metadata.sorted_tables:
        for order in (list(table.primary_key), [column.desc() for column in table.primary_key]):
            connection.execute(select(table).order_by(*order).limit(1)).all()
