"""An event loop for Windows that keeps listening.

asyncio's Proactor loop closes the listening socket when a client hangs up before it is accepted (python/cpython#93821).
Its other loop has no such fault, but fails beyond 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

Accepted = TypeVar("Accepted")

RETRY_SECONDS = 0.01


async def accept_patiently(accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
