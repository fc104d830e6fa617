"""Drives the `TableHost` of a table that somebody is connected to, over the database, sockets, threads and a timer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf
from typing import TypeVar, assert_never

from nanchang.app.base.refusals import StoreError
from nanchang.app.circle.tables import reseat
from nanchang.app.table.chat import ChatLine
from nanchang.app.table.hosting.audience import Audience
from nanchang.app.table.hosting.effects import Advise, Commit, Effect, Post, Reply, Show, Think, Wake
from nanchang.app.table.hosting.host import TableHost
from nanchang.app.table.state import LogEntry, StoredTable, TableState
from nanchang.server import thinking
from nanchang.server.connection import Connection
from nanchang.server.live_circle import LiveCircle
from nanchang.server.store import chat, log
from nanchang.server.store.database import Database
from nanchang.server.store.writer import Writer

Made = TypeVar("Made")


async def _attempt(work: Awaitable[Made]) -> Made | Exception:
    try:
        return await work
    except Exception as error:
        return error


class LiveTable:
    def __init__(
        self,
        table_id: str,
        whole: log.Tail,
        database: Database,
        writer: Writer,
        spawn: Callable[[Awaitable[None]], None],
    ) -> None:
        self.id, self._database, self._writer, self._spawn = table_id, database, writer, spawn
        state = TableState(*whole.entries[0])
        for sequence, entry in whole.entries[1:]:
            state.apply(sequence, entry)
        self.stored = StoredTable(state, whole.chat, whole.code)
        self.host = TableHost(self.stored, Audience())
        self._connections: dict[str, Connection] = {}
        self._circle: LiveCircle | None = None
        self._store_lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    def close(self) -> None:
        """What has been asked is still carried out."""
        self.host.amend = None
        if self._circle:
            self._circle.on_new_roster.discard(self.tick)

    async def belong_to(self, circle: LiveCircle) -> None:
        """From now on the seats follow the circle's roster."""
        async with self._store_lock:
            await circle.learn_of(self.stored.state.room.players)
            self._circle, self.host.amend = circle, lambda state, now: reseat(state, circle.roster, now)
            circle.on_new_roster.add(self.tick)

    def join(self, connection: Connection) -> None:
        self._connections[connection.id] = connection
        self._carry_out(self.host.joined(connection.id, connection.player, time.time()))

    def leave(self, connection: Connection) -> None:
        del self._connections[connection.id]
        self._carry_out(self.host.left(connection.id, time.time()))

    def receive(self, connection: Connection, data: str | bytes) -> None:
        self._carry_out(self.host.received(connection.id, data, time.time(), partial(connection.vet, self.stored)))

    def hear_of(self, elsewhere: frozenset[str]) -> None:
        if elsewhere != self.host.audience.elsewhere:
            self._carry_out(self.host.seen_elsewhere(elsewhere, time.time()))

    def tick(self) -> None:
        self._carry_out(self.host.tick(time.time()))

    def lags(self, head: float, chat_head: float) -> bool:
        return head > self.stored.state.head or chat_head > self.stored.chat_head

    async def catch_up(self, head: float = inf, chat_head: float = inf) -> None:
        """Read whatever the store holds beyond what is known, unless that has reached the given heads."""
        async with self._store_lock:
            if self.lags(head, chat_head) and await self._read_on():
                self._carry_out(self.host.read(self.stored, time.time()))

    async def _read_on(self) -> bool:
        """Whether there was anything new."""
        state, lines, code, _ = self.stored
        tail = await self._database.read(log.read_tail, self.id, state.head, self.stored.chat_head)
        if self._circle:
            rooms = [entry.room for _, entry in tail.entries if entry.room]
            await self._circle.learn_of({player for room in rooms for player in room.players})
        for sequence, entry in tail.entries:
            state.apply(sequence, entry)
        self.stored = StoredTable(state, tail.chat or lines, tail.code)
        return bool(tail.entries or tail.chat or tail.code != code)

    def _carry_out(self, effects: list[Effect]) -> None:
        for effect in effects:
            match effect:
                case Show() | Reply():
                    if connection := self._connections.get(effect.connection):
                        connection.send(effect)
                case Commit(entry):
                    self._spawn(self._store(partial(self._append, entry, self.stored.state.head + 1)))
                case Post(line):
                    self._spawn(self._store(partial(self._post, line)))
                case Think():
                    self._spawn(self._think(effect))
                case Advise():
                    self._spawn(self._advise(effect))
                case Wake(at):
                    if self._timer:
                        self._timer.cancel()
                    if at is not None:
                        self._timer = asyncio.get_running_loop().call_later(at - time.time(), self.tick)
                case _:
                    assert_never(effect)

    async def _store(self, write: Callable[[], Awaitable[bool]]) -> None:
        async with self._store_lock:
            if isinstance(outcome := await _attempt(write()), Exception):
                self._carry_out(self.host.failed(outcome, time.time()))
            else:
                self._carry_out((self.host.committed if outcome else self.host.conflicted)(self.stored, time.time()))

    async def _append(self, entry: LogEntry, sequence: int) -> bool:
        state = self.stored.state
        if not await self._writer.append(log.Append(self.id, sequence, entry, state.room.owners)):
            await self._read_on()
            return False
        state.apply(sequence, entry)
        if entry.checkpoint and state.room.phase == "lobby":
            with suppress(StoreError):
                await self._read_on()  # For the code that the store has just given it.
        return True

    async def _post(self, line: ChatLine) -> bool:
        await self._database.write(chat.add_line, self.id, line)
        with suppress(StoreError):  # The line is saved, so its sender must not be told to repeat it.
            await self._read_on()
        return True

    async def _think(self, think: Think) -> None:
        outcome = await _attempt(thinking.think(think.bot, think.view, think.seed))
        self._carry_out(self.host.thought(think, outcome, time.time()))

    async def _advise(self, advise: Advise) -> None:
        outcome = await _attempt(thinking.advise(advise.view))
        self._carry_out(self.host.advised(advise, outcome, time.time()))
