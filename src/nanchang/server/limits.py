"""Limits of size and rate, each well above what a big family behind one address needs. They hold per process."""

import ipaddress
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache

from starlette.requests import HTTPConnection
from throttled import MemoryStore, Throttled, per_duration

from nanchang.app.base.policy import CHANGES
from nanchang.app.base.quota import Quota
from nanchang.app.base.refusals import LimitError

MESSAGE_BYTES = 4096
REQUEST_BYTES = 1024 * 1024
HEAD_BYTES = 32 * 1024
REQUEST_VALUES = 2000
"""In a body of JSON. The largest that is real, a deal's record, has under 1,000."""
REQUEST_SECONDS = 60
DAILY_BYTES = 100 * 10**6
CLIP_SECONDS = 2
CLIP_BYTES = 64 * 1024
CONNECTIONS_PER_ADDRESS = 100
CONNECTIONS_PER_PLAYER = 8
_REMEMBERED_KEYS = 20_000
# A dual-stack socket writes an IPv4 peer into the first, and a NAT64 gateway into the second.
_IPV4_INSIDE = (ipaddress.IPv6Network("::ffff:0:0/96"), ipaddress.IPv6Network("64:ff9b::/96"))


class Rate:
    """For each key: `burst` at once, and as many again every `seconds`."""

    def __init__(self, burst: int, seconds: float, zh: str, en: str) -> None:
        self._refusal = zh, en
        self._buckets = Throttled(
            # Its token bucket counts whole seconds, and drops the fraction of a refill at each spending.
            using="gcra",
            quota=per_duration(timedelta(seconds=seconds), burst),
            store=MemoryStore(options={"MAX_SIZE": _REMEMBERED_KEYS}),
        )

    def spend(self, key: str, amount: int = 1) -> None:
        if self._buckets.limit(f"<{key}>", amount).limited:
            raise LimitError(*self._refusal)

    def check(self, key: str) -> None:
        """Refuse if nothing is left to spend."""
        if self._buckets.peek(f"<{key}>").remaining < 1:
            raise LimitError(*self._refusal)


class Crowd:
    """How many are present at once under each key."""

    def __init__(self, most: int, zh: str, en: str) -> None:
        self._most, self._refusal = most, (zh, en)
        self._present: Counter[str] = Counter()

    @contextmanager
    def admit(self, key: str) -> Iterator[None]:
        if self._present[key] >= self._most:
            raise LimitError(*self._refusal)
        self._present[key] += 1
        try:
            yield
        finally:
            self._present[key] -= 1
            if not self._present[key]:
                del self._present[key]


class Limits:
    def __init__(self) -> None:
        self.of: Callable[[Quota], Rate] = cache(lambda quota: Rate(*quota))
        """The one rate of each quota that requests name."""
        self.requests = Rate(600, 30, "请求太频繁，请稍等", "too many requests; wait a moment")
        self.wrong_passwords = Rate(20, 900, "口令输错太多次，请过一会儿再试", "too many wrong passwords; try later")
        self.wrong_codes = Rate(
            30, 900, "房号输错太多次，请稍后再试或改用链接", "too many wrong codes; wait, or use the link"
        )
        self.changes = self.of(CHANGES)
        self.hints = Rate(300, 30, "提示要得太频繁，请稍等", "too many hints; wait a moment")
        self.voice_changes = Rate(300, 300, "录音改得太频繁，请稍等", "too many changes to voices; wait a moment")
        self.speech = Rate(300, 300, "语音发得太频繁，请稍等", "too many voice messages; wait a moment")
        self.storage = Rate(
            DAILY_BYTES,
            24 * 3600,
            "这个网络今天存得太多了，请稍后再试",
            "this address has stored its allowance for the day; try later",
        )
        self.sockets = Crowd(CONNECTIONS_PER_ADDRESS, "这个网络的连接太多了", "too many connections from this address")
        self.waiting_replays = Crowd(24, "同时打开的回放太多了，请稍等", "too many replays at once; wait a moment")
        self.guesses = Crowd(12, "同时查的房号太多了，请稍等", "too many codes at once; wait a moment")
        self.tabs = Crowd(
            CONNECTIONS_PER_PLAYER, "这一桌开的页面太多了，请关掉几个", "too many pages are open on this table"
        )


def address_of(connection: HTTPConnection) -> str:
    """The key for limits by address. One IPv6 household holds a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if address.version == 4 or any(address in network for network in _IPV4_INSIDE):
        return str(ipaddress.IPv4Address(address.packed[-4:]))
    return str(ipaddress.IPv6Network((address.packed, 64), strict=False))
