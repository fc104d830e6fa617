"""Live tables on a real store, with no server round them."""

import asyncio
import time
from contextlib import closing
from dataclasses import replace

import pytest

from nanchang.app.base.refusals import StaleError
from nanchang.app.table import commands
from nanchang.bots.novice import OVERLOOKED
from nanchang.game.actions import WIN, Action
from nanchang.server import thinking
from nanchang.server.hub import Hub
from nanchang.server.store import presence
from nanchang.server.store.database import Database, parse_url
from tests.app.table.claiming import CHANCES, chance_to_pung, share_punged
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked
from tests.server.store.storing import keep, whole_log, write


class Ear:
    def __init__(self, player):
        self.player = player

    def changed(self):
        pass


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def overdue(**settings):
    """A table at which the dealer's time ran out long ago."""
    return Table(*FOUR, now=time.time() - 3600, **settings).start(stacked(*CONTESTED))


def test_a_table_sleeps_with_only_watchers_and_wakes_with_a_full_clock(database):
    stored = overdue()
    table_id, hub = keep(database, stored.log), Hub(database)

    async def visit():
        async with hub.visit(table_id, Ear("a watcher")) as table:
            await asyncio.sleep(0.2)
            assert table.head == len(stored.log)
            async with hub.visit(table_id, Ear("bo")):
                await asyncio.sleep(0.2)
                assert not table.state.deal.actions and time.time() - table.state.since < 10
        await until(lambda: not hub.awake and asyncio.all_tasks() == {asyncio.current_task()})

    asyncio.run(visit())


def test_coming_back_does_not_reset_a_clock_that_others_are_watching(database):
    table_id, hub = keep(database, overdue().log), Hub(database)

    async def visit():
        async with hub.visit(table_id, Ear("bo")) as table:
            since = table.state.since
            async with hub.visit(table_id, Ear("ann")):
                assert table.state.since == since

    asyncio.run(visit())


def test_a_killed_servers_players_are_not_taken_to_be_present(tmp_path):
    async def visit(database):
        table_id, hub = keep(database, overdue().log), Hub(database)
        write(database, presence.publish, "killed", {table_id: frozenset(FOUR)}, time.time())
        async with hub.running(), hub.visit(table_id, Ear("bo")) as table:
            await asyncio.sleep(0.2)
            assert table.online == {"bo"}

    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database:
        asyncio.run(visit(database))


def test_of_two_processes_that_append_at_once_the_loser_reads_on_and_decides_again(database):
    table_id = keep(database, overdue(clock=None).log)

    async def race():
        async with Hub(database).visit(table_id, Ear("ann")) as one, Hub(database).visit(table_id, Ear("ann")) as two:
            await one.obey("ann", commands.Act(type="act", decision=1000, action="discard 5m"))
            with pytest.raises(StaleError):
                await two.obey("ann", commands.Act(type="act", decision=1000, action="discard C"))
            await one.obey("bo", commands.Rename(type="rename", name="Bo"))
            await two.obey("cy", commands.Rename(type="rename", name="Cy"))
            assert [seat.name for seat in two.state.room.seats] == ["ann", "Bo", "Cy", "di"]

    asyncio.run(race())
    assert [move.action for entry in whole_log(database, table_id) for move in entry.moves] == ["discard 5m"]


def test_a_novice_claims_as_often_as_it_is_meant_to_when_a_change_interrupts_its_wait(tmp_path):
    async def answered(hub, database, number):
        stored = chance_to_pung(number, time.time())
        table_id = keep(database, stored.log)
        async with hub.visit(table_id, Ear("ann")) as table:
            await asyncio.sleep(0.1)
            await table.obey("ann", commands.Rename(type="rename", name="Ann"))
            await until(lambda: len(table.state.deal.actions) > 1)
        return [entry for entry in whole_log(database, table_id) if entry.moves][1]

    async def visit(database):
        hub, answers = Hub(database), []
        for first in range(0, CHANCES, 30):
            answers += await asyncio.gather(*(answered(hub, database, first + each) for each in range(30)))
        return answers

    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database:
        assert share_punged(asyncio.run(visit(database))) == pytest.approx(1 - OVERLOOKED, abs=0.1)


def raises(view):
    raise RuntimeError(f"I hold {view.tiles}")


@pytest.mark.parametrize("broken", [raises, lambda _: Action("kong", (33,)), lambda _: time.sleep(0.5)])
def test_a_broken_bot_stalls_no_table_and_throws_no_win_away(tmp_path, monkeypatch, caplog, broken):
    monkeypatch.setattr("nanchang.app.table.bot_moves.make_bot", lambda *_: broken)
    monkeypatch.setattr(thinking, "LONGEST_THOUGHT", 0.1)
    stored = Table("ann", now=time.time(), pace="fast").start(stacked(*CONTESTED))

    async def visit(database):
        async with Hub(database).visit(keep(database, stored.log), Ear("ann")) as table:
            await table.obey("ann", commands.Act(type="act", decision=1000, action="discard 5m"))
            await until(lambda: table.state.deal.finished)
            assert (3, WIN) in table.state.deal.actions

    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database:
        asyncio.run(visit(database))
    assert "bot greedy failed" in caplog.text and "I hold" not in caplog.text


def test_a_table_plays_on_when_the_systems_clock_is_set_back(tmp_path, monkeypatch):
    real = time.time

    async def visit(database):
        hub, stored = Hub(database), Table("ann", "bo", now=real(), clock=None).start(stacked(*CONTESTED))
        # As if it had been set back while the server was stopped.
        ahead = Table("ann", now=real() + 3600, pace="fast").start(replace(stacked(*CONTESTED), dealer=1))
        async with hub.running(), hub.visit(keep(database, ahead.log), Ear("ann")) as table:
            await until(lambda: table.state.deal.actions)
            async with hub.visit(keep(database, stored.log), Ear("ann")) as waiting:
                await asyncio.sleep(0.1)
                monkeypatch.setattr(time, "time", lambda: real() - 3600)
                await until(lambda: waiting.state.since <= time.time())

    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database:
        asyncio.run(visit(database))
