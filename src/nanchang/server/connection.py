"""One person's WebSocket to one table."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine
from weakref import WeakKeyDictionary

from pydantic import BaseModel
from starlette.websockets import WebSocket

from nanchang.app.base.names import LONGEST_NAME, clean_name, clean_text
from nanchang.app.circle import membership
from nanchang.app.circle.messages import Applicant, Applications
from nanchang.app.circle.views import applicants_for
from nanchang.app.table import watchers
from nanchang.app.table.chat import KEPT_LINES, ChatLine
from nanchang.app.table.commands import Act, Ready, Rename, Sit
from nanchang.app.table.hints import hints_for, view_to_advise
from nanchang.app.table.messages.socket import Ask, AskHint, Chat, Done, Pong, Refused, Say
from nanchang.app.table.replies import parse_message, refusal_of
from nanchang.app.table.snapshots import Snapshots
from nanchang.game.errors import InputError, NanchangError
from nanchang.server import allowance, limits, metrics, thinking
from nanchang.server.live import LiveTable

MOST_UNANSWERED = 200
STALL_SECONDS = 20

logger = logging.getLogger(__name__)
_latest: WeakKeyDictionary[LiveTable, tuple[int, Snapshots]] = WeakKeyDictionary()


def _snapshots(table: LiveTable) -> Snapshots:
    if table not in _latest or _latest[table][0] != table.revision:
        _latest[table] = table.revision, Snapshots(table.state, table.online, table.code, table.cannot_save)
    return _latest[table][1]


def refused(error: NanchangError, request: int | None = None) -> Refused:
    refusal = refusal_of(error, request)
    metrics.refusals.labels(refusal.kind).inc()
    return refusal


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
        self.player = player
        self._socket = socket
        self._limits, self._address = shared_limits, limits.address_of(socket)
        self._rate = limits.message_rate()
        self._patience = limits.refusal_rate()
        self._replies: deque[BaseModel] = deque()
        self._asked: set[asyncio.Task[None]] = set()
        self._news = asyncio.Event()
        self._sending_since: float | None = None

    def changed(self) -> None:
        self._news.set()

    async def serve(self, table: LiveTable) -> None:
        """Until either direction of the socket ends. What has been asked by then is still carried out."""
        try:
            await until_one_ends(self._send_news(table), self._take_messages(table), self._notice_stall())
        finally:
            if self._asked:
                await asyncio.wait(self._asked)

    async def _take_messages(self, table: LiveTable) -> None:
        while len(self._replies) + len(self._asked) < MOST_UNANSWERED:
            if (data := await receive(self._socket)) is None:
                return
            self._take(table, data)
            # Messages that arrived together would otherwise be taken while every other table waits.
            await asyncio.sleep(0)

    def _take(self, table: LiveTable, data: str | bytes) -> None:
        request = None
        try:
            try:
                message = parse_message(data)
                request = message.id if isinstance(message, Ask) else None
            finally:
                self._rate.spend()
        except NanchangError as error:
            # A flood of refused messages ends the connection.
            self._patience.spend()
            self._reply(refused(error, request))
            return
        if isinstance(message, Ask):
            # A task of its own, or a slow database would hold up the pongs and pass for a dead connection.
            task = asyncio.create_task(self._answer(table, message))
            self._asked.add(task)
            task.add_done_callback(self._asked.discard)
        else:
            self._reply(Pong(now=time.time()))

    def _reply(self, reply: BaseModel) -> None:
        self._replies.append(reply)
        self._news.set()

    async def _send_news(self, table: LiveTable) -> None:
        revision, chat_head, last_sent = 0, -1, 0
        roster, applicants = None, list[Applicant]()
        while True:
            await self._news.wait()
            self._news.clear()
            texts = []
            if table.circle and roster is not table.circle.roster:
                roster = table.circle.roster
                if applicants != (applicants := applicants_for(roster, roster.member(self.player))):
                    texts.append(Applications(applicants=applicants).model_dump_json())
            if revision != table.revision:
                watchers.admit(table.state.room, self.player)
                revision, text = table.revision, _snapshots(table).seen_by(self.player)
                # Even a repeated snapshot would tell that somebody had answered a claim.
                if hash(text) != last_sent:
                    last_sent = hash(text)
                    texts.append(text)
            if chat_head != table.chat_head:
                chat_head = table.chat_head
                texts.append(Chat(lines=table.chat).model_dump_json())
            # A reply always follows the snapshot that shows its effect.
            while self._replies:
                texts.append(self._replies.popleft().model_dump_json())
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

    async def _answer(self, table: LiveTable, ask: Ask) -> None:
        try:
            self._reply(await self._carry_out(table, ask))
        except NanchangError as error:
            self._reply(refused(error, ask.id))
        except Exception:
            logger.exception("a command failed")
            self._reply(refused(NanchangError("服务器出错了，请再试一次", "the server failed; try again"), ask.id))

    async def _carry_out(self, table: LiveTable, ask: Ask) -> Done:
        if table.circle:
            member = table.circle.admit(self.player)
            if isinstance(ask.command, Sit | Say):
                ask.command = ask.command.model_copy(update={"name": member.name})
            elif isinstance(ask.command, Rename):
                membership.check_name(table.circle.roster, member, clean_name(ask.command.name))
        if isinstance(ask.command, AskHint):
            self._limits.hints.spend(self._address)
            advising = thinking.threads.submit(hints_for, view_to_advise(table.state, self.player))
            return Done(id=ask.id, hints=await asyncio.wrap_future(advising))
        if isinstance(ask.command, Say):
            await self._say(table, ask.command)
        else:
            if not isinstance(ask.command, Act | Ready):
                self._limits.changes.spend(self._address)
            if size := allowance.command_bytes(ask.command, table.state.room):
                self._limits.storage.spend(self._address, size)
            await table.obey(self.player, ask.command)
        return Done(id=ask.id)

    async def _say(self, table: LiveTable, command: Say) -> None:
        text, room = clean_text(command.text, limits.CHAT_CHARACTERS), table.state.room
        if not text:
            raise InputError("还没有写字", "there is nothing to send")
        self._limits.chat.spend(self.player)
        watchers.check_may_chat(room, self.player)
        if len(table.chat) < KEPT_LINES:
            self._limits.storage.spend(self._address, allowance.CHAT_BYTES)
        if (seat := room.seat_of(self.player)) is None:
            name, watcher = clean_text(command.name, LONGEST_NAME), watchers.watcher_id(self.player)
        else:
            name, watcher = room.seats[seat].name, None
        await table.say(ChatLine(seat=seat, watcher=watcher, name=name, text=text))
