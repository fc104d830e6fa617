"""The circles that somebody is connected to, by their pages, their tables or home, kept in step with the store."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

from nanchang.app.base.refusals import StoreError
from nanchang.app.circle import election
from nanchang.app.circle.messages import CircleKnock
from nanchang.app.circle.roster import Circle, Member
from nanchang.app.circle.tables import outsiders
from nanchang.app.circle.views import circle_news, knocks_for
from nanchang.game.errors import NanchangError
from nanchang.server.listener import Listener
from nanchang.server.store import circles, presence
from nanchang.server.store.database import Database

REFRESH_SECONDS = 60
"""With no change, an idle table still drops off the list, and the day still turns."""


class LiveCircle:
    _moment: circles.Moment
    """Set by the first `catch_up`."""

    def __init__(self, circle_id: str, database: Database) -> None:
        self.id = circle_id
        self.version = -1
        self.listeners: set[Listener] = set()
        self.awaiting_knocks: set[Listener] = set()
        """They do not show as online."""
        self.elsewhere: frozenset[str] = frozenset()
        self.on_new_roster: set[Callable[[], object]] = set()
        self.stale = asyncio.Event()
        self._database = database
        self._lock = asyncio.Lock()
        self._news: str | None = None
        self._follower = asyncio.create_task(self._follow())

    def close(self) -> None:
        self._follower.cancel()

    @property
    def roster(self) -> Circle:
        """The same object for as long as it is unchanged."""
        return self._moment.circle

    @property
    def news(self) -> str:
        """The JSON of a `CircleNews`, written once for all."""
        if self._news is None:
            online = self.elsewhere.union(listener.player for listener in self.listeners)
            _, tally, roster, tables = self._moment
            self._news = circle_news(roster, tables, online, tally, time.time()).model_dump_json()
        return self._news

    def knocks_for(self, player: str, now: float) -> Iterator[CircleKnock]:
        return knocks_for(self.roster, self._moment.tables, player, now)

    def admit(self, player: str) -> Member:
        return self.roster.member(player)

    async def learn_of(self, players: Collection[str]) -> None:
        """Somebody unknown may have joined through another process a moment ago, so the store is asked."""
        if outsiders(self.roster, players):
            await self.catch_up()

    async def note_attendance(self, online: Collection[str]) -> None:
        """If it cannot be saved now, the next refresh tries again."""
        if election.is_due(self.roster, online, time.time()):
            with suppress(StoreError):
                await self._database.write(circles.note_attendance, self.id, online, time.time())
                await self.catch_up()

    def announce(self) -> None:
        self._news = None
        for listener in self.listeners:
            listener.changed()

    async def catch_up(self) -> None:
        async with self._lock:
            moment = await self._database.read(circles.read_moment, self.id, time.time())
            if same_roster := self.version >= 0 and moment.circle == self.roster:
                moment = moment._replace(circle=self.roster)
            self._moment, self.version = moment, moment.version
            if not same_roster:
                for stir in self.on_new_roster:
                    stir()
            for listener in self.awaiting_knocks:
                listener.changed()
            self.announce()

    async def _follow(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(REFRESH_SECONDS):
                    await self.stale.wait()
            self.stale.clear()
            # After a failure the version still differs, so the next poll tries again.
            with suppress(NanchangError):
                await self.catch_up()
                await self.note_attendance({listener.player for listener in self.listeners})


class LiveCircles:
    def __init__(self, database: Database) -> None:
        self.awake: dict[str, LiveCircle] = {}
        self._database = database
        self._visitors: Counter[str] = Counter()
        self._elsewhere: presence.Players = {}

    @asynccontextmanager
    async def visit(self, circle_id: str, listener: Listener) -> AsyncIterator[LiveCircle]:
        """Raises OutsiderError for all but members, who show as online meanwhile."""
        with self._kept_awake(circle_id) as circle:
            try:
                await circle.catch_up()
                circle.admit(listener.player)
                await circle.note_attendance([listener.player])
                circle.listeners.add(listener)
                circle.announce()
                yield circle
            finally:
                circle.listeners.discard(listener)
                circle.announce()

    @asynccontextmanager
    async def await_knocks(self, listener: Listener) -> AsyncIterator[list[LiveCircle]]:
        """His circles, and those that he waits to join, since he may be let in while he listens."""
        with ExitStack() as stays:
            own = await self._database.read(circles.read_own, listener.player)
            awake = [stays.enter_context(self._kept_awake(circle_id)) for circle_id in own]
            for circle in awake:
                await circle.catch_up()
                circle.awaiting_knocks.add(listener)
                stays.callback(circle.awaiting_knocks.discard, listener)
            yield awake

    @contextmanager
    def _kept_awake(self, circle_id: str) -> Iterator[LiveCircle]:
        if circle_id not in self.awake:
            self.awake[circle_id] = LiveCircle(circle_id, self._database)
            self.awake[circle_id].elsewhere = self._elsewhere.get(circle_id, frozenset())
        self._visitors[circle_id] += 1
        try:
            yield self.awake[circle_id]
        finally:
            self._visitors[circle_id] -= 1
            if not self._visitors[circle_id]:
                del self._visitors[circle_id]
                self.awake.pop(circle_id).close()

    def notice(self, circle_id: str) -> None:
        if circle := self.awake.get(circle_id):
            circle.stale.set()

    def hear_of(self, elsewhere: presence.Players) -> None:
        """Who is connected through other processes."""
        self._elsewhere = elsewhere
        for circle in self.awake.values():
            if (players := elsewhere.get(circle.id, frozenset())) != circle.elsewhere:
                circle.elsewhere = players
                circle.announce()

    async def check_versions(self) -> None:
        """A notification is only a hint, and can be missed."""
        if self.awake:
            for circle_id, version in await self._database.read(circles.read_versions, list(self.awake)):
                if circle_id in self.awake and version != self.awake[circle_id].version:
                    self.notice(circle_id)
