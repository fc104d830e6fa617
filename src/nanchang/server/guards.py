"""What every request passes first: its size, rate and version, and the headers that keep pages to themselves."""

import asyncio
import re
from itertools import chain

from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nanchang.app.base.refusals import RequestError, as_refusal
from nanchang.app.call import all_requests
from nanchang.game.errors import InputError, NanchangError
from nanchang.game.text import Text
from nanchang.server.limits import HEAD_BYTES, REQUEST_BYTES, REQUEST_SECONDS, REQUEST_VALUES, Limits, address_of
from nanchang.server.versions import VERSION_HEADER, check_version

_PLAIN_HOST = re.compile(r"[\w.-]+(:\d+)?", re.ASCII)
_MOST_BYTES = Text(*[f"{REQUEST_BYTES // 1024} KB"] * 2)
_MOST_IN_HEAD = Text(f"{HEAD_BYTES // 1024} KB 的网址和请求头", f"{HEAD_BYTES // 1024} KB of address and headers")
_MANY_VALUES = [re.escape(each.path) for each in all_requests().values() if each.policy.many_values]
_FILE_ROUTES = re.compile(f"/api({'|'.join(_MANY_VALUES)}|/voice/[^/]+|/tables/[^/]+/speech)")
"""Sound holds no values."""


class TooLargeError(RequestError):
    status = 413

    def __init__(self, most: Text = _MOST_BYTES) -> None:
        super().__init__(f"内容太大，最多 {most.zh}", f"the request is too large: {most.en} at most")


def refusal(error: NanchangError, status: int | None = None) -> JSONResponse:
    return JSONResponse({"error": error.text}, status or as_refusal(error).status)


def _security_headers(host: str) -> dict[str, str]:
    # Older Safari does not count a WebSocket to the page's own host as 'self'.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    policy = (
        "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; "
        "font-src 'self'; img-src 'self' data:; manifest-src 'self'; "
        f"connect-src 'self'{sockets}; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    )
    return {"content-security-policy": policy, "x-content-type-options": "nosniff", "referrer-policy": "no-referrer"}


class Guards:
    def __init__(self, app: ASGIApp, limits: Limits, version: str) -> None:
        self._app, self._limits, self._version = app, limits, version

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_security_headers(connection.headers.get("host", "")))
                headers[VERSION_HEADER] = self._version
                # A pad's follower polls one address, and a kept answer would freeze the scores.
                headers.setdefault("cache-control", "no-store")
            await send(message)

        try:
            self._limits.requests.spend(address_of(connection))
            if sum(map(len, [scope["raw_path"], scope["query_string"], *chain(*scope["headers"])])) > HEAD_BYTES:
                raise TooLargeError(_MOST_IN_HEAD)
            if int(connection.headers.get("content-length", 0)) > REQUEST_BYTES:
                raise TooLargeError
            unread = [await _read_whole(receive)]
            check_version(connection, self._version)
            if not _FILE_ROUTES.fullmatch(scope["path"]):
                _count_values(unread[0].get("body", b""))
        except NanchangError as error:
            await refusal(error)(scope, receive, send_guarded)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_guarded)


def _count_values(body: bytes) -> None:
    """Each value costs far more to decode, check and complain about than its bytes cost to read."""
    if sum(map(body.count, b",[{")) > REQUEST_VALUES:
        raise TooLargeError(Text(f"{REQUEST_VALUES} 项", f"{REQUEST_VALUES} values"))


async def _read_whole(receive: Receive) -> Message:
    body = bytearray()
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > REQUEST_BYTES:
                    raise TooLargeError
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise InputError("上传太慢，请再试一次", "the request took too long to arrive; please try again") from None
    return message
