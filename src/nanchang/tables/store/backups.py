"""A backup is a SQLite database in one file, whichever kind it was taken from."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, select
from sqlalchemy.pool import NullPool

from nanchang.game.errors import InputError
from nanchang.tables.store import presence, schema
from nanchang.tables.store.database import Database, describe, opening
from nanchang.tables.store.engines import open_engine, writing
from nanchang.tables.store.migrate import format_of, migrate

Progress = Callable[[int, int], object]
"""Told how many rows have been copied, and of how many."""

_BATCH = 2000
_NOT_DATA = ("alembic_version", schema.presence.name)


def back_up(url: URL, file: Path, progress: Progress, *, replace: bool = False) -> dict[str, int]:
    """Copy one moment of a database, which may be in use and is not migrated. Returns the rows in each table."""
    if url.drivername == "sqlite" and file.exists() and file.resolve() == Path(url.database or "").resolve():
        raise InputError("备份不能写到数据库自己身上", "a backup cannot be written over the database itself")
    if file.exists() and not replace:
        raise InputError(f"{file} 已经存在；要覆盖请加 --replace", f"{file} exists; add --replace to overwrite it")
    if not file.parent.is_dir():
        raise InputError(f"没有文件夹 {file.parent}", f"there is no folder {file.parent}")
    # The file gets its name only once it is whole.
    handle, partial = tempfile.mkstemp(dir=file.parent, prefix=f"{file.name}.", suffix=".partial")
    os.close(handle)
    try:
        rows = _copy_to_file(url, Path(partial), progress)
        Path(partial).replace(file)
        return rows
    finally:
        Path(partial).unlink(missing_ok=True)


def restore(file: Path, url: URL, progress: Progress, *, replace: bool = False) -> dict[str, int]:
    """Fill a database from a backup, or from a server's own SQLite file: all of it, or nothing."""
    with tempfile.TemporaryDirectory() as folder:
        # An older backup is migrated as a copy, and so stays as it was.
        copy = Path(folder) / "backup.db"
        _copy_to_file(_file_url(file), copy, lambda done, total: progress(done, 2 * total))
        Database(_file_url(copy)).close()
        Database(url).close()
        with _snapshot(_file_url(copy)) as source, opening(url), _target(url) as target:
            _make_room(target, url, replace=replace)
            return _copy(source, target, schema.metadata, lambda done, total: progress(total + done, 2 * total))


def _file_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


@contextmanager
def _snapshot(url: URL) -> Iterator[Connection]:
    if url.drivername == "sqlite" and not Path(url.database or "").is_file():
        raise InputError(f"没有文件 {url.database}", f"there is no file {url.database}")
    with opening(url), open_engine(url, poolclass=NullPool).connect() as connection:
        sqlite = url.drivername == "sqlite"
        connection.exec_driver_sql("BEGIN" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield connection


@contextmanager
def _target(url: URL) -> Iterator[Connection]:
    with writing(open_engine(url, poolclass=NullPool)) as connection:
        yield connection


def _copy_to_file(url: URL, file: Path, progress: Progress) -> dict[str, int]:
    with _snapshot(url) as source:
        if (version := format_of(source)) is None:
            raise InputError(f"{describe(url)} 里没有牌局数据", f"{describe(url)} holds no Nanchang Mahjong data")
        with _target(_file_url(file)) as target:
            migrate(target, version)
            layout = MetaData()
            layout.reflect(target)
            return _copy(source, target, layout, progress)


def _data_tables(layout: MetaData) -> list[Table]:
    return [table for table in layout.sorted_tables if table.name not in _NOT_DATA]


def _make_room(target: Connection, url: URL, *, replace: bool) -> None:
    tables, name = _data_tables(schema.metadata), describe(url)
    if not replace and any(target.execute(select(table).limit(1)).first() for table in tables):
        raise InputError(
            f"{name} 里已经有数据，没有改动它；要全部替换请加 --replace",
            f"{name} already holds data, and was left untouched; add --replace to overwrite all of it",
        )
    if presence.read_others(target, "", time.time()):
        raise InputError(
            f"还有人在 {name} 上打牌，请先停掉服务器", f"people are playing on {name}; stop its servers first"
        )
    for table in tables:
        target.execute(delete(table))


def _copy(source: Connection, target: Connection, layout: MetaData, progress: Progress) -> dict[str, int]:
    tables = _data_tables(layout)
    rows = {table.name: source.execute(select(func.count()).select_from(table)).scalar_one() for table in tables}
    done = 0
    for table in tables:
        with source.execute(select(table).execution_options(yield_per=_BATCH)) as found:
            for batch in found.mappings().partitions():
                target.execute(insert(table), list(map(dict, batch)))
                done += len(batch)
                progress(done, sum(rows.values()))
    return rows
