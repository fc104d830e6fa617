"""A table that somebody is connected to: its cached state, its listeners, and the task that plays its bots."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from nanchang.app.base.refusals import NotFoundError, RefusedError, StoreError
from nanchang.app.circle.tables import reseat
from nanchang.app.table import match_steps
from nanchang.app.table.bot_moves import seed_of
from nanchang.app.table.chat import ChatLine
from nanchang.app.table.commands import Command
from nanchang.app.table.decide import decide
from nanchang.app.table.due import Presence, Think, due
from nanchang.app.table.state import OPENING_SECONDS, LogEntry, TableState
from nanchang.game.view import seat_view
from nanchang.server.listener import Listener
from nanchang.server.live_circle import LiveCircle
from nanchang.server.store import chat, log
from nanchang.server.store.database import Database
from nanchang.server.store.writer import Writer
from nanchang.server.thinking import think

ATTEMPTS = 20
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class LiveTable:
    state: TableState
    """Set by the first `catch_up`."""

    def __init__(self, table_id: str, database: Database, writer: Writer) -> None:
        self.id = table_id
        self.code: str | None = None
        self.head = 0
        self.chat: list[ChatLine] = []
        self.listeners: set[Listener] = set()
        self.elsewhere: frozenset[str] = frozenset()
        """The players connected to this table through other processes."""
        self.cannot_save = False
        self.circle: LiveCircle | None = None
        """Where the table belongs, once a member has come."""
        self.revision = 0
        """Rises with every change, so that listeners can share the work of describing one."""
        self._database = database
        self._writer = writer
        self._lock = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._woken = time.monotonic()
        self._were_online: frozenset[str] = frozenset()
        self._went_offline: dict[str, float] = {}
        self._driver = asyncio.create_task(self._drive())

    def close(self) -> None:
        self._driver.cancel()
        if self.circle:
            self.circle.on_new_roster.discard(self._stirred.set)

    @property
    def online(self) -> frozenset[str]:
        return self.elsewhere.union(listener.player for listener in self.listeners)

    @property
    def chat_head(self) -> int:
        return self.chat[-1].number if self.chat else 0

    def announce(self) -> None:
        if not self.head:
            return
        self.revision += 1
        online = self.online
        if gone := self._were_online - online:
            times = self._went_offline | dict.fromkeys(gone, time.monotonic())
            awaited = [*self.state.room.players, *(request.player for request in self.state.room.requests)]
            self._went_offline = {player: times[player] for player in awaited if player in times}
        self._were_online = online
        self._stirred.set()
        for listener in self.listeners:
            listener.changed()

    def _last_seen(self, player: str) -> float:
        return time.time() - (time.monotonic() - self._went_offline.get(player, self._woken))

    async def catch_up(self, head: float = inf, chat_head: float = inf) -> None:
        """Read whatever the store holds beyond the cached state, unless that has reached the given heads."""
        async with self._lock:
            if head > self.head or chat_head > self.chat_head:
                await self._read_on()

    async def _read_on(self) -> None:
        tail = await self._database.read(log.read_tail, self.id, self.head, self.chat_head)
        if tail is None:
            raise NotFoundError("没有这张牌桌，可能已经过期了", "there is no such table; it may have expired")
        new_code, self.code = tail.code != self.code, tail.code
        for sequence, entry in tail.entries:
            self._apply(sequence, entry)
        if tail.chat:
            self.chat = tail.chat
        if tail.entries or tail.chat or new_code:
            self.announce()

    def _apply(self, sequence: int, entry: LogEntry) -> None:
        if self.head:
            self.state.apply(sequence, entry)
        else:
            self.state = TableState(sequence, entry)
        self.head, self.cannot_save = sequence, False

    async def obey(self, player: str, command: Command) -> None:
        await self._append(lambda now: decide(self.state, player, command, now))

    async def join(self, circle: LiveCircle) -> None:
        self.circle = circle
        circle.on_new_roster.add(self._stirred.set)
        await self._follow_roster()

    async def _follow_roster(self) -> None:
        """Free the seats of those who have left the circle, and move those of lost phones to the new ones."""
        if circle := self.circle:
            outsiders = await circle.outsiders(self.state.room.players)
            while reseat(self.state, circle.roster, outsiders, time.time()):
                await self._append(lambda now: reseat(self.state, circle.roster, outsiders, now))

    async def say(self, line: ChatLine) -> None:
        await self._database.write(chat.add_line, self.id, line)
        with suppress(StoreError):  # The line is saved, so its sender must not be told to repeat it.
            await self.catch_up()

    async def wake(self, player: str) -> None:
        """Before a player joins: time that passed while nobody was at the table is on nobody's clock."""

        def restart(now: float) -> LogEntry | None:
            room, since = self.state.room, self.state.since
            if self.state.deadline is None or player not in room.players or now < since:
                return None
            if any(listener.player in room.players for listener in self.listeners):
                return None
            # A killed process's lease outlives it, but then nobody has acted on the overdue clock.
            asleep = self.elsewhere.isdisjoint(room.players) or now > self.state.deadline
            return LogEntry(at=now, clock="restart") if asleep else None

        with suppress(StoreError):
            await self._append(restart)

    async def _append(self, make_entry: Callable[[float], LogEntry | None]) -> None:
        """Commit an entry, and only then apply it. If another process got there first, read on and decide again."""
        async with self._lock:
            for _ in range(ATTEMPTS):
                entry = make_entry(time.time())
                if entry is None:
                    return
                if await self._writer.append(log.Append(self.id, self.head + 1, entry, self.state.room.owners)):
                    self._apply(self.head + 1, entry)
                    self.announce()
                    if entry.checkpoint and self.state.room.phase == "lobby":
                        with suppress(StoreError):
                            await self._read_on()  # For the code that the store has just given it.
                    return
                await self._read_on()
        raise RefusedError("牌桌正忙，请再试一次", "the table is busy; please try again")

    async def _drive(self) -> None:
        while True:
            self._stirred.clear()
            try:
                await self._take_next_step()
            except StoreError:
                self.cannot_save = True
                self.announce()
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("a table could not take its next step")
                await asyncio.sleep(RETRY_SECONDS)

    async def _take_next_step(self) -> None:
        await self._follow_roster()
        head, step = self.head, None
        if head and any(listener.player in self.state.room.players for listener in self.listeners):
            step = due(self.state, Presence(self.online, self._last_seen), time.time())
        if step is None or step.at > time.time():
            with suppress(TimeoutError):
                async with asyncio.timeout(step.at - time.time() if step else None):
                    await self._stirred.wait()
            return
        make_entry = await self._think(step) if isinstance(step, Think) else step.entry
        await self._append(lambda now: make_entry(now) if self.head == head else None)

    async def _think(self, step: Think) -> Callable[[float], LogEntry]:
        deal, seats = self.state.deal, self.state.room.seats
        assert deal is not None
        views = [seat_view(deal, seat) for seat in step.seats]
        seeds = {view.seat: seed_of(self.state, view) for view in views}
        actions = {view.seat: await think(seats[view.seat].bot, view, seeds[view.seat]) for view in views}
        if any(action.verb != "pass" for action in actions.values()):
            await asyncio.sleep(min(step.claim_at - time.time(), OPENING_SECONDS))
        return lambda now: match_steps.play(self.state, actions, now)
