"""Which player a browser's key opens. A player's id never changes, so nothing that is his needs rewriting."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, func, insert, select, true, update

from nanchang.app.base.refusals import ExpelledError
from nanchang.server.store.schema import keys

_LOCK = 0x4E4B
_LOOK_UP = select(keys.c.player, keys.c.shut_out).where(keys.c.key == bindparam("key"))
_IS_SHUT_OUT = keys.c.shut_out == true()


class ShutOutError(ExpelledError):
    def __init__(self) -> None:
        super().__init__(
            "这个玩家已经换到别的手机上了；刷新页面可以重新开始",
            "this player has moved to another phone; reload the page to start afresh",
        )


def player_behind(connection: Connection, key: str) -> str | None:
    """None if the key has been shut out."""
    row = connection.execute(_LOOK_UP, {"key": key}).first()
    return key if row is None else None if row.shut_out else row.player


def admit(connection: Connection, key: str) -> str:
    if (player := player_behind(connection, key)) is None:
        raise ShutOutError
    return player


def take_turn(connection: Connection) -> None:
    """Before any change, so that no key is made from one that is just being shut out. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def add(connection: Connection, key: str, player: str, parent: str | None = None, doubter: str | None = None) -> None:
    row = {"key": key, "player": player, "shut_out": False, "parent": parent, "doubted_by": doubter}
    connection.execute(insert(keys), row)


def shut_out_all(connection: Connection, player: str) -> None:
    if connection.execute(_LOOK_UP, {"key": player}).first() is None:
        add(connection, player, player)
    connection.execute(update(keys).where(keys.c.player == player).values(shut_out=True))


def doubted(connection: Connection, browser: str) -> list[str]:
    """The keys that were made from this browser's cookie, and that it has not yet been asked about."""
    return list(connection.scalars(select(keys.c.key).where(keys.c.doubted_by == browser, ~keys.c.shut_out)))


def settle_doubt(connection: Connection, browser: str, *, own: bool) -> None:
    """Keys that are not the player's own are shut out, with all that were made from their cookies in turn."""
    take_turn(connection)
    strangers = [] if own else doubted(connection, browser)
    connection.execute(update(keys).where(keys.c.doubted_by == browser).values(doubted_by=None))
    for stranger in strangers:
        line = select(keys.c.key, keys.c.player).where(keys.c.key == stranger).cte(recursive=True, nesting=True)
        children = keys.c.player == line.c.player, keys.c.parent == line.c.key
        line = line.union(select(keys.c.key, keys.c.player).where(*children))
        connection.execute(update(keys).where(keys.c.key.in_(select(line.c.key))).values(shut_out=True))


def count_shut_out(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(_IS_SHUT_OUT)).scalar_one()


def shut_out_among(connection: Connection, these: Collection[str]) -> list[str]:
    return list(connection.scalars(select(keys.c.key).where(keys.c.key.in_(these), _IS_SHUT_OUT)))
