"""Score pads. A change names the version that it was made on, so none is lost or made twice."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, insert, or_, select, update

from nanchang.app.ids import new_id
from nanchang.app.json_model import Model
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.reckoning import reckon
from nanchang.app.pad.sheet import FORMAT, Cover, PadDeal
from nanchang.app.refusals import GarbledError, NotFoundError, RefusedError
from nanchang.game.house_rules import RuleValue
from nanchang.server.store.database import readable
from nanchang.server.store.schema import pad_deals, pads

MOST_LISTED = 100


class Pad(NamedTuple):
    id: str
    keeper: str
    version: int
    cover: Cover


class Deals(NamedTuple):
    order: list[str]
    """The ids of all of a pad's deals."""
    changed: list[PadDeal]
    dealer: int
    """Who should deal next."""


class _Stamp(Model):
    format: int


def _is_newer(text: str) -> bool:
    stamp = readable(_Stamp, text)
    return stamp is not None and stamp.format > FORMAT


def start_pad(connection: Connection, keeper: str, cover: Cover) -> str:
    pad_id = new_id()
    row = {"id": pad_id, "keeper": keeper, "version": 1, "updated": time.time(), "sheet": cover.model_dump_json()}
    connection.execute(insert(pads), row)
    return pad_id


def load_pad(connection: Connection, pad_id: str, *, lock: bool = False) -> Pad:
    query = select(pads).where(pads.c.id == pad_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFoundError("没有这个记分本，可能已经删掉了", "there is no such score pad; it may have been deleted")
    if _is_newer(row.sheet):
        raise RefusedError("这个记分本是新版程序写的，请先升级", "a newer version wrote this score pad; please upgrade")
    if (cover := readable(Cover, row.sheet)) is None:
        raise GarbledError
    return Pad(row.id, row.keeper, row.version, cover)


def _deal(text: str) -> PadDeal:
    if (deal := readable(PadDeal, text)) is None:
        raise GarbledError
    return deal


def load_deals(connection: Connection, pad_id: str, since: int = 0) -> Deals:
    """Only the deals that were entered or edited after version `since` are read, and the last."""
    in_pad, is_new = pad_deals.c.pad_id == pad_id, pad_deals.c.version > since
    last = select(pad_deals.c.place).where(in_pad).order_by(pad_deals.c.place.desc()).limit(1).correlate(None)
    text = case((or_(is_new, pad_deals.c.place == last.scalar_subquery()), pad_deals.c.deal)).label("deal")
    query = select(pad_deals.c.id, pad_deals.c.version, text).where(in_pad).order_by(pad_deals.c.place)
    rows = connection.execute(query).all()
    return Deals(
        order=[row.id for row in rows],
        changed=[_deal(row.deal) for row in rows if row.version > since],
        dealer=_deal(rows[-1].deal).reckoning.next_dealer if rows else 0,
    )


def kept_pads(connection: Connection, keeper: str) -> list[Pad]:
    """The latest changed first."""
    rows = connection.execute(
        select(pads).where(pads.c.keeper == keeper).order_by(pads.c.updated.desc()).limit(MOST_LISTED)
    )
    return [
        Pad(row.id, keeper, row.version, cover)
        for row in rows
        if not _is_newer(row.sheet) and (cover := readable(Cover, row.sheet))
    ]


def _load_own(connection: Connection, pad_id: str, player: str) -> Pad:
    pad = load_pad(connection, pad_id, lock=True)
    if pad.keeper != player:
        raise RefusedError("只有记分的人才能改", "only the keeper of this pad can change it")
    return pad


def _advance(connection: Connection, pad: Pad, version: int, cover: Cover) -> None:
    """Callers return earlier if nothing changes, so a retry succeeds although its version is old."""
    if version != pad.version:
        raise RefusedError(
            "记分本刚被改过，请核对后再试一次", "the pad has just been changed; check it, then try again"
        )
    values = {"version": version + 1, "updated": time.time(), "sheet": cover.model_dump_json()}
    connection.execute(update(pads).where(pads.c.id == pad.id), values)


def change_setup(
    connection: Connection, pad_id: str, player: str, version: int, names: list[str], rules: dict[str, RuleValue]
) -> None:
    pad = _load_own(connection, pad_id, player)
    if (cover := pad.cover.model_copy(update={"names": names, "rules": rules})) != pad.cover:
        _advance(connection, pad, version, cover)


def change_deal(
    connection: Connection, pad_id: str, player: str, version: int, deal_id: str, entry: DealEntry | None
) -> None:
    """Replace the deal that has this id, or else add it; or with no entry, take it out."""
    pad = _load_own(connection, pad_id, player)
    its_row = (pad_deals.c.pad_id == pad_id) & (pad_deals.c.id == deal_id)
    stored = connection.scalar(select(pad_deals.c.deal).where(its_row))
    old = None if stored is None else _deal(stored)
    if entry == (old.entry if old else None):
        return
    new = PadDeal(id=deal_id, entry=entry, reckoning=reckon(entry, pad.cover.names)) if entry else None
    _advance(connection, pad, version, pad.cover.replacing(old, new))
    if new is None:
        connection.execute(delete(pad_deals).where(its_row))
        return
    values = {"version": version + 1, "deal": new.model_dump_json()}
    if old:
        connection.execute(update(pad_deals).where(its_row), values)
    else:
        connection.execute(insert(pad_deals), {**values, "pad_id": pad_id, "id": deal_id, "place": version + 1})


def delete_pad(connection: Connection, pad_id: str, player: str) -> None:
    _load_own(connection, pad_id, player)
    connection.execute(delete(pad_deals).where(pad_deals.c.pad_id == pad_id))
    connection.execute(delete(pads).where(pads.c.id == pad_id))
