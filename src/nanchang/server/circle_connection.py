"""One member's WebSocket to a circle's page. It only listens: changes are requests."""

import asyncio
import time

from starlette.websockets import WebSocket

from nanchang.app.circle.views import circle_view
from nanchang.app.table.hosting.audience import MESSAGES
from nanchang.app.table.messages.socket import Ping, Pong
from nanchang.app.table.replies import parse_message
from nanchang.game.errors import InputError
from nanchang.server.connection import STALL_SECONDS, receive, until_one_ends
from nanchang.server.live_circle import LiveCircle


class ListeningSocket:
    def __init__(self, socket: WebSocket, player: str) -> None:
        self.player = player
        self._socket = socket
        self._news = asyncio.Event()

    def changed(self) -> None:
        self._news.set()

    async def _send(self, text: str) -> None:
        async with asyncio.timeout(STALL_SECONDS):
            await self._socket.send_text(text)

    async def _answer_pings(self) -> None:
        used = 0.0
        while (data := await receive(self._socket)) is not None:
            used = MESSAGES.spend(used, time.time())
            if not isinstance(parse_message(data), Ping):
                raise InputError("这里只收 ping", "this socket takes only pings")
            await self._send(Pong(now=time.time()).model_dump_json())


class CircleConnection(ListeningSocket):
    async def serve(self, circle: LiveCircle) -> None:
        await until_one_ends(self._send_news(circle), self._answer_pings())

    async def _send_news(self, circle: LiveCircle) -> None:
        roster, view, news = None, None, None
        while True:
            await self._news.wait()
            self._news.clear()
            member, texts = circle.admit(self.player), []
            if roster is not circle.roster:
                roster = circle.roster
                # The same view again would tell a member that somebody had applied.
                if view != (view := circle_view(roster, member, time.time()).model_dump_json()):
                    texts.append(view)
            if news != (news := circle.news):
                texts.append(news)
            for text in texts:
                await self._send(text)
