"""A killed server, a locked database and a full disk lose nothing."""

import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

import pytest

from nanchang.server.store.database import Database, parse_url
from tests.app.table.simulation import CONTESTED, stacked
from tests.quick_server import QuickServer
from tests.server.clients import dealer_of, gather
from tests.server.evening import Evening
from tests.server.store.storing import whole_log
from tests.server.stored import deal_to
from tests.serving import full_disk

KILLS = 50


@pytest.fixture
def server(tmp_path):
    with QuickServer(tmp_path / "games.db") as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def store(server):
    with closing(Database(parse_url(server.database))) as database:
        yield database


def test_fifty_kills_lose_no_acknowledged_action_and_repeat_none(server, family):
    random = Random(50)
    with Evening([family(size, server) for size in (4, 4, 3)], [server], deals=1) as evening:
        for _ in range(KILLS):
            evening.await_a_move()
            time.sleep(random.uniform(0, 0.3))
            server.kill()
            server.start()
        evening.finish()
    # Opened only now, so that every start above had to recover the file by itself.
    with closing(Database(parse_url(server.database))) as database:
        evening.check(database)


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("fault", [locked_database, full_disk])
def test_a_failed_write_is_told_to_the_player_and_changes_nothing(server, store, family, fault):
    tabs = gather(family(server=server), clock=None)
    dealer = dealer_of(tabs)
    log, views = whole_log(store, dealer.table), [tab.catch_up().view for tab in tabs]
    move = {"decision": dealer.you["decision"], "action": dealer.options[0]}
    with fault(server):
        assert dealer.refusal("act", **move).startswith("not_saved")
        assert [tab.catch_up().view for tab in tabs] == views
        assert whole_log(store, dealer.table) == log
    dealer.do("act", **move)
    assert len(whole_log(store, dealer.table)) == len(log) + 1


def test_pings_are_answered_while_a_command_waits_for_the_database(server, family):
    (tab,) = gather(family(1, server), start=False)
    with locked_database(server):
        tab.send({"type": "ask", "id": 7, "command": {"type": "rename", "name": "慢"}})
        tab.send({"type": "ping"})
        assert tab.next("pong", "done", "refused")["type"] == "pong"


def test_on_a_full_disk_a_table_says_so_and_later_plays_on_by_itself(server, store, person):
    alone = person(server=server)
    table = deal_to(store, [alone], replace(stacked(*CONTESTED), dealer=1))
    with full_disk(server):
        tab = alone.join(table)
        tab.until(lambda: tab.room["cannot_save"])
        assert not tab.view["deal"]["plays"]
        assert tab.refusal("say", name="", text="喂").startswith("not_saved")
        response = alone.http.post("/api/tables", json={"name": "a"})
        assert response.status_code == 503 and "could not be saved" in response.json()["error"][1]
    tab.until(lambda: tab.view["deal"]["plays"])
    assert not tab.room["cannot_save"]
