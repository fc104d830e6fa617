"""One person's WebSocket to one table."""

import asyncio
import time
from collections import deque
from weakref import WeakKeyDictionary

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket

from nanchang.game.errors import InputError, NanchangError
from nanchang.server import limits
from nanchang.server.malformed import malformed
from nanchang.server.messages.socket import Ask, AskHint, Chat, ClientMessage, Done, Hello, Ping, Pong, Refused, Say
from nanchang.server.snapshots import Snapshots
from nanchang.tables.decide import StaleError
from nanchang.tables.live import LiveTable
from nanchang.tables.model import LONGEST_NAME, NotFoundError, clean_text
from nanchang.tables.store.chat import ChatLine
from nanchang.tables.store.database import StoreError

MOST_UNSENT = 200

_latest: WeakKeyDictionary[LiveTable, tuple[int, Snapshots]] = WeakKeyDictionary()


def _snapshots(table: LiveTable) -> Snapshots:
    if table not in _latest or _latest[table][0] != table.revision:
        _latest[table] = table.revision, Snapshots(table.state, table.online, table.code, table.cannot_save)
    return _latest[table][1]


def refused(error: NanchangError, request: int | None = None) -> Refused:
    match error:
        case StaleError():
            return Refused(id=request, kind="stale", text=error.text)
        case NotFoundError():
            return Refused(id=request, kind="not_found", text=error.text)
        case StoreError():
            return Refused(id=request, kind="not_saved", text=error.text)
        case limits.LimitError():
            return Refused(id=request, kind="limit", text=error.text)
    return Refused(id=request, kind="refused", text=error.text)


def parse_message(data: str | bytes) -> Hello | Ping | Ask:
    try:
        return ClientMessage.model_validate_json(data).root
    except ValidationError as error:
        raise malformed(error.errors()) from None


async def receive(socket: WebSocket) -> str | bytes | None:
    """The next message, or None once the socket has closed."""
    message = await socket.receive()
    return None if message["type"] == "websocket.disconnect" else message.get("text") or message.get("bytes") or ""


class Connection:
    """Only the newest snapshot is ever sent, so a client that stops reading holds up nobody."""

    def __init__(self, socket: WebSocket, player: str, chat_rate: limits.Rate) -> None:
        self.player = player
        self._socket = socket
        self._chat_rate = chat_rate
        self._rate = limits.message_rate()
        self._replies: deque[BaseModel] = deque()
        self._news = asyncio.Event()

    def changed(self) -> None:
        self._news.set()

    async def serve(self, table: LiveTable) -> None:
        sender = asyncio.create_task(self._send_news(table))
        try:
            while len(self._replies) < MOST_UNSENT and not sender.done():
                if (data := await receive(self._socket)) is None:
                    break
                self._replies.append(await self._answer(table, data))
                self._news.set()
        finally:
            sender.cancel()
            if sender.done() and not sender.cancelled():
                sender.result()

    async def _send_news(self, table: LiveTable) -> None:
        revision, chat_head, last_sent = 0, -1, 0
        while True:
            await self._news.wait()
            self._news.clear()
            # Taken first, so that a reply always follows the snapshot that shows its effect.
            replies = len(self._replies)
            if revision != table.revision:
                revision, text = table.revision, _snapshots(table).seen_by(self.player).model_dump_json()
                # Even a repeated snapshot would tell that somebody had answered a claim.
                if hash(text) != last_sent:
                    last_sent = hash(text)
                    await self._socket.send_text(text)
            if chat_head != table.chat_head:
                chat_head = table.chat_head
                await self._socket.send_text(Chat(lines=table.chat).model_dump_json())
            for _ in range(replies):
                await self._socket.send_text(self._replies.popleft().model_dump_json())

    async def _answer(self, table: LiveTable, data: str | bytes) -> BaseModel:
        request = None
        try:
            try:
                message = parse_message(data)
                request = message.id if isinstance(message, Ask) else None
            finally:
                self._rate.spend()
            if not isinstance(message, Ask):
                return Pong(now=time.time())
            if isinstance(message.command, AskHint):
                raise InputError("还没有提示", "there are no hints yet")
            if isinstance(message.command, Say):
                await self._say(table, message.command)
            else:
                await table.obey(self.player, message.command)
            return Done(id=message.id)
        except NanchangError as error:
            return refused(error, request)

    async def _say(self, table: LiveTable, command: Say) -> None:
        text, room = clean_text(command.text, limits.CHAT_CHARACTERS), table.state.room
        if not text:
            raise InputError("还没有写字", "there is nothing to send")
        self._chat_rate.spend(self.player)
        seat = room.seat_of(self.player)
        name = clean_text(command.name, LONGEST_NAME) if seat is None else room.seats[seat].name
        await table.say(ChatLine(seat=seat, name=name, text=text))
