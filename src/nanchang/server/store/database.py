"""Opening the database, and running queries off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from platformdirs import user_data_path
from pydantic import BaseModel, ValidationError
from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from nanchang.app.base.refusals import GarbledError, StoreError
from nanchang.app.base.store import Outcome
from nanchang.game.errors import InputError
from nanchang.server import metrics
from nanchang.server.store.engines import is_damage, open_engine, use_write_ahead_log, writing
from nanchang.server.store.migrate import migrate

Arguments = ParamSpec("Arguments")
Stored = TypeVar("Stored", bound=BaseModel)

READERS = 3
KEPT_CONNECTIONS = 8
"""For these readers, and the threads that answer requests."""
CHANGED = "changed"
"""Under this key of its connection's `info`, a transaction lists the ids that `on_change` is to hear."""

logger = logging.getLogger(__name__)


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement and its parameters, which could hold hidden tiles."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def parse_url(text: str | None) -> URL:
    """A database URL or a file's path; with neither, the file in the user's data folder."""
    if text is None or "://" not in text:
        path = Path(text).expanduser() if text else user_data_path("nanchang", appauthor=False) / "nanchang.db"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise InputError("看不懂数据库地址", "cannot read the database URL") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError(
            "数据库地址应是 sqlite:///文件 或 postgresql://…",
            "the database URL must be sqlite:///FILE or postgresql://…",
        )
    return url


def describe(url: URL) -> str:
    """The database's file, or its address without the password."""
    if url.drivername == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string()


@contextmanager
def opening(url: URL) -> Iterator[None]:
    """Turn a failure into one line that names the database and the cause."""
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        name, why = describe(url), cause(error)
        raise StoreError(f"数据库 {name} 无法使用：{why}", f"cannot use the database {name}: {why}") from None


def readable(model: type[Stored], text: str) -> Stored | None:
    """A stored row; or None if it is garbled, which must not take its neighbours with it."""
    try:
        return model.model_validate_json(text)
    except ValidationError:
        metrics.database_failures.inc()
        logger.warning("a stored %s is garbled, and was passed over", model.__name__)
        return None


def intact(model: type[Stored], text: str) -> Stored:
    """A stored row that the work cannot do without."""
    if (row := readable(model, text)) is None:
        raise GarbledError
    return row


class Database:
    def __init__(self, url: URL) -> None:
        """Open the database and migrate it, or raise a NanchangError that says why not."""
        with opening(url):
            self.engine = open_engine(url)
            with self.transaction() as connection:
                migrate(connection)
            if url.drivername == "sqlite":
                use_write_ahead_log(self.engine)
            self._reading = open_engine(url, isolation_level="AUTOCOMMIT", pool_size=KEPT_CONNECTIONS)
        self.damaged = False
        """Whether any query has met corruption."""
        self.on_change: Callable[[str], object] = lambda _: None
        """Called from the writer's thread, after the commit."""
        self._readers = ThreadPoolExecutor(READERS, "read")
        self._writer = ThreadPoolExecutor(1, "write")

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._reading.dispose()
        self.engine.dispose()

    def transaction(self) -> AbstractContextManager[Connection]:
        return writing(self.engine)

    async def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], Outcome],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Outcome:
        reading = self._readers.submit(self.read_here, lambda connection: query(connection, *args, **kwargs))
        return await asyncio.wrap_future(reading)

    async def write(
        self,
        query: Callable[Concatenate[Connection, Arguments], Outcome],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Outcome:
        """Run a query in a transaction, and return once it is committed."""
        return await asyncio.wrap_future(self.commit(lambda connection: query(connection, *args, **kwargs)))

    def read_here(self, query: Callable[[Connection], Outcome]) -> Outcome:
        """In the caller's own thread."""
        failing = self._failing("读不到数据，请稍后再试", "the data could not be read; please try again")
        with failing, self._reading.connect() as connection:
            return query(connection)

    def commit(self, query: Callable[[Connection], Outcome]) -> Future[Outcome]:
        def run() -> Outcome:
            failing = self._failing("没能保存，请再试一次", "that could not be saved; please try again")
            with failing, self.transaction() as connection:
                answer, changed = query(connection), connection.info.pop(CHANGED, ())
            for each in changed:
                self.on_change(each)
            return answer

        return self._writer.submit(run)

    @contextmanager
    def _failing(self, zh: str, en: str) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            self.damaged |= is_damage(error)
            metrics.database_failures.inc()
            logger.warning("the database failed: %s", cause(error))
            raise StoreError(f"服务器的数据库出了问题：{zh}", f"the server's database failed: {en}") from None
