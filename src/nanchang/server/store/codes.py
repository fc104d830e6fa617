"""The six digits by which a lobby can be found."""

import secrets

from sqlalchemy import Connection, select, update

from nanchang.server.store.schema import tables

_ATTEMPTS = 50


def ensure_code(connection: Connection, table_id: str) -> None:
    """Give a table a code unless it has one. If none is free, its link still works."""
    for _ in range(_ATTEMPTS):
        code = f"{secrets.randbelow(10**6):06}"
        if connection.scalar(select(tables.c.id).where(tables.c.code == code)) is None:
            connection.execute(update(tables).where(tables.c.id == table_id, tables.c.code.is_(None)).values(code=code))
            return
