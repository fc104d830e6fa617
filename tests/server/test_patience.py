"""Nobody holds a server's room by saying nothing, by knocking again and again, or by asking for slow work."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import timedelta

import pytest
from throttled import per_duration
from websockets.exceptions import ConnectionClosed

from nanchang.server.allowance import VISIT_BYTES
from tests.quick_server import QuickServer
from tests.server.clients import PATIENCE


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    patches = {"server.routes.socket.HELLO_SECONDS": 0.1, "server.guards.REQUEST_SECONDS": 0.1}
    with QuickServer(tmp_path_factory.mktemp("impatient") / "games.db", patches=patches) as server:
        yield server


def test_a_socket_that_never_says_hello_is_closed(impatient, person):
    with pytest.raises(ConnectionClosed):
        person(server=impatient).socket("ab" * 16).recv(PATIENCE)


def test_a_body_that_never_ends_is_refused(impatient):
    with socket.create_connection(("127.0.0.1", impatient.port), PATIENCE) as slow:
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{")
        assert slow.recv(100).startswith(b"HTTP/1.1 400")


def three_requests_a_day(duration, burst):
    return per_duration(timedelta(days=1), 3 if (burst, duration.seconds) == (600, 30) else burst)


@pytest.mark.parametrize(
    ("name", "small", "cause"),
    [("per_duration", three_requests_a_day, "too many requests"), ("DAILY_BYTES", 3 * VISIT_BYTES, "allowance")],
)
def test_a_new_socket_counts_as_a_request_and_as_stored_data(tmp_path, person, name, small, cause):
    with QuickServer(tmp_path / "games.db", "--proxy", "127.0.0.1", patches={f"server.limits.{name}": small}) as server:
        visitor = person(server=server)
        refusals = [visitor.knock("nowhere").next("refused")["text"][1] for _ in range(4)]
        assert [cause in each for each in refusals] == [False, False, False, True]


def never_answer(*_):
    threading.Event().wait()


@pytest.mark.parametrize(
    ("path", "body", "most"), [("/api/codes", {"code": "123456"}, 12), ("/api/practice/lesson", {"rules": {}}, 24)]
)
def test_an_address_has_only_so_many_guesses_and_slow_requests_at_once(tmp_path, person, path, body, most):
    server = QuickServer(tmp_path / "games.db", patches={"app.call.Call.answer": never_answer})
    with ThreadPoolExecutor(most + 1) as threads, server:
        asker = person(server=server)
        asked = [threads.submit(asker.http.post, path, json=body) for _ in range(most + 1)]
        assert "at once" in next(as_completed(asked)).result().json()["error"][1]
    assert sum(each.exception() is None for each in asked) == 1
