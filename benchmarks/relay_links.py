"""The links between phones and a relay: a proxy on loopback that delays and narrows what passes, and counts it."""

import asyncio
import math
import threading
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from websockets.frames import DATA_OPCODES
from websockets.http11 import Request
from websockets.server import ServerProtocol

PUBLISH = 3
"""MQTT's number for that kind of packet."""
LARGEST_POST_BYTES = 4096
"""In play, only a clip's pieces are larger."""
SOCKET_HEAD_BYTES = 8


@dataclass
class Traffic:
    """One phone's, over all its connections. Bytes are those of TCP's payload."""

    sent: int = 0
    sent_in_pieces: int = 0
    received: int = 0
    published_at: list[float] = field(default_factory=list)

    @property
    def busiest_second(self) -> int:
        times = self.published_at
        return max((bisect_left(times, each + 1) - index for index, each in enumerate(times)), default=0)


def first_packet_size(stream: bytes) -> int | None:
    """None until all of it is there. An MQTT packet gives its length from its second byte on, seven bits at a time."""
    length = 0
    for place, byte in enumerate(stream[1:5]):
        length |= (byte & 127) << 7 * place
        if byte < 128:
            return size if (size := 2 + place + length) <= len(stream) else None
    return None


class Meter:
    """Reads along on one connection, whose user agent says whose it is."""

    def __init__(self, phones: dict[str, Traffic]) -> None:
        self._phones, self._traffic = phones, Traffic()
        self._socket, self._stream = ServerProtocol(), b""

    def count_sent(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Request):
                early, self._traffic = self._traffic.sent, self._phones[event.headers["User-Agent"]]
                self._traffic.sent += early
            elif event.opcode in DATA_OPCODES:
                self._stream += event.data
        self._traffic.sent += len(data)
        while size := first_packet_size(self._stream):
            if self._stream[0] >> 4 == PUBLISH:
                self._traffic.published_at.append(time.monotonic())
                self._traffic.sent_in_pieces += size + SOCKET_HEAD_BYTES if size > LARGEST_POST_BYTES else 0
            self._stream = self._stream[size:]

    def count_received(self, data: bytes) -> None:
        self._traffic.received += len(data)


class SlowLinks:
    """Stands before the relay on that port. asyncio turns off Nagle's algorithm, so it adds no delay of its own."""

    def __init__(self, relay_port: int, round_trip_ms: float, kilobits: float = math.inf) -> None:
        self.phones: dict[str, Traffic] = defaultdict(Traffic)
        """By user agent."""
        self._relay_port, self._delay = relay_port, round_trip_ms / 2000
        self._bytes_a_second = 125 * kilobits
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    @property
    def moved(self) -> int:
        """The bytes so far, both ways on every link."""
        return sum(each.sent + each.received for each in list(self.phones.values()))

    async def _serve(self) -> None:
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._link, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._listening.set()
        await self._stopped.wait()
        server.close()

    async def _link(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        from_relay, to_relay = await asyncio.open_connection("127.0.0.1", self._relay_port)
        meter = Meter(self.phones)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(from_phone, to_relay, meter.count_sent),
                self._carry(from_relay, to_phone, meter.count_received),
            )

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, count: Callable[[bytes], None]
    ) -> None:
        free_at = 0.0
        with suppress(ConnectionError):
            while data := await source.read(1 << 16):
                free_at = max(free_at, self._loop.time()) + len(data) / self._bytes_a_second
                self._loop.call_at(free_at + self._delay, lambda data=data: sink.is_closing() or sink.write(data))
                count(data)
        self._loop.call_at(max(free_at, self._loop.time()) + self._delay, sink.close)
