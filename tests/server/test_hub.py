"""What a server does unasked. SQLite sends no notification, so only polling finds another process's changes."""

import time
from contextlib import closing

from nanchang.app.table.chat import ChatLine
from nanchang.server.store import chat, presence
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.directory import LOBBY_SECONDS
from tests.app.table.simulation import Table
from tests.quick_server import QuickServer
from tests.server.circles import Circle
from tests.server.clients import eventually
from tests.server.store.storing import keep, kept_log, write


def test_a_table_finds_a_change_of_which_it_was_not_notified(person, shared_store):
    host = person()
    tab = host.join(host.open_table())
    write(shared_store, chat.add_line, tab.table, ChatLine(seat=None, name="Ben", text="我来了"))
    tab.until(lambda: tab.chat)
    assert [line["text"] for line in tab.chat] == ["我来了"]


def test_a_circle_finds_a_change_of_which_it_was_not_notified(person):
    circle = Circle(person())
    page = circle.page()
    with circle.stored() as roster:
        roster.charter.name = "李家"
    assert page.next("circle")["charter"]["name"] == "李家"


def test_a_server_sweeps_old_lobbies_away_and_gives_up_its_lease_when_it_stops(tmp_path, person):
    with closing(Database(parse_url(str(tmp_path / "games.db")))) as database:
        abandoned = keep(database, Table("ann", now=time.time() - 2 * LOBBY_SECONDS).log)
        with QuickServer(tmp_path / "games.db") as server:
            eventually(lambda: not kept_log(database, abandoned))
            host = person(server=server)
            host.join(host.open_table())
            eventually(lambda: write(database, presence.read_others, "", time.time()))
            server.process.terminate()
            assert server.process.wait(60) == 0
        assert not write(database, presence.read_others, "", time.time())
