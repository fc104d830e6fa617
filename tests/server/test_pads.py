import secrets
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import func, update

from nanchang.server.store.schema import pad_deals, pads
from tests.app.pad.played import PLAYERS, entry_of, evening
from tests.quick_server import QuickServer
from tests.server.keeping import deal_points, seat_totals

WIN = {"dealer": 0, "winner": 1, "way": "self_draw", "jing": {"upper_jing.main": [1, 1, 0, 0]}}
DRAWN = {"dealer": 1, "drawn": True, "follow": True}


def start(keeper, rules=None):
    names = PLAYERS[: (rules or {}).get("players")]
    return keeper.post("/api/pads", json={"names": names, "rules": rules or {}}).raise_for_status().json()


def enter(keeper, pad, deal_id, entry):
    return keeper.put(f"/api/pads/{pad['id']}/deals/{deal_id}", json={"version": pad["version"], "entry": entry})


def undo(keeper, pad, deal_id):
    return keeper.request("DELETE", f"/api/pads/{pad['id']}/deals/{deal_id}", json={"version": pad["version"]})


def reason(response):
    return response.status_code, response.json()["error"][1]


def test_200_played_deals_give_the_engines_totals(person):
    keeper = person().http
    for seed in range(100, 125):
        deals = list(evening(seed, 8))
        pad, totals = start(keeper, deals[0].rules.to_dict()), [0] * deals[0].rules.players
        for number, deal in enumerate(deals):
            assert (pad["dealer"], pad["level"]) == (deal.setup.dealer, deal.setup.level)
            pad = enter(keeper, pad, number, entry_of(deal, tapped=number % 2)).raise_for_status().json()
            totals = [total + points for total, points in zip(totals, deal.points, strict=True)]
            assert seat_totals(pad) == totals
        assert keeper.get("/api/pads").json()[0]["totals"] == totals


def test_a_retry_enters_nothing_twice_and_a_stale_change_is_refused(person):
    keeper = person().http
    empty = start(keeper)
    pad = enter(keeper, empty, "a", WIN).json()
    assert enter(keeper, empty, "a", WIN).json() == pad
    assert reason(enter(keeper, empty, "b", DRAWN)) == (403, "the pad has just been changed; check it, then try again")
    assert undo(keeper, empty, "a").status_code == 403
    undone = undo(keeper, pad, "a").json()
    assert undone["deals"] == [] and undo(keeper, pad, "a").json() == undone


def test_any_deal_is_edited_or_undone_in_its_place(person):
    keeper = person().http
    pad = enter(keeper, enter(keeper, start(keeper), "a", WIN).json(), "b", DRAWN).json()
    assert deal_points(pad) == [[0, 12, -6, -6], [5, -15, 5, 5]]
    pad = enter(keeper, pad, "a", WIN | {"shape": "scattered"}).json()
    assert deal_points(pad) == [[-4, 20, -8, -8], [5, -15, 5, 5]]
    assert deal_points(undo(keeper, pad, "a").json()) == [[5, -15, 5, 5]]


def test_new_names_and_rules_leave_old_scores_alone(person):
    keeper = person().http
    before = enter(keeper, start(keeper), "a", DRAWN).json()
    setup = {"version": before["version"], "names": [" 甲 ", *"乙丙丁"], "rules": {"follow_penalty": 0}}
    after = keeper.put(f"/api/pads/{before['id']}", json=setup).json()
    assert (after["names"], after["rules"]["follow_penalty"], after["deals"]) == (list("甲乙丙丁"), 0, before["deals"])


def test_a_stored_score_stands_when_other_deals_change(person, shared_store):
    keeper = person().http
    pad = enter(keeper, start(keeper), "a", WIN).json()
    other_rules = func.replace(pad_deals.c.deal, '"points":[0,12,-6,-6]', '"points":[3,-1,-1,-1]')
    with shared_store.transaction() as connection:
        connection.execute(update(pad_deals).where(pad_deals.c.pad_id == pad["id"]).values(deal=other_rules))
    assert deal_points(enter(keeper, pad, "b", DRAWN).json()) == [[3, -1, -1, -1], [5, -15, 5, 5]]


def test_a_list_reads_no_deal_and_an_edit_only_those_that_changed(person, shared_store):
    keeper = person().http
    pad = start(keeper)
    for deal_id in "abcd":
        pad = enter(keeper, pad, deal_id, DRAWN).json()
    path, since = f"/api/pads/{pad['id']}", {"since": pad["version"]}
    # Whatever read this deal would fail.
    with shared_store.transaction() as connection:
        its_row = pad_deals.c.pad_id == pad["id"], pad_deals.c.id == "a"
        connection.execute(update(pad_deals).where(*its_row).values(deal="{"))
    edited = keeper.put(f"{path}/deals/b", params=since, json={"version": pad["version"], "entry": WIN}).json()
    keeper.request("DELETE", f"{path}/deals/c", params=since, json={"version": edited["version"]}).raise_for_status()
    changes = person().http.get(path, params=since).json()
    assert (changes["order"], changes["changed"], changes["dealer"]) == (list("abd"), edited["changed"], 1)
    assert [deal["id"] for deal in changes["changed"]] == ["b"]
    assert [(each["deals"], each["totals"]) for each in keeper.get("/api/pads").json()] == [(3, [10, -18, 4, 4])]
    assert "damaged" in reason(keeper.get(path))[1]


def test_a_follower_reads_and_cannot_write(person, shared_server):
    keeper, follower = person().http, person().http
    pad = enter(keeper, start(keeper), "a", WIN).json()
    path = f"/api/pads/{pad['id']}"
    assert follower.get(path).json() == pad | {"mine": False}
    unchanged = follower.get(path, params={"since": pad["version"], "updated": pad["updated"]})
    assert (unchanged.json(), unchanged.headers["cache-control"]) == (None, "no-store")
    assert follower.get("/api/pads").json() == []
    renaming = follower.put(path, json={"version": pad["version"], "names": list("ABCD"), "rules": {}})
    for attempt in enter(follower, pad, "b", DRAWN), undo(follower, pad, "a"), follower.delete(path), renaming:
        assert reason(attempt) == (403, "only the keeper of this pad can change it")
    assert httpx.get(f"{shared_server.url}{path}/csv?language=en", trust_env=False).text.startswith("\ufeffDeal,Dealer")
    keeper.delete(path).raise_for_status()
    assert follower.get(path, params={"since": pad["version"]}).status_code == 404


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"jing": {"upper_jing.main": [4, 0, 0, 0]}}, "one is turned up"),
        ({"jing": {"upper_jing.main": [-1, 0, 0, 0]}}, "upper_jing.main.0"),
        ({"jing": {"upper_jing.main": [1]}}, "at least 2 items"),
        ({"winner": 4}, "entry.winner"),
        ({"lower_tile": "0z"}, "0z"),
        ({"rules": {"overlord": "triple"}}, "overlord cannot be"),
    ],
)
def test_a_bad_entry_names_its_cause_and_changes_nothing(person, change, cause):
    keeper = person().http
    pad = start(keeper)
    status, message = reason(enter(keeper, pad, "a", WIN | change))
    assert status == 400 and cause in message
    assert keeper.get(f"/api/pads/{pad['id']}").json() == pad


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ("张三 ", "two players"),
        ("张\u200b三", "two players"),
        ("\u3164", "nickname"),
        (" ", "nickname"),
        ("长" * 25, "too long"),
    ],
)
def test_bad_names_are_refused(person, last, cause):
    status, message = reason(person().http.post("/api/pads", json={"names": [*PLAYERS[:3], last], "rules": {}}))
    assert status == 400 and cause in message


def test_a_pad_in_a_newer_format_is_left_untouched(person, shared_store):
    keeper = person().http
    pad = start(keeper)
    with shared_store.transaction() as connection:
        connection.execute(update(pads).where(pads.c.id == pad["id"]), {"sheet": '{"format": 3}'})
    assert reason(enter(keeper, pad, "a", WIN)) == (403, "a newer version wrote this score pad; please upgrade")
    assert keeper.get("/api/pads").json() == []


def test_two_processes_accept_one_change_a_version_and_a_crash_loses_none(person, database_url):
    secret = secrets.token_hex(16)
    with QuickServer(database_url) as one, QuickServer(database_url) as other, ThreadPoolExecutor(6) as threads:
        phones = [person(server=each, secret=secret).http for each in (one, other) * 3]
        pad = start(phones[0])
        for turn in range(5):
            tries = [threads.submit(enter, phone, pad, f"{turn}x{n}", DRAWN) for n, phone in enumerate(phones)]
            assert sorted(each.result().status_code for each in tries) == [200, *[403] * 5]
            pad = phones[1].get(f"/api/pads/{pad['id']}").json()
        other.kill()
        other.start()
        assert (
            len(pad["deals"]) == 5
            and person(server=other, secret=secret).http.get(f"/api/pads/{pad['id']}").json() == pad
        )
