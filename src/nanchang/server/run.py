"""Listening on a port, and serving until stopped."""

import errno
import socket
from collections.abc import Callable
from dataclasses import replace

import uvicorn

from nanchang.game.errors import NanchangError
from nanchang.server.app import create_app
from nanchang.server.limits import MESSAGE_BYTES
from nanchang.server.site import Options

PING_SECONDS = 10
DRAIN_SECONDS = 5
_WINDOWS_ADDRESS_IN_USE = 10048


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, _WINDOWS_ADDRESS_IN_USE):
            raise NanchangError(
                f"端口 {port} 已被占用，请用 --port 换一个", f"port {port} is in use; choose another with --port"
            ) from None
        raise NanchangError(
            f"无法在 {host}:{port} 上监听：{error}", f"cannot listen on {host}:{port}: {error}"
        ) from None


def serve(options: Options, on_ready: Callable[[Options], None]) -> None:
    """`on_ready` is told the options with the port that was really bound."""
    with _listen(options.host, options.port) as listener:
        options = replace(options, port=listener.getsockname()[1])
        config = uvicorn.Config(
            create_app(options),
            ws="websockets-sansio",
            ws_max_size=MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            proxy_headers=bool(options.proxies),
            forwarded_allow_ips=list(options.proxies),
            # Addresses hold table links, which are secrets.
            access_log=False,
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=DRAIN_SECONDS,
        )
        on_ready(options)
        uvicorn.Server(config).run([listener])
