"""The token in each browser's cookie. Spent once, it gives a cleared browser a new key to the same player."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from nanchang.app.identity.messages import Identity
from nanchang.server.identity import derived, digest
from nanchang.server.store import keys
from nanchang.server.store.schema import cookies

LIFE_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit renews it."""
_NOTED_EVERY_SECONDS = 24 * 3600


class Visit(NamedTuple):
    secret: str
    nickname: str
    browser: str
    """The hash of an id that lasts as long as the page's storage does."""
    at: float


def _token(visit: Visit, uses: int) -> str:
    """The same at each visit until it is spent, so that a lost answer or a second tab leaves no stale cookie."""
    return derived(visit.secret, f"cookie {visit.browser} {uses}")


def current_token(connection: Connection, visit: Visit) -> str | None:
    """None if the visit has to be written down first, which most do not."""
    row = connection.execute(select(cookies).where(cookies.c.browser == visit.browser)).first()
    if row is None or row.nickname != visit.nickname or abs(visit.at - row.visited) > _NOTED_EVERY_SECONDS:
        return None
    token = _token(visit, row.uses)
    return token if digest(token) == row.token else None


def note(connection: Connection, visit: Visit) -> str:
    """The token for the browser's cookie."""
    keys.take_turn(connection)
    this = cookies.c.browser == visit.browser
    uses = connection.scalar(select(cookies.c.uses).where(this)) or 0
    token = _token(visit, uses)
    row = {"token": digest(token), "key": digest(visit.secret), "nickname": visit.nickname, "visited": visit.at}
    connection.execute(delete(cookies).where(this))
    connection.execute(insert(cookies), {"browser": visit.browser, "uses": uses, **row})
    return token


def spend(connection: Connection, token: str, visit: Visit) -> Identity | None:
    """Who the visitor was before, if the token is good."""
    keys.take_turn(connection)
    this = cookies.c.token == digest(token)
    row = connection.execute(select(cookies).where(this)).first()
    if row is None or (player := keys.player_behind(connection, row.key)) is None:
        return None
    heir = digest(secret := derived(visit.secret, f"heir {token}"))
    if row.heir is None:
        keys.add(connection, heir, player, row.key, None if row.browser == visit.browser else row.browser)
        connection.execute(update(cookies).where(this).values(heir=heir, uses=row.uses + 1))
    elif row.heir != heir:
        return None
    return Identity(secret=secret, nickname=row.nickname)


def expire(connection: Connection, now: float) -> None:
    connection.execute(delete(cookies).where(cookies.c.visited < now - LIFE_SECONDS - _NOTED_EVERY_SECONDS))
