"""A backup is a SQLite database in one file, whichever kind it was taken from."""

import itertools
import sqlite3
import tempfile
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from glob import escape
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Table, create_engine, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import NullPool

from nanchang.app.base.refusals import StoreError
from nanchang.game.errors import InputError
from nanchang.server.store import presence, schema
from nanchang.server.store.database import Database, cause, describe, opening
from nanchang.server.store.engines import is_damage, open_engine, writing
from nanchang.server.store.migrate import migrate
from nanchang.server.store.scratch import becoming, scratch_file
from nanchang.server.store.visiting import changing, reading, snapshot

Progress = Callable[[int, int], object]
"""Told how many rows have been copied, and of how many."""

_BATCH = 2000
_CLIP_BATCH = 100
"""A clip is as large as a hundred other rows."""
_NOT_DATA = ("alembic_version", schema.presence.name, schema.speech.name)
_ONLY_VISITS = (schema.cookies, schema.keys)
"""Opening a new server's page fills these, and it is empty all the same."""


def back_up(url: URL, file: Path, progress: Progress, *, replace: bool = False) -> dict[str, int]:
    """Copy one moment of a database, which may be in use and is not migrated. Returns the rows in each table."""
    if url.drivername == "sqlite" and file.exists() and file.resolve() == Path(url.database or "").resolve():
        raise InputError("备份不能写到数据库自己身上", "a backup cannot be written over the database itself")
    if file.exists() and not replace:
        raise InputError(f"{file} 已经存在；要覆盖请加 --replace", f"{file} exists; add --replace to overwrite it")
    if not file.parent.is_dir():
        raise InputError(f"没有文件夹 {file.parent}", f"there is no folder {file.parent}")
    with _writing_to(file):
        # As the first release named what it left behind.
        for left in file.parent.glob(f"{escape(file.name)}.????????.partial*"):
            left.unlink(missing_ok=True)
        with becoming(file) as copy:
            return copy_to_file(url, copy, file, progress)


def restore(
    file: Path, url: URL, progress: Progress, *, replace: bool = False, set_aside: Callable[[Path], object] = str
) -> dict[str, int]:
    """Fill a database from a backup, or from a server's own SQLite file: all of it, or nothing.

    `set_aside` is told where a damaged database has been moved to.
    """
    with _writing_to(folder := Path(tempfile.gettempdir())), scratch_file(folder) as copy:
        # An older backup is migrated as a copy, and so stays as it was.
        copy_to_file(_file_url(file), copy, copy, lambda done, total: progress(done, 2 * total))
        Database(_file_url(copy)).close()
        if is_damaged(url):
            set_aside(_move_aside(url, replace=replace))
        Database(url).close()
        with reading(_file_url(copy)) as source, changing(url) as target:
            _make_room(target, url, replace=replace)
            return _copy(source, target, schema.metadata, lambda done, total: progress(total + done, 2 * total))


def _reading_only(file: Path) -> Connection:
    """An ordinary connection would fold the write-ahead log into a damaged file on closing, or delete it."""
    url = URL.create("sqlite", database=file.resolve().as_uri(), query={"mode": "ro", "uri": "true"})
    return create_engine(url, poolclass=NullPool).connect()


def is_damaged(url: URL) -> bool:
    if url.drivername != "sqlite" or not (file := Path(url.database or "")).is_file():
        return False
    try:
        with _reading_only(file) as connection:
            return connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok"
    except SQLAlchemyError as error:
        return is_damage(error)


def _move_aside(url: URL, *, replace: bool) -> Path:
    file = Path(url.database or "")
    if not replace:
        raise InputError(
            f"{file} 已经损坏，没有改动它；加 --replace 会把它挪到一边再恢复",
            f"{file} is damaged, and was left untouched; add --replace to set it aside and restore",
        )
    with suppress(SQLAlchemyError), _reading_only(file) as connection:
        _refuse_under_players(connection, url)
    names = (file.with_name(f"{file.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    # The files beside it hold its latest moves, and would be applied to the new database.
    with opening(url):
        for ending in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{file}{ending}").rename(f"{aside}{ending}")
    return aside


@contextmanager
def _writing_to(file: Path) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        raise StoreError(f"写不了 {file}：{cause(error)}", f"cannot write {file}: {cause(error)}") from None


def _file_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def copy_to_file(url: URL, file: Path, name: Path, progress: Progress) -> dict[str, int]:
    """A failure to write is told under `name`."""
    engine = open_engine(_file_url(file), poolclass=NullPool)
    with snapshot(url) as (source, version), _writing_to(name), writing(engine) as target:
        migrate(target, version)
        layout = MetaData()
        layout.reflect(target)
        return _copy(source, target, layout, progress)


def _data_tables(layout: MetaData) -> list[Table]:
    return [table for table in layout.sorted_tables if table.name not in _NOT_DATA]


def _make_room(target: Connection, url: URL, *, replace: bool) -> None:
    tables, name = _data_tables(schema.metadata), describe(url)
    if not replace and any(
        target.execute(select(table).limit(1)).first() for table in tables if table not in _ONLY_VISITS
    ):
        raise InputError(
            f"{name} 里已经有数据，没有改动它；要全部替换请加 --replace",
            f"{name} already holds data, and was left untouched; add --replace to overwrite all of it",
        )
    _refuse_under_players(target, url)
    for table in tables:
        target.execute(delete(table))


def _refuse_under_players(connection: Connection, url: URL) -> None:
    if presence.read_others(connection, "", time.time()):
        name = describe(url)
        raise InputError(
            f"还有人在 {name} 上打牌，请先停掉服务器", f"people are playing on {name}; stop its servers first"
        )


def _copy(source: Connection, target: Connection, layout: MetaData, progress: Progress) -> dict[str, int]:
    tables = _data_tables(layout)
    with opening(source.engine.url):
        rows = {table.name: source.execute(select(func.count()).select_from(table)).scalar_one() for table in tables}
    done = 0
    for table in tables:
        with closing(_batches(source, table)) as batches:
            for batch in batches:
                target.execute(insert(table), batch)
                done += len(batch)
                progress(done, sum(rows.values()))
    return rows


def _batches(source: Connection, table: Table) -> Generator[list[dict[str, Any]], None, None]:
    """A failure in here is the source's, and one in the caller's loop is not."""
    size = _CLIP_BATCH if table.name == schema.clips.name else _BATCH
    with opening(source.engine.url), source.execute(select(table).execution_options(yield_per=size)) as found:
        for batch in found.mappings().partitions():
            yield list(map(dict, batch))
