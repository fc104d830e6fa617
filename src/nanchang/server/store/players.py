"""Everybody who has something on this host, described so that the person who runs it can tell them apart."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, func, select

from nanchang.app.circle.roster import Circle
from nanchang.app.pad.sheet import Cover
from nanchang.app.views.settlement import Settlement
from nanchang.server.store.database import readable
from nanchang.server.store.directory import SqlTables
from nanchang.server.store.schema import circles, clips, cookies, deals, keys, pads, results, sitting, tables
from nanchang.server.store.voices import IS_KEPT


@dataclass
class KnownPlayer:
    id: str
    names: list[str] = field(default_factory=list)
    """His own latest choice first."""
    circles: list[str] = field(default_factory=list)
    owns: list[str] = field(default_factory=list)
    deals: int = 0
    pads: int = 0
    on_pad: list[str] = field(default_factory=list)
    """The people on his latest pad, since a score keeper may have no name."""
    last_played: float | None = None

    def answers_to(self, name: str) -> None:
        if name and name not in self.names:
            self.names.append(name)

    def played(self, at: float) -> None:
        self.last_played = max(at, self.last_played or at)


class _Players(dict[str, KnownPlayer]):
    def __missing__(self, player: str) -> KnownPlayer:
        return self.setdefault(player, KnownPlayer(player))


def known_players(connection: Connection) -> list[KnownPlayer]:
    """Whoever played last comes first."""
    players = _Players()
    for gather in (_from_open_tables, _from_deals, _from_circles, _from_pads, _from_voices, _from_cookies):
        gather(connection, players)
    return sorted(players.values(), key=lambda each: (-(each.last_played or 0), each.id))


def _from_open_tables(connection: Connection, players: _Players) -> None:
    seated = select(sitting.c.player).join(tables, tables.c.id == sitting.c.table_id).where(tables.c.phase != "over")
    for player in connection.scalars(seated.distinct()).all():
        for _, room, updated in SqlTables(connection).unfinished(player, 1):
            players[player].played(updated)
            if (seat := room.seat_of(player)) is not None:
                players[player].answers_to(room.seats[seat].name)


def _from_deals(connection: Connection, players: _Players) -> None:
    ranked = select(
        *results.c["player", "deal_id", "seat", "finished"],
        func.count().over(partition_by=results.c.player).label("deals"),
        func.row_number().over(partition_by=results.c.player, order_by=results.c.finished.desc()).label("age"),
    ).subquery()
    latest = select(ranked, deals.c.settlement).join(deals, deals.c.id == ranked.c.deal_id).where(ranked.c.age == 1)
    for row in connection.execute(latest):
        players[row.player].deals = row.deals
        players[row.player].played(row.finished)
        if settlement := readable(Settlement, row.settlement):
            players[row.player].answers_to(settlement.players[row.seat].name)


def _from_circles(connection: Connection, players: _Players) -> None:
    for roster in connection.scalars(select(circles.c.roster).order_by(circles.c.id)):
        if circle := readable(Circle, roster):
            for member in circle.having("member"):
                player = players[member.player]
                player.answers_to(member.name)
                player.circles.append(circle.charter.name)
                if member.number == circle.owner:
                    player.owns.append(circle.charter.name)


def _from_pads(connection: Connection, players: _Players) -> None:
    for row in connection.execute(select(*pads.c["keeper", "updated", "sheet"]).order_by(pads.c.updated)):
        players[row.keeper].pads += 1
        players[row.keeper].played(row.updated)
        if cover := readable(Cover, row.sheet):
            players[row.keeper].on_pad = cover.names


def _from_voices(connection: Connection, players: _Players) -> None:
    for player in connection.scalars(select(clips.c.player).where(IS_KEPT).distinct()):
        players.setdefault(player, KnownPlayer(player))


def _from_cookies(connection: Connection, players: _Players) -> None:
    """Only names: somebody who has merely visited has nothing to bring back."""
    owner = func.coalesce(keys.c.player, cookies.c.key)
    visits = select(owner, cookies.c.nickname).outerjoin_from(cookies, keys, keys.c.key == cookies.c.key)
    for player, nickname in connection.execute(visits.order_by(cookies.c.visited)):
        if nickname and player in players:
            players[player].names = list(dict.fromkeys([nickname, *players[player].names]))
