"""The tables and circles that are awake in this process, kept in step with the store and with other processes."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from nanchang.app.base.ids import new_id
from nanchang.app.base.refusals import StoreError
from nanchang.game.errors import NanchangError
from nanchang.server import metrics, thinking
from nanchang.server.connection import Connection
from nanchang.server.doorman import Doorman
from nanchang.server.live import LiveTable
from nanchang.server.live_circle import LiveCircles
from nanchang.server.store import cookies, directory, log, presence, speech
from nanchang.server.store.database import Database
from nanchang.server.store.notifications import listen
from nanchang.server.store.writer import Writer

POLL_SECONDS = 1
SWEEP_SECONDS = 3600
SPEECH_SWEEP_SECONDS = 5

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.awake: dict[str, LiveTable] = {}
        self.circles = LiveCircles(database)
        self.doorman = Doorman(database)
        self._writer = Writer(database)
        self._visitors: Counter[str] = Counter()
        self._process = new_id()
        self._elsewhere: presence.Players = {}
        self._published: presence.Players = {}
        self._published_at = 0.0
        self._clock_offset = time.time() - time.monotonic()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self.database.engine.dialect.name == "sqlite":
            # A lease in this file is a killed server's, whose players are no longer here.
            with suppress(StoreError):
                await self.database.write(presence.withdraw_all)
        with suppress(StoreError):
            await self.database.write(speech.forget_all)
        self._spawn(self._every(POLL_SECONDS, self._check_heads))
        self._spawn(self._every(POLL_SECONDS, self.circles.check_versions))
        self._spawn(self._every(POLL_SECONDS, self._exchange_presence))
        self._spawn(self._every(POLL_SECONDS, self._check_clock))
        self._spawn(self._every(POLL_SECONDS, self.doorman.check))
        self._spawn(self._every(SWEEP_SECONDS, self._sweep))
        self._spawn(self._every(SPEECH_SWEEP_SECONDS, self._sweep_speech))
        loop = asyncio.get_running_loop()
        self.database.on_change = lambda circle_id: loop.call_soon_threadsafe(self.circles.notice, circle_id)
        try:
            with listen(self.database, lambda *news: loop.call_soon_threadsafe(self._notice, *news)):
                yield
        finally:
            self.database.on_change = lambda _: None
            for task in self._tasks:
                task.cancel()
            with suppress(StoreError):
                await self.database.write(presence.withdraw, self._process)
                await self.database.write(speech.forget_all)

    @asynccontextmanager
    async def visit(self, table_id: str, connection: Connection) -> AsyncIterator[LiveTable]:
        """Keep a table awake, and the connection at it."""
        self._visitors[table_id] += 1
        metrics.sockets.inc()
        try:
            table = await self._wake(table_id)
            async with AsyncExitStack() as visits:
                if circle_id := table.stored.state.room.circle:
                    connection.circle = await visits.enter_async_context(self.circles.visit(circle_id, connection))
                    await table.belong_to(connection.circle)
                visits.callback(table.leave, connection)
                table.join(connection)
                yield table
        finally:
            self._visitors[table_id] -= 1
            metrics.sockets.dec()
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                if asleep := self.awake.pop(table_id, None):
                    asleep.close()
            metrics.awake_tables.set(len(self.awake))

    async def _wake(self, table_id: str) -> LiveTable:
        if table := self.awake.get(table_id):
            await table.catch_up()
            return table
        whole = await self.database.read(log.read_tail, table_id, 0, 0)
        # Another visitor may have been quicker.
        table = self.awake.setdefault(table_id, LiveTable(table_id, whole, self.database, self._writer, self._spawn))
        table.hear_of(self._elsewhere.get(table_id, frozenset()))
        metrics.awake_tables.set(len(self.awake))
        thinking.note_tables(len(self.awake))
        return table

    def _spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await work()
            except StoreError:
                pass  # The store has logged it, and the next round tries again.
            except Exception:
                logger.exception("%s failed", work.__name__)
            await asyncio.sleep(seconds)

    def _notice(self, table_id: str, head: int, chat_head: int) -> None:
        self.circles.notice(table_id)
        table = self.awake.get(table_id)
        if table and table.lags(head, chat_head):
            self._spawn(self._catch_up(table, head, chat_head))

    @staticmethod
    async def _catch_up(table: LiveTable, head: int, chat_head: int) -> None:
        with suppress(NanchangError):
            await table.catch_up(head, chat_head)

    async def _check_heads(self) -> None:
        """A notification is only a hint, and can be missed."""
        if self.awake:
            for heads in await self.database.read(log.read_heads, list(self.awake)):
                self._notice(*heads)

    async def _check_clock(self) -> None:
        """The tables' timers do not notice when the system's clock is set."""
        before, self._clock_offset = self._clock_offset, time.time() - time.monotonic()
        if abs(self._clock_offset - before) > POLL_SECONDS:
            for table in self.awake.values():
                table.tick()

    async def _exchange_presence(self) -> None:
        here = {key: frozenset(table.host.audience.here) for key, table in self.awake.items()}
        attended = {key: circle.listeners for key, circle in self.circles.awake.items() if circle.listeners}
        here |= {key: frozenset(each.player for each in listeners) for key, listeners in attended.items()}
        now = time.time()
        self._elsewhere = await self.database.read(presence.read_others, self._process, now)
        for table_id, table in self.awake.items():
            table.hear_of(self._elsewhere.get(table_id, frozenset()))
        self.circles.hear_of(self._elsewhere)
        if here != self._published or (here and abs(now - self._published_at) > presence.LEASE_SECONDS / 3):
            await self.database.write(presence.publish, self._process, here, now)
            self._published, self._published_at = here, now

    async def _sweep_speech(self) -> None:
        if outdated := await self.database.read(speech.outdated, {*self.awake, *self._elsewhere}, time.time()):
            await self.database.write(speech.forget, outdated)

    async def _sweep(self) -> None:
        await self.database.write(directory.expire_lobbies, time.time(), set(self.awake))
        await self.database.write(cookies.expire, time.time())
