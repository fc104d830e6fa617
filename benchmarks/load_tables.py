"""The players of the load benchmark: real sockets, sensible moves, and the browser client's heartbeat."""

import asyncio
import json
import secrets
import time
from random import Random

import httpx
from websockets.asyncio.client import connect

from nanchang.bots.baselines import greedy
from nanchang.game.actions import Meld, parse_action
from nanchang.game.claims import Offer
from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.tiles import BY_NAME
from nanchang.game.view import SeatView

PING_AFTER_SECONDS = 4


def _tiles(names: list[str]) -> tuple[int, ...]:
    return tuple(BY_NAME[name] for name in names)


def choose(snapshot: dict) -> str:
    """The greedy bot's move. Random moves would seldom reach the waits and wins that cost the server most."""
    deal, hand, offer = snapshot["deal"], snapshot["you"]["hand"], snapshot["deal"]["offer"]
    view = SeatView(
        rules=DEFAULT_RULES,
        dealer=deal["dealer"],
        jing=BY_NAME[deal["jing"][0]],
        lower=BY_NAME[deal["lower"][0]],
        wall=deal["wall"],
        turn=deal["turn"],
        offer=offer and Offer(offer["seat"], BY_NAME[offer["tile"]], offer["by"]),
        melds=tuple(tuple(Meld(_tiles(meld)) for meld in seat["melds"]) for seat in deal["seats"]),
        discards=tuple(_tiles(seat["discards"]) for seat in deal["seats"]),
        plays=(),
        payments=(),
        seat=snapshot["you"]["seat"],
        tiles=_tiles(hand["tiles"] + ([hand["drawn"]] if hand["drawn"] else [])),
        drawn=BY_NAME.get(hand["drawn"]),
        legal=tuple(parse_action(option["action"]) for option in hand["options"]),
        win=None,
        barred=None,
        passed_worth=0,
    )
    return str(greedy(view))


class Seat:
    def __init__(self, news: asyncio.Event) -> None:
        self.secret, self.snapshot, self.position, self.reached = secrets.token_hex(16), None, (), 0.0
        self._news, self._reply, self._heard = news, None, time.monotonic()

    async def attend(self, url: str, headers: dict[str, str]) -> None:
        options = {"compression": None, "ping_interval": None, "proxy": None, "open_timeout": 60}
        async with connect(url, additional_headers=headers, **options) as self._socket, asyncio.TaskGroup() as tasks:
            await self._socket.send(json.dumps({"type": "hello", "secret": self.secret}))
            tasks.create_task(self._ping_when_quiet())
            while True:
                self._hear(json.loads(await self._socket.recv()))

    async def _ping_when_quiet(self) -> None:
        while True:
            if (wait := self._heard + PING_AFTER_SECONDS - time.monotonic()) <= 0:
                await self._socket.send('{"type":"ping"}')
                wait = PING_AFTER_SECONDS
            await asyncio.sleep(wait)

    def _hear(self, message: dict) -> None:
        self._heard = time.monotonic()
        if message["type"] == "snapshot":
            self.snapshot, deal = message, message["deal"]
            # How far the open play has come. It only ever rises.
            stage = (deal["plays"], not deal["offer"]) if deal else (1000, True)
            if (position := (message["room"]["serial"], *stage)) != self.position:
                self.position, self.reached = position, time.perf_counter()
            self._news.set()
        elif message["type"] in ("done", "refused"):
            self._reply.set_result((message, time.perf_counter(), self.position))

    async def ask(self, command: str, **fields: object) -> tuple[float, tuple]:
        """When the command was acknowledged, and how far play had come by then."""
        self._reply = asyncio.get_running_loop().create_future()
        await self._socket.send(json.dumps({"type": "ask", "id": 0, "command": {"type": command, **fields}}))
        reply, at, position = await self._reply
        if reply["type"] == "refused":
            raise RuntimeError(f"{command} was refused: {reply['text'][1]}")
        return at, position

    @property
    def has_move(self) -> bool:
        hand = self.snapshot["you"]["hand"]
        return bool(hand and hand["options"])


class Table:
    """Four people, or one and three master bots, who play match after match from an address of their own."""

    def __init__(self, number: int, *, bots: bool) -> None:
        self._news, self._random, self._bots = asyncio.Event(), Random(number), bots
        self._forwarded = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        self.seats = [Seat(self._news) for _ in range(1 if bots else 4)]
        self.id, self.acknowledged, self.latencies = "", [], []

    async def _until(self, condition) -> None:
        async with asyncio.timeout(60):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def run(self, http: httpx.AsyncClient, stop: asyncio.Event) -> None:
        wish = {"name": "东家", "bots": ["master"] * 3 if self._bots else None}
        headers = {"Authorization": f"Bearer {self.seats[0].secret}", "Connection": "close", **self._forwarded}
        self.id = (await http.post("/api/tables", json=wish, headers=headers)).raise_for_status().json()["id"]
        url = str(http.base_url.copy_with(scheme="ws", path=f"/api/tables/{self.id}/socket"))
        async with asyncio.TaskGroup() as tasks:
            sockets = [tasks.create_task(seat.attend(url, self._forwarded)) for seat in self.seats]
            await self._until(lambda: all(seat.snapshot for seat in self.seats))
            for seat, name in zip(self.seats[1:], ("南家", "西家", "北家"), strict=False):
                await seat.ask("sit", name=name)
            if not self._bots:
                await self._until(lambda: self.seats[0].snapshot["room"]["seats"][3]["name"] == "北家")
                await self.seats[0].ask("start")
            while not stop.is_set():
                await self._take_turn()
            for socket in sockets:
                socket.cancel()

    def _settled(self) -> bool:
        return self.seats[0].snapshot["room"]["phase"] in ("settled", "over")

    async def _take_turn(self) -> None:
        in_step = lambda: len({seat.position for seat in self.seats}) == 1  # noqa: E731
        await self._until(lambda: in_step() and (self._settled() or any(seat.has_move for seat in self.seats)))
        if self._settled():
            room = self.seats[0].snapshot["room"]
            for seat in self.seats:
                await seat.ask("ready", serial=room["serial"], phase=room["phase"])
            await self._until(lambda: not self._settled())
            return
        await asyncio.sleep(self._random.uniform(1, 3))
        # A bot's stronger claim may have taken the move away meanwhile.
        if seat := next((seat for seat in self.seats if seat.has_move), None):
            await self._move(seat)

    async def _move(self, seat: Seat) -> None:
        action, you, before = choose(seat.snapshot), seat.snapshot["you"], seat.position
        sent = time.perf_counter()
        seen, position = await seat.ask("act", decision=you["decision"], action=action)
        self.acknowledged.append((you["seat"], action))
        # An answer that leaves a claim pending is shown to its own seat only.
        if position != before:
            await self._until(lambda: all(each.position >= position for each in self.seats))
            seen = max(seen, *(each.reached for each in self.seats))
        self.latencies.append((sent, seen - sent))
