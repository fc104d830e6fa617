"""What only the server's driver meets, on a real store and with no server round it."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, closing

import pytest

from nanchang.app.base.ids import new_id
from nanchang.app.table.hosting.effects import Show
from nanchang.game.actions import WIN
from nanchang.server import hub, thinking
from nanchang.server.hub import Hub
from nanchang.server.store import presence
from nanchang.server.store.database import Database, parse_url
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked
from tests.server.store.storing import keep, whole_log, write


class Guest:
    """A connection with no socket."""

    def __init__(self, player):
        self.id, self.player, self._heard = new_id(), player, asyncio.Queue()

    def send(self, effect):
        self._heard.put_nowait(effect)

    def vet(self, stored, wish):
        return wish

    async def until(self, condition):
        while not condition():
            await self._heard.get()

    async def ask(self, command, **fields):
        self.table.receive(self, json.dumps({"type": "ask", "id": 1, "command": {"type": command, **fields}}))
        while isinstance(effect := await self._heard.get(), Show):
            pass
        return effect.message


@asynccontextmanager
async def visiting(hub, table_id, player):
    guest = Guest(player)
    async with asyncio.timeout(60), hub.visit(table_id, guest) as guest.table:
        await guest.until(lambda: player in guest.table.host.audience.here)
        yield guest


@pytest.fixture
def sqlite(tmp_path):
    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database:
        yield database


def contested(database, *people, **settings):
    return keep(database, Table(*people, now=time.time(), pace="fast", **settings).start(stacked(*CONTESTED)).log)


def test_a_killed_servers_players_are_not_taken_to_be_present(sqlite):
    write(sqlite, presence.publish, "killed", {"a table": frozenset(FOUR)}, time.time())

    async def start():
        async with Hub(sqlite).running():
            assert not await sqlite.read(presence.read_others, "", time.time())

    asyncio.run(start())


def test_of_two_processes_that_append_at_once_the_loser_reads_on_and_decides_again(database):
    table_id, hubs = contested(database, *FOUR, clock=None), (Hub(database), Hub(database))

    async def race():
        async with visiting(hubs[0], table_id, "ann") as one, visiting(hubs[1], table_id, "ann") as two:
            await one.ask("act", decision=1000, action="discard 5m")
            assert (await two.ask("act", decision=1000, action="discard C")).kind == "stale"
            await one.ask("rename", name="Ann")
            await two.ask("pace", pace="slow")
            room = two.table.stored.state.room
            assert (room.seats[0].name, room.settings.pace) == ("Ann", "slow")
        assert not any(each.awake for each in hubs)

    asyncio.run(race())
    assert [move.action for entry in whole_log(database, table_id) for move in entry.moves] == ["discard 5m"]


def test_a_bot_that_thinks_too_long_stalls_no_table(sqlite, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "_move", lambda *_: asyncio.Event().wait())
    monkeypatch.setattr(thinking, "LONGEST_THOUGHT", 0.01)

    async def visit():
        async with visiting(Hub(sqlite), contested(sqlite, "ann"), "ann") as ann:
            await ann.ask("act", decision=1000, action="discard 5m")
            await ann.until(lambda: (3, WIN) in ann.table.stored.state.deal.actions)

    asyncio.run(visit())
    assert "bot greedy failed with TimeoutError" in caplog.text


def test_a_table_that_waits_for_people_notices_that_the_systems_clock_is_set_back(sqlite, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.05)
    real, running = time.time, Hub(sqlite)

    async def visit():
        async with running.running(), visiting(running, contested(sqlite, *FOUR, clock=None), "ann") as ann:
            monkeypatch.setattr(time, "time", lambda: real() - 3600)
            await ann.until(lambda: ann.table.stored.state.since <= time.time())

    asyncio.run(visit())
