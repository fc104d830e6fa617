"""Score pads, one row each. A change names the version that it was made on, so none is lost or made twice."""

import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from nanchang.tables.model import Model, NotFoundError, RefusedError, new_id
from nanchang.tables.pad.sheet import FORMAT, Sheet
from nanchang.tables.store.schema import pads

MOST_LISTED = 100


class Pad(NamedTuple):
    id: str
    keeper: str
    version: int
    sheet: Sheet


class _Stamp(Model):
    format: int


def _missing() -> NotFoundError:
    return NotFoundError("没有这个记分本，可能已经删掉了", "there is no such score pad; it may have been deleted")


def _is_readable(text: str) -> bool:
    return _Stamp.model_validate_json(text).format <= FORMAT


def start_pad(connection: Connection, keeper: str, sheet: Sheet) -> Pad:
    pad = Pad(new_id(), keeper, 1, sheet)
    connection.execute(insert(pads), {**pad._asdict(), "sheet": sheet.model_dump_json(), "updated": time.time()})
    return pad


def pad_version(connection: Connection, pad_id: str) -> int | None:
    version: int | None = connection.scalar(select(pads.c.version).where(pads.c.id == pad_id))
    return version


def load_pad(connection: Connection, pad_id: str, *, lock: bool = False) -> Pad:
    query = select(pads).where(pads.c.id == pad_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise _missing()
    if not _is_readable(row.sheet):
        raise RefusedError("这个记分本是新版程序写的，请先升级", "a newer version wrote this score pad; please upgrade")
    return Pad(row.id, row.keeper, row.version, Sheet.model_validate_json(row.sheet))


def kept_pads(connection: Connection, keeper: str) -> list[Pad]:
    """The latest changed first."""
    rows = connection.execute(
        select(pads).where(pads.c.keeper == keeper).order_by(pads.c.updated.desc()).limit(MOST_LISTED)
    )
    return [
        Pad(row.id, keeper, row.version, Sheet.model_validate_json(row.sheet))
        for row in rows
        if _is_readable(row.sheet)
    ]


def _load_own(connection: Connection, pad_id: str, player: str) -> Pad:
    pad = load_pad(connection, pad_id, lock=True)
    if pad.keeper != player:
        raise RefusedError("只有记分的人才能改", "only the keeper of this pad can change it")
    return pad


def change_pad(connection: Connection, pad_id: str, player: str, version: int, change: Callable[[Sheet], Sheet]) -> Pad:
    pad = _load_own(connection, pad_id, player)
    sheet = change(pad.sheet)
    # A retry of a change that was already made succeeds, though its version is old.
    if sheet == pad.sheet:
        return pad
    if version != pad.version:
        raise RefusedError(
            "记分本刚被改过，请核对后再试一次", "the pad has just been changed; check it, then try again"
        )
    values = {"version": version + 1, "updated": time.time(), "sheet": sheet.model_dump_json()}
    connection.execute(update(pads).where(pads.c.id == pad_id), values)
    return pad._replace(version=version + 1, sheet=sheet)


def delete_pad(connection: Connection, pad_id: str, player: str) -> None:
    _load_own(connection, pad_id, player)
    connection.execute(delete(pads).where(pads.c.id == pad_id))
