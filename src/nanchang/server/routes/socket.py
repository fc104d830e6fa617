"""Admitting a WebSocket to a table, to a circle, or to a person's knocks."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from nanchang.app.base.ids import check_id
from nanchang.app.table.messages.socket import Hello, Welcome
from nanchang.app.table.replies import parse_message, refusal_of
from nanchang.game.errors import InputError, NanchangError
from nanchang.server.allowance import VISIT_BYTES
from nanchang.server.circle_connection import CircleConnection
from nanchang.server.connection import Connection, counted, receive
from nanchang.server.identity import player_of
from nanchang.server.knock_connection import KnockConnection
from nanchang.server.limits import address_of
from nanchang.server.services import Services, services_of
from nanchang.server.versions import check_version

HELLO_SECONDS = 10
FAREWELL_SECONDS = 2

router = APIRouter()


def _from_own_page(socket: WebSocket, services: Services) -> bool:
    """Browsers always name the page's origin; other programs need not."""
    origin = socket.headers.get("origin")
    if origin is None or origin == services.options.public_url:
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    return False


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await _admit(socket, table_id, partial(_attend_table, table_id))


@router.websocket("/api/circles/{circle_id}/socket")
async def circle_socket(socket: WebSocket, circle_id: str) -> None:
    await _admit(socket, circle_id, partial(_attend_circle, circle_id))


@router.websocket("/api/knocks/socket")
async def knock_socket(socket: WebSocket) -> None:
    await _admit(socket, None, _attend_knocks)


async def _admit(socket: WebSocket, place: str | None, attend: Callable[[WebSocket, str], Awaitable[None]]) -> None:
    services = services_of(socket)
    if not _from_own_page(socket, services):
        await socket.close()
        return

    async def attend_in_a_tab(player: str) -> None:
        with services.limits.tabs.admit(f"{place} {player}"):
            await attend(socket, player)

    # Starlette raises RuntimeError on sending to a socket that has just closed.
    with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
        await socket.accept()
        farewell = None
        try:
            services.limits.requests.spend(address_of(socket))
            services.limits.storage.spend(address_of(socket), VISIT_BYTES)
            with services.limits.sockets.admit(address_of(socket)):
                if place is not None:
                    check_id(place)
                if key := await _greet(socket, services):
                    await services.hub.doorman.escort(key, attend_in_a_tab)
        except NanchangError as error:
            farewell = counted(refusal_of(error))
        async with asyncio.timeout(FAREWELL_SECONDS):
            if farewell:
                await socket.send_text(farewell)
            await socket.close()


async def _greet(socket: WebSocket, services: Services) -> str | None:
    """The browser's key, unless it has gone already."""
    async with asyncio.timeout(HELLO_SECONDS):
        if (data := await receive(socket)) is None:
            return None
    hello = parse_message(data)
    if not isinstance(hello, Hello):
        raise InputError("第一条消息应是 hello", "the first message must be a hello")
    key = player_of(hello.secret)
    await socket.send_text(Welcome(version=services.client.version, now=time.time()).model_dump_json())
    check_version(socket, services.client.version)
    return key


async def _attend_circle(circle_id: str, socket: WebSocket, player: str) -> None:
    connection = CircleConnection(socket, player)
    async with services_of(socket).hub.circles.visit(circle_id, connection) as circle:
        await connection.serve(circle)


async def _attend_knocks(socket: WebSocket, player: str) -> None:
    connection = KnockConnection(socket, player)
    async with services_of(socket).hub.circles.await_knocks(connection) as circles:
        await connection.serve(circles)


async def _attend_table(table_id: str, socket: WebSocket, player: str) -> None:
    services = services_of(socket)
    connection = Connection(socket, player, services.limits)
    async with services.hub.visit(table_id, connection) as table:
        await connection.serve(table.receive)
