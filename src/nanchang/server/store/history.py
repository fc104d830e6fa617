"""Reading finished deals back. Every query starts from an index, so none slows as other people play."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from nanchang.app.base.json_model import Model
from nanchang.app.history.digest import Digest, Digests, digest
from nanchang.app.history.figures import Figures, OwnDeal, OwnResult, PastDeal, PastMatch, SeatResult
from nanchang.app.history.messages import BestHand
from nanchang.app.views.settlement import Player, Settlement
from nanchang.game.house_rules import MOST_PLAYERS
from nanchang.server.store.circles import check_may_read
from nanchang.server.store.database import readable
from nanchang.server.store.schema import deals, results

_IDS_A_QUERY = 500
_MOST_DIGESTS = 20_000
_digests: dict[tuple[str, int], Digest] = {}
"""By deal and seat. A finished deal never changes, and all of a player's are asked for after each new one."""


class _Seated(Model):
    """Of a settlement, all that a list of matches needs."""

    players: list[Player]


class SqlHistory:
    def __init__(self, connection: Connection, reader: str = "") -> None:
        self._connection, self._reader = connection, reader

    def figures(self, player: str) -> Figures:
        query = select(
            func.count().label("deals"),
            func.coalesce(func.sum(results.c.points), 0).label("points"),
            func.coalesce(func.sum(results.c.jing_points), 0).label("jing_points"),
            func.count().filter(results.c.win_gain > 0).label("wins"),
            func.count().filter(results.c.self_drawn).label("self_draws"),
            func.count().filter(results.c.gave_win).label("wins_given"),
        ).where(results.c.player == player)
        return Figures(**self._connection.execute(query).mappings().one())

    def best_win(self, player: str) -> BestHand | None:
        wins = select(results.c.deal_id).where(results.c.player == player, results.c.win_gain > 0)
        best = wins.order_by(results.c.win_gain.desc(), results.c.finished.desc()).limit(1).scalar_subquery()
        deal = next(iter(self._past_deals(deals.c.id == best)), None)
        return BestHand(deal=deal.id, settlement=deal.settlement, finished=deal.finished) if deal else None

    def past_matches(self, player: str, skip: int, most: int) -> list[PastMatch]:
        in_match = results.c.match_id
        own = (
            select(
                *results.c["match_id", "deal_id", "seat", "finished"],
                func.count().over(partition_by=in_match).label("deals"),
                func.sum(results.c.points).over(partition_by=in_match).label("points"),
                func.row_number().over(partition_by=in_match, order_by=results.c.finished.desc()).label("age"),
            )
            .where(results.c.player == player)
            .subquery()
        )
        latest = select(own).where(own.c.age == 1).order_by(own.c.finished.desc(), own.c.match_id)
        rows = self._connection.execute(latest.offset(skip).limit(most)).all()
        players = self._players([row.deal_id for row in rows])
        return [
            PastMatch(
                id=row.match_id,
                finished=row.finished,
                deals=row.deals,
                points=row.points,
                seat=row.seat,
                players=players.get(row.deal_id, [Player(name="")] * MOST_PLAYERS),
            )
            for row in rows
        ]

    def latest_deals(self, player: str, most: int) -> list[OwnDeal]:
        own = select(*results.c["deal_id", "seat", "finished"]).where(results.c.player == player)
        rows = self._connection.execute(own.order_by(results.c.finished.desc()).limit(most))
        return [OwnDeal(id=row.deal_id, seat=row.seat, finished=row.finished) for row in rows]

    def own_results(self, player: str) -> list[OwnResult]:
        rows = self._connection.execute(select(results).where(results.c.player == player)).mappings()
        return [OwnResult(row["match_id"], row["finished"], SeatResult(**row)) for row in rows]

    def digests(self, player: str) -> Digests:
        own = select(*results.c["match_id", "deal_id", "seat"]).where(results.c.player == player)
        rows = self._connection.execute(own).all()
        known = {row.deal_id: found for row in rows if (found := _digests.get((row.deal_id, row.seat)))}
        lacking = {row.deal_id: row.seat for row in rows if row.deal_id not in known}
        for deal in self._deal_rows(list(lacking), "finished", "record"):
            if len(_digests) >= _MOST_DIGESTS:
                _digests.clear()
            if settlement := readable(Settlement, deal.settlement):
                seat = lacking[deal.id]
                known[deal.id] = _digests[deal.id, seat] = digest(deal.id, deal.finished, seat, settlement, deal.record)
        matches: dict[str, list[Digest]] = {}
        for row in rows:
            if row.deal_id in known:
                matches.setdefault(row.match_id, []).append(known[row.deal_id])
        return Digests(list(matches.values()), complete=True)

    def match_deals(self, match_id: str) -> list[PastDeal]:
        check_may_read(self._connection, match_id, self._reader)
        return self._past_deals(deals.c.match_id == match_id)

    def _past_deals(self, wanted: ColumnElement[bool]) -> list[PastDeal]:
        query = select(*deals.c["id", "settlement", "finished"]).where(wanted).order_by(deals.c.number)
        return [
            PastDeal(row.id, settlement, row.finished)
            for row in self._connection.execute(query)
            if (settlement := readable(Settlement, row.settlement))
        ]

    def seats_in_match(self, player: str, match_id: str) -> dict[str, int]:
        query = select(results.c.deal_id, results.c.seat).where(
            results.c.player == player, results.c.match_id == match_id
        )
        return {row.deal_id: row.seat for row in self._connection.execute(query)}

    def _deal_rows(self, deal_ids: list[str], *columns: str) -> Iterator[Row[Any]]:
        for first in range(0, len(deal_ids), _IDS_A_QUERY):
            batch = deals.c.id.in_(deal_ids[first : first + _IDS_A_QUERY])
            yield from self._connection.execute(select(*deals.c["id", "settlement", *columns]).where(batch))

    def _players(self, deal_ids: list[str]) -> dict[str, list[Player]]:
        rows = self._deal_rows(deal_ids)
        return {row.id: seated.players for row in rows if (seated := readable(_Seated, row.settlement))}

    def match_records(self, match_id: str) -> list[str]:
        check_may_read(self._connection, match_id, self._reader)
        query = select(deals.c.record).where(deals.c.match_id == match_id).order_by(deals.c.number)
        return list(self._connection.scalars(query))

    def find_deal(self, deal_id: str) -> tuple[str, str] | None:
        row = self._connection.execute(select(deals.c.record, deals.c.match_id).where(deals.c.id == deal_id)).first()
        if row is None:
            return None
        check_may_read(self._connection, row.match_id, self._reader)
        return row.record, row.match_id
