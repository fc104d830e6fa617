"""The circles' matches in SQL. Each is kept whole, and beside it a row of figures for each member, to be summed."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Select, delete, func, insert, select, update

from nanchang.app.circle.periods import Span, on_day
from nanchang.app.circle.store import Rivalry, Sieve, Sums
from nanchang.app.circle.tally import Entrant, TalliedMatch
from nanchang.app.history.figures import Showing
from nanchang.server.store import voices
from nanchang.server.store.circles import touch
from nanchang.server.store.database import intact, readable
from nanchang.server.store.schema import circle_matches as matches
from nanchang.server.store.schema import circle_shares as shares
from nanchang.server.store.schema import pads, results

_SUMMED = ("points", "firsts", "deals", "wins", "self_draws", "wins_given", "jing_points")


def _within(table: FromClause, circle_id: str, span: Span) -> ColumnElement[bool]:
    in_circle = table.c.circle_id == circle_id
    return in_circle & (table.c.at >= span.start) & (table.c.at < span.end) if span.days else in_circle


def _has_played(entrant: Entrant) -> bool:
    return bool(entrant.deals) or entrant.showing != Showing()


def _share(match: TalliedMatch, entrant: Entrant) -> dict[str, object]:
    figures = {name: value for name, value in asdict(entrant.showing).items() if name in _SUMMED}
    return figures | {
        "match_id": match.id,
        "member": entrant.member,
        "at": match.at,
        "counted": int(not match.strike and _has_played(entrant)),
        "firsts": int(match.is_first(entrant)),
        "deals": entrant.deals,
        "best_gain": entrant.best.gain if entrant.best else 0,
    }


class SqlLedger:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find(self, circle_id: str, match_id: str) -> TalliedMatch | None:
        query = select(matches.c.match).where(matches.c.id == match_id, matches.c.circle_id == circle_id)
        text = self._connection.scalar(query)
        return None if text is None else intact(TalliedMatch, text)

    def save(self, circle_id: str, match: TalliedMatch) -> None:
        self.delete(circle_id, match.id)
        row = {"id": match.id, "circle_id": circle_id, "at": match.at, "match": match.model_dump_json()}
        state = {"struck": bool(match.strike), "played": any(map(_has_played, match.entrants))}
        self._connection.execute(insert(matches), row | state)
        if rows := [{"circle_id": circle_id, **_share(match, each)} for each in match.entrants if each.member]:
            self._connection.execute(insert(shares), rows)

    def delete(self, circle_id: str, match_id: str) -> None:
        self._connection.execute(delete(shares).where(shares.c.match_id == match_id))
        self._connection.execute(delete(matches).where(matches.c.id == match_id))
        touch(self._connection, circle_id, tally=True)

    def matches(self, circle_id: str, sieve: Sieve, skip: int, most: int) -> list[TalliedMatch]:
        if sieve.member is None:
            every = select(matches.c.id).where(_within(matches, circle_id, sieve.span))
            query = every.order_by(matches.c.at.desc(), matches.c.id.desc())
        else:
            query = self._matches_of(circle_id, sieve)
        ids = self._connection.scalars(query.offset(skip).limit(1 if sieve.only == "best" else most)).all()
        rows = self._connection.execute(select(matches.c.id, matches.c.match).where(matches.c.id.in_(ids)))
        found = {row.id: readable(TalliedMatch, row.match) for row in rows}
        return [match for each in ids if (match := found.get(each))]

    def _matches_of(self, circle_id: str, sieve: Sieve) -> Select[Any]:
        own = shares.c
        query = select(own.match_id).where(_within(shares, circle_id, sieve.span), own.member == sieve.member)
        query = query.where(own.counted == 1)
        if sieve.rival:
            other = shares.alias().c
            query = query.where(other.match_id == own.match_id, other.member == sieve.rival, other.counted == 1)
        if sieve.only:
            query = query.where(own["firsts" if sieve.only == "firsts" else "wins"] > 0)
        if sieve.only == "best":
            query = query.order_by(own.best_gain.desc())
        return query.order_by(own.at.desc(), own.match_id.desc())

    def count(self, circle_id: str, span: Span) -> tuple[int, int]:
        struck = matches.c.struck
        query = select(func.count().filter(matches.c.played & ~struck), func.count().filter(struck))
        counting, struck_out = self._connection.execute(query.where(_within(matches, circle_id, span))).one()
        return counting, struck_out

    def sums(self, circle_id: str, span: Span) -> list[Sums]:
        query = select(
            shares.c.member,
            func.count().label("matches"),
            func.max(shares.c.best_gain).label("best_gain"),
            *(func.sum(shares.c[name]).label(name) for name in _SUMMED),
        ).where(_within(shares, circle_id, span), shares.c.counted == 1)
        return [Sums(**row) for row in self._connection.execute(query.group_by(shares.c.member)).mappings()]

    def rivalries(self, circle_id: str, member: int, span: Span) -> list[Rivalry]:
        own, other = shares.c, shares.alias().c
        query = (
            select(
                other.member.label("rival"),
                func.count().label("matches"),
                func.count().filter(own.points > other.points).label("ahead"),
                func.count().filter(own.points < other.points).label("behind"),
                func.sum(own.points).label("points"),
                func.sum(other.points).label("rival_points"),
            )
            .where(_within(shares, circle_id, span), own.member == member, own.counted == 1)
            .where(other.match_id == own.match_id, other.member != member, other.counted == 1)
        )
        return [Rivalry(**row) for row in self._connection.execute(query.group_by(other.member)).mappings()]

    def have_met(self, circle_id: str, one: int, other: int) -> bool:
        own, theirs = shares.c, shares.alias().c
        query = select(own.match_id).where(own.circle_id == circle_id, own.member == one)
        met = query.where(theirs.match_id == own.match_id, theirs.member == other)
        return self._connection.scalar(met.limit(1)) is not None

    def appearances(self, circle_id: str, members: Collection[int]) -> dict[int, bool]:
        theirs = shares.c.circle_id == circle_id, shares.c.member.in_(members)
        query = select(shares.c.member, func.max(shares.c.counted)).where(*theirs).group_by(shares.c.member)
        return {member: bool(counted) for member, counted in self._connection.execute(query)}

    def keep_dates(self, circle_id: str, zone: str) -> None:
        theirs = select(pads.c.id).join(matches, matches.c.id == pads.c.id).where(matches.c.circle_id == circle_id)
        for pad_id in self._connection.scalars(theirs.where(pads.c.sheet.contains('"played":"'))).all():
            if match := self.find(circle_id, pad_id):
                match.at = on_day(match.at, match.played, zone)
                self.save(circle_id, match)

    def merge(self, circle_id: str, newcomer: int, former: int | None) -> None:
        played = select(shares.c.match_id).where(shares.c.circle_id == circle_id, shares.c.member == newcomer)
        for match_id in self._connection.scalars(played).all():
            if match := self.find(circle_id, match_id):
                for entrant in match.entrants:
                    entrant.member = former if entrant.member == newcomer else entrant.member
                match.keeper = former if match.keeper == newcomer else match.keeper
                self.save(circle_id, match)

    def give_back(self, circle_id: str, lost_player: str, player: str) -> None:
        theirs = select(matches.c.id).where(matches.c.circle_id == circle_id)
        played = update(results).where(results.c.player == lost_player, results.c.match_id.in_(theirs))
        self._connection.execute(played.values(player=player))
        kept = update(pads).where(pads.c.keeper == lost_player, pads.c.id.in_(theirs))
        self._connection.execute(kept.values(keeper=player, version=pads.c.version + 1))
        voices.hand_on(self._connection, lost_player, player)
