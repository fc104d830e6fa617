"""The cookie that outlasts a page's storage, and what a copy of it is worth."""

import secrets
from http.cookies import SimpleCookie

import httpx
import pytest

from nanchang.server.identity import digest
from nanchang.server.store import cookies, keys
from tests.server.store.storing import contents, write

HTTPS = {"X-Forwarded-Proto": "https"}


class Browser:
    """A page's storage, and the cookies that it is given."""

    def __init__(self, person, jar=(), headers=()):
        self.person, self.id, self.jar, self.headers = person, secrets.token_hex(16), dict(jar), dict(headers)

    def visit(self, path="/api/identity", **wish):
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.jar.items()), **self.headers}
        response = self.person.http.put(path, json={"browser": self.id, "port": 8791, **wish}, headers=headers)
        self.set = SimpleCookie()
        for setting in response.raise_for_status().headers.get_list("set-cookie"):
            self.set.load(setting)
        self.jar |= {name: each.value for name, each in self.set.items()}
        self.person.http.cookies.clear()
        return response.json()

    def come_back(self):
        kept = self.visit("/api/identity/8791", new_here=True)
        self.person.secret, self.person.http.headers["Authorization"] = kept["secret"], f"Bearer {kept['secret']}"
        return kept

    def has(self, table):
        return table in self.person.http.get("/api/tables").text

    def judge(self, own):
        self.person.http.post("/api/copies", json={"browser": self.id, "own": own}).raise_for_status()


@pytest.mark.parametrize("headers", [{}, HTTPS], ids=["http", "https"])
def test_the_cookie_brings_a_player_back_once_and_gives_away_neither_secret_nor_name(person, headers):
    before = Browser(person(), headers=headers)
    table = before.person.open_table()
    before.visit(nickname="Amy; 🀄.")
    assert not any(each in before.set.output() for each in (before.person.secret, "Amy"))
    for each in before.set.values():
        assert (each["httponly"], each["samesite"], each["max-age"]) == (True, "strict", "34560000")
        assert bool(each["secure"]) == bool(headers)
    paths = {each["path"]: name for name, each in before.set.items()}
    assert set(paths) == {"/api/identity/8791", *["/"] * bool(headers)}

    after, late = (Browser(person(), before.jar, headers) for _ in range(2))
    # The first answer is lost on its way.
    lost = after.visit("/api/identity/8791", new_here=True)
    after.jar = dict(before.jar)
    assert (kept := after.come_back()) == lost and after.has(table)
    assert kept["nickname"] == "Amy; 🀄." and kept["secret"] != before.person.secret and not kept["copied"]
    assert late.person.secret == late.come_back()["secret"] and not late.has(table)

    (again := Browser(person(), after.jar, headers)).come_back()
    assert again.has(table) and again.person.join(table).you["seat"] == 0


def test_over_https_neither_cookie_is_any_good_alone(person):
    """Every path is sent the one, and a neighbouring subdomain can plant the other."""
    (owner := Browser(person(), headers=HTTPS)).visit()
    token, seal = "__Secure-nanchang-token", "__Host-nanchang-8791"
    for jar in ({token: owner.jar[token]}, {seal: owner.jar[seal]}, dict.fromkeys([token, seal], owner.jar[seal])):
        other = Browser(person(), jar, HTTPS)
        assert other.person.secret == other.come_back()["secret"]
    assert not owner.visit()["copied"]


@pytest.mark.parametrize("own", [False, True])
def test_a_player_is_asked_about_a_copy_of_his_cookie_and_can_shut_it_out(person, own):
    (owner := Browser(person())).visit()
    table = owner.person.open_table()
    (copy := Browser(person(), stolen := dict(owner.jar))).come_back()
    (second := Browser(person(), copy.jar)).come_back()
    copy.judge(own=True)
    tab = second.person.join(table)

    assert owner.visit()["copied"] and owner.jar != stolen and owner.visit()["copied"]
    owner.judge(own)
    assert not owner.visit()["copied"]
    (third := Browser(person(), second.jar)).come_back()
    assert [each.has(table) for each in (owner, copy, second, third)] == [True, own, own, own]
    assert copy.visit()["shut_out"] != own
    assert own or tab.next("refused")["kind"] == "expelled"


@pytest.mark.parametrize(
    ("name", "path", "headers"), [("nanchang", "/api/identity", {}), ("__Host-nanchang", "/", HTTPS)]
)
def test_the_first_releases_cookie_brings_its_player_back_and_is_removed(person, name, path, headers):
    released = {name: f"{(secret := secrets.token_hex(16))}.%E5%A4%96%E5%A9%86"}
    cleared, uncleared = (Browser(person(), released, headers) for _ in range(2))
    kept = cleared.come_back()
    assert (kept["secret"], kept["nickname"]) == (secret, "外婆")
    assert uncleared.visit()["secret"] == uncleared.person.secret
    for each in (cleared, uncleared):
        assert (each.set[name]["max-age"], each.set[name]["path"]) == ("0", path) and secret not in each.set.output()
    assert Browser(person(), cleared.jar, headers).come_back()["nickname"] == "外婆"
    spoilt = Browser(person(), dict.fromkeys([name, "nanchang-token"], "spoilt"), headers)
    assert spoilt.person.secret == spoilt.come_back()["secret"]


def test_another_site_can_neither_act_with_the_cookie_nor_read_it(person, shared_server):
    (player := Browser(person())).visit()
    sent = {"Cookie": f"nanchang-token={player.jar['nanchang-token']}", "Origin": "http://other.example"}
    with httpx.Client(base_url=shared_server.url, headers=sent, trust_env=False) as other:
        assert (
            other.get("/api/history").status_code
            == other.put("/api/identity/8791", json={"new_here": True, "browser": "other"}).status_code
            == 400
        )
        preflight = other.options("/api/identity/8791", headers={"Access-Control-Request-Method": "PUT"})
        assert "access-control-allow-origin" not in preflight.headers


def test_either_database_keeps_no_token_follows_a_line_of_copies_and_forgets_old_cookies(database):
    visits = [cookies.Visit("ab" * 16, "外婆", "0", 0)]
    for browser in "123":
        token = write(database, cookies.note, visits[-1])
        assert token not in str(contents(database))
        heir = write(database, cookies.spend, token, cookies.Visit("cd" * 16, "", browser, 0))
        visits.append(cookies.Visit(heir.secret, heir.nickname, browser, 0))
    write(database, lambda connection: keys.settle_doubt(connection, "1", own=False))
    player = digest("ab" * 16)
    assert [write(database, keys.player_behind, digest(each.secret)) for each in visits] == [player, player, None, None]
    for days, kept in [(400, 3), (402, 0)]:
        write(database, cookies.expire, days * 24 * 3600)
        assert len(contents(database)["cookies"]) == kept
