"""Several processes on one PostgreSQL."""

from contextlib import closing, contextmanager
from random import Random

import psutil
import pytest
from sqlalchemy import text

from nanchang.server.store.database import Database, parse_url
from tests.app.table.simulation import CONTESTED, stacked
from tests.postgres import Postgres
from tests.quick_server import QuickServer
from tests.server.circles import Circle, KnockEar
from tests.server.clients import eventually, gather, play
from tests.server.evening import Evening
from tests.server.scraping import scrape
from tests.server.store.storing import kept_log, whole_log
from tests.server.stored import backdate, deal_to
from tests.server.test_speech import CLIP, fetch, speak
from tests.serving import Server, free_port


@pytest.fixture(scope="module")
def own_postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def servers(own_postgres):
    url = own_postgres.new_database()
    with QuickServer(url) as one, QuickServer(url) as other:
        yield [one, other]
        output = one.output() + other.output()
        assert "Traceback" not in output and own_postgres.password not in output, output


@pytest.fixture
def store(servers):
    with closing(Database(parse_url(servers[0].database))) as database:
        yield database


def test_a_voice_message_is_uploaded_said_and_heard_through_different_processes(servers, person):
    people = [person(name, server) for name, server in zip(("阿婆", "Ben"), servers, strict=True)]
    ann, ben = gather(people, servers=servers[::-1], start=False)
    clip_id = speak(ann)
    ben.until(lambda: ben.chat)
    assert ben.chat[0]["speech"] == {"id": clip_id, "seconds": 2}
    assert fetch(ben.person, ben.table, clip_id).content == CLIP


def test_four_friends_on_four_processes_share_a_table(servers, family):
    with QuickServer(servers[0].database) as third, QuickServer(servers[0].database) as fourth:
        tabs = gather(family(server=third), servers=[*servers, third, fourth], deals=1)
        tabs[1].do("say", name="", text="听得见吗")
        for tab in tabs:
            tab.until(lambda tab=tab: tab.chat and all(seat["online"] for seat in tab.room["seats"]))
        play(tabs, Random(4))
        assert all(tab.view["settlement"] == tabs[0].view["settlement"] for tab in tabs)
        tabs[3].socket.close()
        tabs[0].until(lambda: not tabs[0].room["seats"][3]["online"])


@pytest.fixture
def never_polling(servers):
    """A server that can learn of the others' changes only by notification."""
    with QuickServer(servers[0].database, patches={"server.hub.POLL_SECONDS": 3600}) as server:
        yield server


def sessions(store, condition):
    with store.engine.connect() as connection:
        here = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        return connection.scalar(text(f"{here} AND {condition}"))


def check_notification(store, people, speaking, hearing):
    eventually(lambda: sessions(store, "query = 'LISTEN nanchang'") == 3)
    # With no polling, nothing else finds out which of its connections have died.
    eventually(lambda: people[1].http.get(f"{hearing.url}/healthz").is_success)
    host = people[0].sit(people[0].open_table(), speaking)
    friend = people[1].join(host.table, hearing)
    host.do("rename", name="外婆")
    friend.until(lambda: friend.room["seats"][0]["name"] == "外婆")
    host.do("say", name="", text="听得见吗")
    friend.until(lambda: friend.chat)


def test_a_change_reaches_the_other_server_by_notification(servers, never_polling, store, family):
    check_notification(store, family(2, servers[0]), servers[0], never_polling)


@contextmanager
def frozen(servers):
    processes = [psutil.Process(server.process.pid) for server in servers]
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def test_a_clock_that_both_servers_watch_moves_once(servers, store, family):
    people = family(server=servers[0])
    table = deal_to(store, people, stacked(*CONTESTED), clock=40)
    tabs = [each.join(table, server) for each, server in zip(people, servers * 2, strict=True)]
    with store.engine.begin() as rival:
        with frozen(servers):
            backdate(store, table, 41)
            rival.execute(text("SELECT id FROM tables WHERE id = :id FOR UPDATE"), {"id": table})
        # Both have decided on the timeout, and neither has stored it.
        eventually(lambda: sessions(store, "wait_event_type = 'Lock'") == 2)
    for tab in tabs:
        # A server answers this only after it has won or lost the race.
        tab.do("rename", name=f"{tab.person.name}2")
    entries = whole_log(store, table)
    assert [move.seat for entry in entries for move in entry.moves] == [0]
    assert entries[-1].room.seats[0].timeouts == 1


def test_when_one_server_is_killed_its_players_carry_on_through_the_other(servers, store, family):
    with Evening([family(size, servers[0]) for size in (4, 3)], servers, deals=1) as evening:
        evening.await_moves_at_every_table()
        assert {player.server for player in evening.players} == set(servers)
        servers[0].kill()
        try:
            evening.await_moves_at_every_table()
            evening.finish()
        finally:
            servers[0].start()
    evening.check(store)


def test_when_postgresql_restarts_play_resumes_by_itself(own_postgres, servers, never_polling, family):
    groups = [family(size, servers[0]) for size in (4, 3)]
    with Evening(groups, servers, deals=1) as evening:
        evening.await_moves_at_every_table()
        own_postgres.crash()
        try:
            assert groups[0][0].http.get("/healthz").status_code == 503
            eventually(lambda: any(player.unsaved for player in evening.players))
        finally:
            own_postgres.start()
        evening.await_moves_at_every_table()
        assert groups[0][0].http.get("/healthz").status_code == 200
        evening.finish()
    with closing(Database(parse_url(servers[0].database))) as database:
        evening.check(database)
        check_notification(database, family(2, servers[0]), servers[0], never_polling)


def is_worker(process):
    try:
        return "spawn_main" in str(process.cmdline())
    except psutil.NoSuchProcess:
        return False


def workers_of(server):
    return list(filter(is_worker, psutil.Process(server.process.pid).children()))


def test_workers_share_a_port_are_replaced_when_they_die_and_sum_their_metrics(own_postgres, family):
    metrics = free_port()
    with Server(own_postgres.new_database(), "--workers", "2", "--metrics", str(metrics)) as server:
        with Evening([family(server=server)], [server], deals=1) as evening:
            evening.await_moves_at_every_table()
            first = workers_of(server)
            assert len(first) == 2
            max(first, key=lambda worker: len(worker.net_connections())).kill()
            evening.await_moves_at_every_table()
            eventually(lambda: len(set(workers_of(server)) - set(first)) == 1)
            eventually(lambda: scrape(metrics)["nanchang_sockets"] == 4)
            evening.finish()
        with closing(Database(parse_url(server.database))) as database:
            evening.check(database)
            entries = max(kept_log(database, evening.players[0].table))
        # Opening a table is no append, and the killed worker may not have counted its last.
        assert entries - 3 <= scrape(metrics)["nanchang_entries_total"] <= entries
        workers = workers_of(server)
        server.process.terminate()
        assert server.process.wait(60) == 0 and not any(worker.is_running() for worker in workers)


def test_workers_do_not_outlive_a_killed_parent(own_postgres):
    with Server(own_postgres.new_database(), "--workers", "2") as server:
        workers = workers_of(server)
        assert len(workers) == 2
    eventually(lambda: not any(map(is_worker, workers)))


def test_a_circles_page_stays_live_across_processes(servers, family):
    granny, ben = family(2, servers[0])
    circle = Circle(granny, ben)
    hers, his = circle.page(granny, servers[0]), circle.page(ben, servers[1])
    for page in (hers, his):
        page.until(lambda page=page: page.news["online"] == [1, 2])
    tally = his.news["tally"]
    points = circle.play([granny, ben], servers)
    his.until(lambda: his.news["tally"] > tally and [each["phase"] for each in his.news["tables"]] == ["over"])
    assert circle.points() == points

    ear, table = KnockEar(ben, servers[1]), circle.ask(granny, "open_circle_table")["id"]
    granny.join(table, servers[0]).do("call_people")
    ear.until(lambda: ear.knocks)
    seat = ben.sit(table, servers[1])
    ear.until(lambda: not ear.knocks)
    circle.ask(granny, "remove_member", member=2)
    assert [tab.next("refused")["kind"] for tab in (his, seat)] == ["expelled"] * 2
    hers.until(lambda: hers.news["online"] == [1])
