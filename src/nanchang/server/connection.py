"""One person's WebSocket to one table."""

import asyncio
import time
from collections.abc import Callable, Coroutine

from starlette.websockets import WebSocket

from nanchang.app.base.ids import new_id
from nanchang.app.base.names import clean_name
from nanchang.app.circle import membership
from nanchang.app.circle.messages import Applicant, Applications
from nanchang.app.circle.views import applicants_for
from nanchang.app.table import knocks
from nanchang.app.table.chat import Talk
from nanchang.app.table.commands import CallPeople, Rename, Routine, Sit
from nanchang.app.table.hosting.effects import Reply, Show
from nanchang.app.table.messages.socket import AskHint, Done, Pong, Refused, Wish
from nanchang.app.table.state import StoredTable
from nanchang.server import allowance, limits, metrics
from nanchang.server.live_circle import LiveCircle

MOST_UNANSWERED = 200
STALL_SECONDS = 20


def counted(message: Done | Pong | Refused) -> str:
    """Its JSON, with any refusal noted in the metrics."""
    if isinstance(message, Refused):
        metrics.refusals.labels(message.kind).inc()
    return message.model_dump_json()


async def receive(socket: WebSocket) -> str | bytes | None:
    """The next message, or None once the socket has closed."""
    message = await socket.receive()
    return None if message["type"] == "websocket.disconnect" else message.get("text") or message.get("bytes") or ""


async def until_one_ends(*work: Coroutine[None, None, None]) -> None:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for error in [task.exception() for task in ended]:
        if error:
            raise error


class Connection:
    """Only the newest snapshot is ever sent, so a client that stops reading holds up nobody."""

    def __init__(self, socket: WebSocket, player: str, shared_limits: limits.Limits) -> None:
        self.id, self.player = new_id(), player
        self.circle: LiveCircle | None = None
        self._socket = socket
        self._limits, self._address = shared_limits, limits.address_of(socket)
        self._shown: dict[str, str] = {}
        self._replies: list[str] = []
        self._unanswered = 0
        self._dismissed = False
        self._news = asyncio.Event()
        self._sending_since: float | None = None

    def changed(self) -> None:
        self._news.set()

    def send(self, effect: Show | Reply) -> None:
        if isinstance(effect, Show):
            self._shown[effect.topic] = effect.text
        else:
            self._replies.append(counted(effect.message))
            self._dismissed |= effect.last
        self.changed()

    def vet(self, stored: StoredTable, wish: Wish) -> Wish:
        """What only a server asks of a wish: a circle's own names, and the limits of an address."""
        if self.circle:
            member = self.circle.admit(self.player)
            if isinstance(wish, Sit | Talk):
                wish = wish.model_copy(update={"name": member.name})
            elif isinstance(wish, Rename):
                membership.check_name(self.circle.roster, member, clean_name(wish.name))
            elif isinstance(wish, CallPeople):
                # Or he could pester from one new table after another. What the table refuses costs him nothing.
                knocks.check_may_knock(stored.state.room, self.player, time.time())
                self._limits.of(knocks.KNOCKS).spend(self.player)
        if isinstance(wish, AskHint):
            self._limits.hints.spend(self._address)
        elif not isinstance(wish, Routine | Talk if self.player in stored.state.room.players else Talk):
            self._limits.changes.spend(self._address)
        if size := allowance.wish_bytes(wish, stored):
            self._limits.storage.spend(self._address, size)
        return wish

    async def serve(self, take: Callable[["Connection", str | bytes], None]) -> None:
        """Until either direction of the socket ends."""
        await until_one_ends(self._send_news(), self._take_messages(take), self._notice_stall())

    async def _take_messages(self, take: Callable[["Connection", str | bytes], None]) -> None:
        while self._unanswered < MOST_UNANSWERED and (data := await receive(self._socket)) is not None:
            self._unanswered += 1
            take(self, data)
            # Messages that arrived together would otherwise be taken while every other table waits.
            await asyncio.sleep(0)

    async def _send_news(self) -> None:
        roster, applicants = None, list[Applicant]()
        while self._replies or not self._dismissed:
            await self._news.wait()
            self._news.clear()
            if self.circle and roster is not self.circle.roster:
                roster = self.circle.roster
                if applicants != (applicants := applicants_for(roster, roster.member(self.player))):
                    self._shown["applications"] = Applications(applicants=applicants).model_dump_json()
            texts = [*self._shown.values(), *self._replies]
            self._unanswered -= len(self._replies)
            self._shown, self._replies = {}, []
            self._sending_since = time.monotonic()
            for text in texts:
                await self._socket.send_text(text)
            self._sending_since = None

    async def _notice_stall(self) -> None:
        """Returns once the client has stopped reading. A timer for each message would cost a busy server dearly."""
        while True:
            waited = 0 if self._sending_since is None else time.monotonic() - self._sending_since
            if waited >= STALL_SECONDS:
                return
            await asyncio.sleep(STALL_SECONDS - waited)
