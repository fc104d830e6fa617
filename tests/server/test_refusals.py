"""Bad input gets a clear refusal and harms no table."""

import hashlib
import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed, InvalidStatus

from nanchang.app.pad.entry import DealEntry
from tests.app.table.simulation import CONTESTED, Table, stacked
from tests.server.clients import Tab, gather, new_address

SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

WORDS = ["discard 5m", "pass", "win", "greedy", "playing", "fast", "lower_jing", "song", "all_pungs", "\ud800", "\x00"]
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
scalars |= st.sampled_from([0, 1, 2, 3, 15, 1000, *WORDS])
keys = st.sampled_from(WORDS) | st.text(max_size=3)
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner), max_leaves=4)
table_settings = st.fixed_dictionaries(
    {}, optional={"deals": values, "clock": values, "pace": values, "rules": st.dictionaries(keys, values, max_size=2)}
)
FIELDS = {
    "sit": ["name", "seat"],
    "rename": ["name"],
    "consent": ["request", "agree"],
    "arrange": ["seat", "bot"],
    "pace": ["pace"],
    "act": ["decision", "action"],
    "ready": ["serial", "phase"],
    "autopilot": ["on"],
    "vote_end": ["agree"],
    "say": ["name", "text"],
    "moderate": ["watcher", "sanction"],
    **{name: [] for name in ("leave", "start", "reopen", "move_on", "hint")},
}
commands = st.one_of(
    st.fixed_dictionaries({"type": st.just("configure"), "settings": table_settings}),
    *(
        st.fixed_dictionaries({"type": st.just(name), **dict.fromkeys(fields, scalars | values)})
        for name, fields in FIELDS.items()
    ),
)
asks = st.fixed_dictionaries({"type": st.just("ask"), "id": st.just(1), "command": commands}).map(json.dumps)
cut_short = st.tuples(asks, st.integers(0, 60)).map(lambda pair: pair[0][: pair[1]])


@settings(SEEDED, max_examples=800)
@given(asks | asks.map(str.encode) | cut_short | values.map(json.dumps) | st.binary() | st.text(), st.booleans())
def test_any_message_is_obeyed_or_refused_in_words(data, started):
    table = Table("ann", "bo").start(stacked(*CONTESTED)) if started else Table("ann", "bo")
    table.carry_out(table.host.received("ann", data, table.now))
    reply = json.loads(table.sent["ann"][-1])
    assert reply["type"] in ("done", "pong") or (all(reply["text"]) and len(table.sent["ann"][-1]) < 2000)
    assert table.room.phase == "lobby" or table.deal


def test_any_request_body_is_obeyed_or_refused_in_words(person):
    visitor = person()
    usual = {"name": scalars, "settings": table_settings, "bots": values, "code": scalars, "path": scalars}

    @settings(SEEDED, max_examples=200)
    @given(
        st.sampled_from(["tables", "codes", "share"]),
        (st.fixed_dictionaries({}, optional=usual) | values).map(json.dumps) | st.binary() | st.just("[" * 10**5),
    )
    def post(route, body):
        headers = {"Content-Type": "application/json", "X-Forwarded-For": new_address()}
        response = visitor.http.post(f"/api/{route}", content=body, headers=headers)
        assert response.status_code == 200 or (response.status_code < 500 and all(response.json()["error"]))

    post()


RECORD = (Path(__file__).parents[1] / "samples" / "record-format-1.jsonl").read_text().splitlines()[0]
PACKED = (Path(__file__).parents[1] / "samples" / "record-link-1.txt").read_text().strip().rpartition("=")[2]
ENTRY = {"dealer": 0, "rules": {"overlord": "double"}, "jing": {"a": [0] * 4}, "kongs": {"hand_kong": [0] * 4}}
HAND = {"tiles": "23m456p789sESWCC", "melds": "", "jing": "9p"}
BODIES = {
    "tables": {"name": "a", "settings": {"pace": "fast", "rules": {"overlord": "double"}}},
    "codes": {"code": "123456"},
    "share": {"path": "/t/1"},
    "pads": {"names": list("abcd"), "rules": {"overlord": "double"}},
    "pads/preview": {"names": list("abcd"), "entry": ENTRY | {"winner": 1, "way": "kong_draw", "lower_tile": "E"}},
    "calculator/read": HAND,
    "calculator/findings": HAND | {"dealer": True, "others_own_jing": True, "rules": {"overlord": "double"}},
    "rulebook": {"rules": {"overlord": "double"}},
    "replays": {"record": '{"note": "a", ' + RECORD[1:]},
    "analyses": {"record": '{"note": "a", ' + RECORD[1:], "seat": 0},
    "practice/lesson": {"rules": {"overlord": "double"}},
    "practice/questions": {"kind": "score", "level": 1, "seed": 0, "rules": {"overlord": "double"}},
    "practice/reruns": {"name": "a", "portrait": "lad", "seat": 0, "bots": ["greedy"] * 4, "record": RECORD},
    "practice/mistakes": {"packed": PACKED, "move": 0},
}


@pytest.mark.parametrize("route", BODIES)
def test_a_lone_surrogate_in_any_key_or_value_is_no_server_error(person, route):
    visitor, body = person(), json.dumps(BODIES[route])
    assert visitor.http.post(f"/api/{route}", json=BODIES[route]).status_code in (200, 404)
    for quote in list(re.finditer('"', body))[:60]:
        spoilt = f"{body[: quote.end()]}\\ud800{body[quote.end() :]}"
        response = visitor.http.post(f"/api/{route}", content=spoilt, headers={"Content-Type": "application/json"})
        assert response.status_code == 200 or (response.status_code < 500 and all(response.json()["error"]))


@pytest.mark.parametrize("route", BODIES)
def test_a_body_of_very_many_values_is_refused_before_it_is_decoded(person, route):
    # It is cut off, so decoding it would give another refusal.
    body = json.dumps({"rules": dict.fromkeys(range(60_000))})[:-2]
    response = person().http.post(f"/api/{route}", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 413 and "2000 values" in response.json()["error"][1]


@pytest.mark.parametrize("field", ["rules", "jing", "kongs"])
def test_many_bad_keys_make_one_complaint(field):
    with pytest.raises(ValidationError) as refusal:
        DealEntry(**{"dealer": 0, field: dict.fromkeys(map(str, range(1900)))})
    assert refusal.value.error_count() == 1


def test_bytes_that_are_no_text_are_refused_in_words(family):
    (host,) = gather(family(1), start=False)
    host.socket.send(b"\xff\xfe")
    assert "malformed" in host.next("refused")["text"][1]


def test_a_second_hello_cannot_change_who_a_socket_is(family, person):
    (host,) = gather(family(1), start=False)
    watcher = person().join(host.table)
    watcher.send({"type": "hello", "secret": host.person.secret})
    assert "only the host" in watcher.refusal("start")


@pytest.mark.parametrize("first", [{"type": "ping"}, {"type": "hello", "secret": "1234"}, {"type": "hello"}])
def test_a_socket_without_a_proper_hello_is_told_nothing_of_the_table(person, first):
    host = person()
    tab = Tab(host, None, host.socket(host.open_table()))
    tab.send(first)
    assert tab.hear()["type"] == "refused"
    with pytest.raises(ConnectionClosed):
        tab.hear()


@pytest.mark.parametrize(
    ("table", "cause"), [("0" * 32, "no such table"), ("0" * 31, "incomplete"), ("%00", "incomplete")]
)
def test_a_link_that_leads_nowhere_says_so(person, table, cause):
    visitor = person()
    tab = visitor.knock(table) if len(table) == 32 else Tab(visitor, table, visitor.socket(table))
    reply = tab.next("refused")
    assert reply["kind"] == "not_found" and cause in reply["text"][1]
    assert visitor.http.get(f"/api/matches/{table}/record").status_code == 404


def test_a_request_needs_a_long_secret(person):
    for authorization in ("", "Bearer abc", f"Bearer {'z' * 32}"):
        response = person().http.get("/api/tables", headers={"Authorization": authorization})
        assert response.status_code == 400 and "secret" in response.json()["error"][1]


def test_secrets_are_stored_hashed_and_the_hash_opens_nothing(family, person, shared_server):
    host, friend = gather(family(2))
    hashed = hashlib.sha256(host.person.secret.encode()).hexdigest()
    stored = b"".join(file.read_bytes() for file in Path(shared_server.database).parent.iterdir())
    assert hashed.encode() in stored and host.person.secret.encode() not in stored
    assert hashed not in json.dumps(friend.heard) and host.person.secret not in json.dumps(friend.heard)
    assert person(secret=hashed).join(host.table).you["seat"] is None


def test_a_record_never_holds_a_deal_in_progress(family):
    host, _ = gather(family(2))
    assert host.person.http.get(f"/api/matches/{host.room['match']}/record").status_code == 404


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://["])
def test_a_socket_from_another_sites_page_is_refused(person, shared_server, origin):
    host = person()
    table = host.open_table()
    with pytest.raises(InvalidStatus, match="403"):
        host.socket(table, origin=origin)
    assert host.join(table, origin=shared_server.url).you["seat"] == 0


@pytest.mark.parametrize("path", ["/", "/t/abc", "/api/nothing", "/icon.svg", "/healthz"])
def test_every_answer_carries_a_strict_content_security_policy(person, path):
    headers = person().http.get(path).headers
    policy = dict(part.strip().split(" ", 1) for part in headers["content-security-policy"].split(";"))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'none'", "'none'")
    # The engine is WebAssembly, and unpacks its own script.
    assert policy.pop("script-src") == "'self' blob: 'wasm-unsafe-eval'"
    assert "unsafe" not in str(policy) and "*" not in str(policy)
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")


@pytest.mark.parametrize("host", ['x"><script>; script-src *', "[", "[::1", "a:b", ""])
def test_a_strange_host_header_stays_text(person, host):
    visitor = person()
    page = visitor.http.get("/", headers={"Host": host})
    assert page.status_code == 200 and "<script>;" not in page.text
    assert "*" not in page.headers["content-security-policy"]
    assert visitor.http.post("/api/share", json={"path": "/t/1"}, headers={"Host": host}).status_code == 200
