import socket
import time
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from nanchang.app.call import all_requests
from nanchang.app.table.hosting.audience import MOST_WATCHING
from nanchang.server import limits
from tests.quick_server import QuickServer
from tests.server.clients import eventually, gather, new_address, play
from tests.serving import Server


def allowed(attempt, most):
    """How many attempts pass before one is refused with 429."""
    return next(count for count in range(most) if attempt().status_code == 429)


def wrong_code(visitor, **options):
    # A lobby could have this code by chance, so one that was found is guessed past.
    response = visitor.http.post("/api/codes", json={"code": "000000"}, **options)
    return visitor.http.post("/api/codes", json={"code": "000001"}, **options) if response.is_success else response


def test_an_oversized_message_closes_its_own_socket_only(family):
    host, friend = gather(family(2), start=False)
    friend.socket.send("x" * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        friend.next("nothing")
    host.do("start")


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_request_is_refused(person, chunked):
    body = b" " * (limits.REQUEST_BYTES + 1)
    response = person().http.post("/api/tables", content=iter([body]) if chunked else body)
    assert response.status_code == 413 and "1024 KB" in response.json()["error"][1]


def test_oversized_headers_are_refused(person):
    response = person().http.put("/api/identity", json={}, headers={"Cookie": "a=b;" * limits.HEAD_BYTES})
    assert response.status_code == 413 and "headers" in response.json()["error"][1]


def test_a_name_is_limited_in_length(person):
    response = person().http.post("/api/tables", json={"name": "长" * 25})
    assert response.status_code == 400 and "24 characters" in response.json()["error"][1]
    assert person("长" * 24).open_table()


def test_a_flood_of_messages_is_refused_and_then_cut_off(family):
    host, flooder = gather(family(2), start=False)
    with pytest.raises(ConnectionClosed):
        with suppress(ConnectionClosed):
            for _ in range(1000):
                flooder.send({"type": "ping"})
        flooder.next("nothing")
    kinds = [message.get("kind", message["type"]) for message in flooder.heard]
    assert 90 <= kinds.count("pong") < 300 and "limit" in kinds
    host.do("start")


@pytest.mark.parametrize(("command", "burst"), [("leave", 600), ("hint", 300)])
def test_changes_and_hints_are_limited_by_address_over_all_its_sockets(person, command, burst):
    table, visitor, replies = person().open_table(), person(), []
    while len(replies) < 5 * burst and not any(reply.get("kind") == "limit" for reply in replies):
        tab = visitor.join(table)
        replies += [tab.ask(command) for _ in range(90)]
        tab.socket.close()
    assert burst <= [reply.get("kind") for reply in replies].index("limit")


def test_requests_new_tables_and_wrong_codes_are_limited_by_address(person):
    reader, opener, guesser = person(), person(), person()
    assert allowed(lambda: reader.http.head("/icon.svg"), 5000) >= 600
    assert 120 <= allowed(lambda: opener.http.post("/api/tables", json={"name": "a"}), 200) < 125
    assert allowed(lambda: wrong_code(guesser), 40) in (30, 31)

    neighbour = person()
    code = {"code": neighbour.join(neighbour.open_table()).room["code"]}
    assert guesser.http.post("/api/codes", json=code).status_code == 429
    assert all(neighbour.http.post("/api/codes", json=code).is_success for _ in range(40))


def check_one_place_is_freed(leaving, knock, cause):
    """The next to knock is refused until one has left, and then only one more comes in."""

    def is_refused():
        reply = knock().next("snapshot", "refused")
        assert reply["type"] == "snapshot" or cause in reply["text"][1]
        return reply["type"] == "refused"

    assert is_refused()
    leaving.socket.close()
    eventually(lambda: not is_refused())
    assert is_refused()


def test_sockets_are_limited_by_player_by_table_and_by_address(person):
    host, address = person(), new_address()
    table = host.open_table()
    tabs = [host.join(table) for _ in range(limits.CONNECTIONS_PER_PLAYER)]
    check_one_place_is_freed(tabs[0], lambda: host.knock(table), "too many pages")

    table = host.open_table()
    watchers = [person(address=address).join(table) for _ in range(MOST_WATCHING)]
    check_one_place_is_freed(watchers[0], lambda: person(address=address).knock(table), "watching")
    assert host.join(table).you["seat"] == 0

    neighbour = person(address=address)
    for _ in range(limits.CONNECTIONS_PER_ADDRESS - MOST_WATCHING):
        last = neighbour.join(neighbour.open_table())
    check_one_place_is_freed(last, lambda: neighbour.knock(last.table), "this address")


def test_a_big_family_behind_one_address_meets_no_limit(person):
    address, tabs = new_address(), []
    for _ in range(5):
        people = [person(name, address=address) for name in "甲乙丙丁"]
        for each in people:
            assert all(each.http.get(path).is_success for path in ["/", "/icon.svg", "/api/tables"] * 4)
            assert wrong_code(each).status_code == 404
        tabs += gather(people, deals=1)
    play(tabs, Random(2))
    assert not any(message.get("kind") == "limit" for tab in tabs for message in tab.heard)


@pytest.mark.parametrize("arguments", [(), ("--proxy", "192.0.2.1")])
def test_forwarded_addresses_are_believed_only_from_a_named_proxy(tmp_path, person, arguments):
    with QuickServer(tmp_path / "games.db", *arguments) as server:
        guesser = person(server=server)
        assert allowed(lambda: wrong_code(guesser, headers={"X-Forwarded-For": new_address()}), 40) in (30, 31)


def test_an_address_that_a_client_put_before_the_proxys_is_ignored(person):
    guesser, real = person(), new_address()
    assert allowed(lambda: wrong_code(guesser, headers={"X-Forwarded-For": f"{new_address()}, {real}"}), 40) in (30, 31)


def test_one_ipv6_household_counts_as_one_address():
    def key(host):
        return limits.address_of(HTTPConnection({"type": "http", "client": (host, 1)}))

    assert key("2001:db8:0:1::1") == key("2001:db8:0:1:ffff::2") != key("2001:db8:0:2::1")
    assert key("::ffff:192.0.2.7") == key("192.0.2.7") != key("::ffff:192.0.2.8")
    assert key("64:ff9b::192.0.2.7") == key("192.0.2.7")
    assert key("fe80::1%eth0") == key("fe80::2%eth0")


def test_a_proxy_is_believed_by_a_server_that_listens_on_ipv6_too(tmp_path, person):
    with QuickServer(tmp_path / "games.db", "--host", "::", "--proxy", "127.0.0.1") as server:
        guesser = person(server=server)
        assert allowed(lambda: wrong_code(guesser), 40) in (30, 31)
        assert wrong_code(person(server=server)).status_code == 404


@pytest.fixture
def clock(monkeypatch):
    """It stands still but for a microsecond at each reading, and is moved on by hand."""
    clock = SimpleNamespace(now=1000.0)

    def read():
        clock.now += 1e-6
        return clock.now

    monkeypatch.setattr(time, "monotonic", read)
    monkeypatch.setattr(time, "time", read)
    return clock


def spent(rate, amount=1):
    with suppress(limits.LimitError):
        rate.spend("somebody", amount)
        return True
    return False


STATED_RATES = {
    "requests": (600, 30),
    "changes": (600, 300),
    "open_table": (120, 3600),
    "found_circle": (20, 3600),
    "wrong_passwords": (20, 900),
    "wrong_codes": (30, 900),
    "hints": (300, 30),
    "open_record_file": (30, 300),
    "stored_replay": (120, 120),
    "analyse_seat": (120, 240),
    "next_question": (120, 120),
    "play_again": (300, 60),
    "assess_deals": (1000, 600),
    "voice_changes": (300, 300),
    "storage": (100 * 10**6, 24 * 3600),
}


def rate_named(name):
    if asked := all_requests().get(name):
        return limits.Limits().of(asked.policy.quota)
    return getattr(limits.Limits(), name)


@pytest.mark.parametrize("name", STATED_RATES)
def test_each_rate_gives_its_burst_and_then_its_stated_rate_to_a_steady_client(name, clock):
    rate, (burst, seconds) = rate_named(name), STATED_RATES[name]
    amount = max(1, burst // 1000)
    times = burst // amount
    assert sum(spent(rate, amount) for _ in range(2 * times)) == times
    # Half as fast again as he may, so that no refill comes out whole.
    granted = 0
    for _ in range(3 * times):
        clock.now += seconds / times / 1.5
        granted += spent(rate, amount)
    assert granted == 2 * times
    clock.now += 10 * seconds
    assert sum(spent(rate, amount) for _ in range(2 * times)) == times


def test_a_client_just_under_the_rate_is_never_refused(clock):
    rate = limits.Rate(120, 240, "慢点", "slow down")
    for step in range(2000):
        clock.now += (1.3, 2.8)[step % 2]
        rate.check("somebody")
        assert spent(rate)


# Loopback would swallow megabytes, and the usual patience is 20 seconds.
IMPATIENT = """
import socket
from nanchang.cli import main
from nanchang.server import connection
from nanchang.server import run

def listen(*address, usual=run._listen):
    listener = usual(*address)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener

run._listen, connection.STALL_SECONDS = listen, 1
main()
"""


def test_a_client_that_stops_reading_stalls_no_table_and_is_dropped(tmp_path, family):
    with Server(tmp_path / "games.db", program=("-c", IMPATIENT)) as server:
        *people, deaf = family(server=server)
        tabs = gather(people, start=False)
        host, first = tabs[0], deaf.sit(tabs[0].table)
        first.socket.close()
        host.until(lambda: host.room["seats"][3]["person"] and not host.room["seats"][3]["online"])
        small = socket.socket()
        small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        small.connect(("127.0.0.1", server.port))
        deaf.knock(host.table, sock=small, max_queue=1, ping_interval=None)
        host.until(lambda: host.room["seats"][3]["online"])
        for number, tab in enumerate(tabs * 60):
            tab.do("rename", name=str(number))
        host.until(lambda: not host.room["seats"][3]["online"])
        assert deaf.join(host.table).room["seats"][2]["name"] == "179"
        assert "Traceback" not in server.output()


def test_an_address_has_a_daily_allowance_and_can_still_finish_its_deal(tmp_path, person):
    with QuickServer(
        tmp_path / "games.db", "--proxy", "127.0.0.1", patches={"server.limits.DAILY_BYTES": 60_000}
    ) as server:
        player = person(server=server)
        tab = player.join(player.open_table(["greedy"] * 3))
        pad = player.http.post("/api/pads", json={"names": list("abcd"), "rules": {}}).json()["id"]
        deal = {"version": 1, "entry": {"dealer": 0, "drawn": True}}
        assert 3 < allowed(lambda: player.http.put(f"/api/pads/{pad}/deals/a", json=deal), 20) < 10
        assert "allowance" in player.http.post("/api/tables", json={"name": "a"}).json()["error"][1]
        play([tab], Random(1), until=lambda: tab.room["phase"] == "settled")
        assert "allowance" in tab.refusal("ready", serial=1, phase="settled")
        assert person(server=server).open_table()
