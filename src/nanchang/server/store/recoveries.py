"""Links by which the host gives a player to another browser. Each works once, and shuts out all his other browsers."""

from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from nanchang.app.base.ids import new_id
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.identity.messages import Identity
from nanchang.server.identity import derived, digest
from nanchang.server.store import keys
from nanchang.server.store.schema import recoveries

LIFE_HOURS = 24


def issue(connection: Connection, player: str, nickname: str, now: float) -> str:
    """The link's token. Any earlier link for this player stops working."""
    keys.take_turn(connection)
    connection.execute(delete(recoveries).where((recoveries.c.player == player) | (recoveries.c.expires < now)))
    token = new_id()
    row = {"token": digest(token), "player": player, "nickname": nickname, "expires": now + LIFE_HOURS * 3600}
    connection.execute(insert(recoveries), row)
    return token


def _new_secret(token: str, secret: str) -> str:
    return derived(secret, f"recovery {token}")


def _find(connection: Connection, token: str, secret: str, now: float) -> Row[Any]:
    """The browser that spent it may ask again, in case it never heard the answer."""
    row = connection.execute(select(recoveries).where(recoveries.c.token == digest(token))).first()
    if row is None or row.expires < now:
        raise NotFoundError(
            "这个链接过期了，请找开服的人再要一个",
            "that link has expired; ask the person who runs the host for another",
        )
    if row.heir == digest(secret):
        raise NotFoundError("已经找回来了，这里就是你", "that is done: this browser is you again")
    if row.heir not in (None, digest(_new_secret(token, secret))):
        raise NotFoundError(
            "这个链接已经用过了。如果不是你用的，请找开服的人再要一个",
            "that link has been used; if not by you, ask the person who runs the host for another",
        )
    return row


def nickname_on(connection: Connection, token: str, secret: str, now: float) -> str:
    return str(_find(connection, token, secret, now).nickname)


def spend(connection: Connection, token: str, secret: str, now: float) -> Identity:
    """The browser gets a new secret even if it is this player already, since the lost phone may know its old one."""
    keys.take_turn(connection)
    row, new = _find(connection, token, secret, now), _new_secret(token, secret)
    if row.heir is None:
        keys.shut_out_all(connection, row.player)
        keys.add(connection, digest(new), row.player)
        connection.execute(update(recoveries).where(recoveries.c.token == row.token).values(heir=digest(new)))
    return Identity(secret=new, nickname=row.nickname, shut_out=keys.player_behind(connection, digest(secret)) is None)
