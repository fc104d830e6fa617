"""Circles in SQL: their rosters, their open tables, and who may read what is theirs."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, delete, exists, insert, literal, select, update

from nanchang.app.base.ids import check_id
from nanchang.app.circle import election
from nanchang.app.circle.roster import Circle, OutsiderError
from nanchang.app.circle.tables import TableCard, superseded
from nanchang.server.store.database import intact, readable
from nanchang.server.store.notifications import notify_here_too
from nanchang.server.store.schema import circle_matches, circle_members, circle_tables, circles


class Moment(NamedTuple):
    version: int
    tally: int
    circle: Circle
    tables: list[TableCard]


def _is_member(circle_id: ColumnElement[str], player: str) -> ColumnElement[bool]:
    members = circle_members.c
    return exists().where(members.circle_id == circle_id, members.player == player, members.admitted)


def is_shut_out(listed: Column[str], thing: Column[str], player: str) -> ColumnElement[bool]:
    """Whether a table or a pad is `listed` as belonging to a circle that the player is not in."""
    return exists().where(listed == thing, ~_is_member(listed.table.c.circle_id, player))


def check_member(connection: Connection, circle_id: str, player: str) -> None:
    if not connection.scalar(select(_is_member(literal(circle_id), player))):
        raise OutsiderError


def check_may_read(connection: Connection, match_id: str, reader: str) -> str | None:
    """The circle that a match or a pad belongs to, if any. It is refused to all but its members."""
    circle_id = circle_matches.c.circle_id
    row = connection.execute(
        select(circle_id, _is_member(circle_id, reader)).where(circle_matches.c.id == match_id)
    ).first()
    if row and not row[1]:
        raise OutsiderError
    return row.circle_id if row else None


def touch(connection: Connection, circle_id: str, *, tally: bool = False) -> None:
    """Tell the open pages, once the transaction is committed."""
    risen = {"version": circles.c.version + 1, "tally": circles.c.tally + int(tally)}
    connection.execute(update(circles).where(circles.c.id == circle_id).values(risen))
    notify_here_too(connection, circle_id)


def read_versions(connection: Connection, circle_ids: Sequence[str]) -> list[tuple[str, int]]:
    rows = connection.execute(select(circles.c.id, circles.c.version).where(circles.c.id.in_(circle_ids)))
    return [(row.id, row.version) for row in rows]


def read_own(connection: Connection, player: str) -> list[str]:
    """The ids of those where he is a member, or waits to be."""
    return [circle.id for circle in SqlCircles(connection).of_player(player) if player not in circle.refused]


def read_moment(connection: Connection, circle_id: str, now: float) -> Moment:
    # The version is read first, so that whatever is missed here raises it.
    row = connection.execute(select(circles.c.version, circles.c.tally).where(circles.c.id == circle_id)).first()
    if row is None:
        raise OutsiderError
    store = SqlCircles(connection)
    return Moment(row.version, row.tally, store.load(circle_id), store.open_tables(circle_id, now))


def keep_card(connection: Connection, circle_id: str, card: TableCard, now: float) -> None:
    this, text = circle_tables.c.table_id == card.id, card.model_dump_json()
    if (kept := connection.scalar(select(circle_tables.c.card).where(this))) == text:
        return
    # First, since it locks the circle: two of its tables that unlist each other would otherwise deadlock.
    touch(connection, circle_id)
    row = {"card": text, "listed_until": now + card.listed_for}
    if kept is None:
        connection.execute(insert(circle_tables), {**row, "table_id": card.id, "circle_id": circle_id, "opened": now})
    else:
        connection.execute(update(circle_tables).where(this), row)
    if card.loner and (older := superseded(card, SqlCircles(connection).open_tables(circle_id, now))):
        connection.execute(update(circle_tables).where(circle_tables.c.table_id.in_(older)), {"listed_until": 0})


def note_attendance(connection: Connection, circle_id: str, online: Collection[str], now: float) -> None:
    circle = (store := SqlCircles(connection)).load(circle_id, lock=True)
    election.attend(circle, online, now)
    store.save(circle)


class SqlCircles:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, circle: Circle) -> None:
        self._connection.execute(insert(circles), {"id": circle.id, "version": 0, "tally": 0, "roster": ""})
        self.save(circle)

    def load(self, circle_id: str, *, lock: bool = False) -> Circle:
        query = select(circles.c.roster).where(circles.c.id == check_id(circle_id))
        if (text := self._connection.scalar(query.with_for_update() if lock else query)) is None:
            raise OutsiderError
        return intact(Circle, text)

    def save(self, circle: Circle) -> None:
        self._connection.execute(update(circles).where(circles.c.id == circle.id), {"roster": circle.model_dump_json()})
        self._connection.execute(delete(circle_members).where(circle_members.c.circle_id == circle.id))
        rows = [
            {"circle_id": circle.id, "player": each.player, "admitted": each.status == "member"}
            for each in circle.people
            if each.status in ("member", "waiting")
        ] + [{"circle_id": circle.id, "player": player, "admitted": False} for player in circle.refused]
        if rows:
            self._connection.execute(insert(circle_members), rows)
        # A new zone, or two people made one, changes the standings.
        touch(self._connection, circle.id, tally=True)

    def of_player(self, player: str) -> list[Circle]:
        query = select(circles.c.roster).join(circle_members, circle_members.c.circle_id == circles.c.id)
        texts = self._connection.scalars(query.where(circle_members.c.player == player))
        return [circle for text in texts if (circle := readable(Circle, text))]

    def open_tables(self, circle_id: str, now: float) -> list[TableCard]:
        """The newest last, so that none moves under a finger."""
        listed = circle_tables.c.circle_id == circle_id, circle_tables.c.listed_until > now
        texts = self._connection.scalars(select(circle_tables.c.card).where(*listed).order_by(circle_tables.c.opened))
        return [card for text in texts if (card := readable(TableCard, text))]
