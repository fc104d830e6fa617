"""A site's password is for opening things. Guests never need it."""

from urllib.parse import quote

import pytest

from tests.quick_server import QuickServer, run_forked
from tests.server.circles import Circle

OPENINGS = {
    "/api/tables": {"name": "阿婆"},
    "/api/pads": {"names": list("ABCD"), "rules": {}},
    "/api/circles": {"name": "阿婆", "charter": {"name": "陈家"}},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("password") / "games.db"
    with QuickServer(database, "--password", "八一 bridge", "--proxy", "127.0.0.1") as running:
        yield running
        assert "bridge" not in running.output()


def header(password):
    return {"X-Site-Password": quote(password)}


@pytest.mark.parametrize("path", OPENINGS)
def test_opening_needs_the_password_however_a_phone_types_it(server, person, path):
    def answer(headers):
        return person(server=server).http.post(path, json=OPENINGS[path], headers=headers)

    assert answer({}).status_code == answer(header("八一")).status_code == answer(header("\0")).status_code == 401
    assert "password is wrong" in answer(header("x")).text
    assert answer(header("八一 bridge")).is_success and answer(header(" 八一\u3000ｂｒｉｄｇｅ ")).is_success


def test_invited_guests_need_no_password(server, family):
    host, guest = family(2, server)
    host.http.headers.update(header("八一 bridge"))
    assert guest.sit(host.open_table()).you["seat"] == 1
    circle = Circle(host, guest)
    assert guest.join(circle.ask(guest, "open_circle_table")["id"]).you["seat"] == 0
    assert circle.pad(guest, list("ABCD")).pad["circle"] == circle.id


def test_guessing_is_cut_short(server, person):
    http = person(server=server).http
    guesses = [*map(str, range(20)), "八一 bridge"]
    statuses = [
        http.post("/api/pads", json=OPENINGS["/api/pads"], headers=header(each)).status_code for each in guesses
    ]
    assert statuses == [401] * 20 + [429]


def test_an_empty_password_is_refused(tmp_path):
    ended = run_forked("serve", "--database", tmp_path / "games.db", "--password", " ")
    assert ended.returncode == 1 and "must not be empty" in ended.stderr
