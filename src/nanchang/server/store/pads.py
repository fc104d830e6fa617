"""Score pads in SQL."""

from zlib import crc32

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from nanchang.app.base.json_model import Model
from nanchang.app.base.refusals import RefusedError
from nanchang.app.pad.sheet import FORMAT, Cover, Pad, PadDeal, PadDeals
from nanchang.app.pad.store import MOST_PADS_LISTED
from nanchang.server.store.circles import check_may_read, is_shut_out
from nanchang.server.store.database import intact, readable
from nanchang.server.store.schema import circle_matches, pad_deals, pads


class _Stamp(Model):
    format: int


def _is_newer(text: str) -> bool:
    stamp = readable(_Stamp, text)
    return stamp is not None and stamp.format > FORMAT


def _deal_row(pad_id: str, deal_id: str) -> ColumnElement[bool]:
    return (pad_deals.c.pad_id == pad_id) & (pad_deals.c.id == deal_id)


class SqlPads:
    def __init__(self, connection: Connection, reader: str = "") -> None:
        self._connection, self._reader = connection, reader
        self.to_recount: dict[str, str] = {}
        """The circle of each pad that has been changed."""

    def add(self, pad: Pad, now: float) -> None:
        row = {"id": pad.id, "keeper": pad.keeper, "version": pad.version, "updated": now}
        self._connection.execute(insert(pads), {**row, "sheet": pad.cover.model_dump_json()})

    def find(self, pad_id: str, *, lock: bool = False) -> Pad | None:
        query = select(pads).where(pads.c.id == pad_id)
        if (row := self._connection.execute(query.with_for_update() if lock else query).first()) is None:
            return None
        circle_id = check_may_read(self._connection, pad_id, self._reader)
        if _is_newer(row.sheet):
            raise RefusedError(
                "这个记分本是新版程序写的，请先升级", "a newer version wrote this score pad; please upgrade"
            )
        return Pad(row.id, row.keeper, row.version, intact(Cover, row.sheet), circle_id, row.updated)

    def kept_by(self, keeper: str) -> list[Pad]:
        kept = select(pads).where(pads.c.keeper == keeper, ~is_shut_out(circle_matches.c.id, pads.c.id, keeper))
        query = kept.order_by(pads.c.updated.desc()).limit(MOST_PADS_LISTED)
        return [
            Pad(row.id, keeper, row.version, cover)
            for row in self._connection.execute(query)
            if not _is_newer(row.sheet) and (cover := readable(Cover, row.sheet))
        ]

    def save(self, pad: Pad, now: float) -> None:
        values = {"version": pad.version, "updated": now, "sheet": pad.cover.model_dump_json()}
        self._connection.execute(update(pads).where(pads.c.id == pad.id), values)
        if pad.circle:
            self.to_recount[pad.id] = pad.circle

    def delete(self, pad_id: str) -> None:
        if circle_id := check_may_read(self._connection, pad_id, self._reader):
            self.to_recount[pad_id] = circle_id
        self._connection.execute(delete(pad_deals).where(pad_deals.c.pad_id == pad_id))
        self._connection.execute(delete(pads).where(pads.c.id == pad_id))

    def deals(self, pad_id: str, since: int = 0) -> PadDeals:
        query = select(*pad_deals.c["id", "version", "deal"]).where(pad_deals.c.pad_id == pad_id)
        rows = self._connection.execute(query.order_by(pad_deals.c.place)).all()
        return PadDeals(
            order=[row.id for row in rows],
            changed=[intact(PadDeal, row.deal) for row in rows if row.version > since],
            last=intact(PadDeal, rows[-1].deal) if rows else None,
            marks={row.id: crc32(row.deal.encode()) for row in rows},
        )

    def find_deal(self, pad_id: str, deal_id: str) -> PadDeal | None:
        stored = self._connection.scalar(select(pad_deals.c.deal).where(_deal_row(pad_id, deal_id)))
        return None if stored is None else intact(PadDeal, stored)

    def save_deal(self, pad: Pad, deal: PadDeal, before: str | None = None) -> None:
        values = {"version": pad.version, "deal": deal.model_dump_json()}
        if self._connection.execute(update(pad_deals).where(_deal_row(pad.id, deal.id)), values).rowcount:
            return
        # No place is above the pad's version, since a change raises that by one and a place by one at most.
        place = pad.version
        if before:
            place = self._connection.execute(select(pad_deals.c.place).where(_deal_row(pad.id, before))).scalar_one()
            later = (pad_deals.c.pad_id == pad.id) & (pad_deals.c.place >= place)
            self._connection.execute(update(pad_deals).where(later).values(place=pad_deals.c.place + 1))
        self._connection.execute(insert(pad_deals), {**values, "pad_id": pad.id, "id": deal.id, "place": place})

    def delete_deal(self, pad_id: str, deal_id: str) -> None:
        self._connection.execute(delete(pad_deals).where(_deal_row(pad_id, deal_id)))
