import csv
from contextlib import closing

import pytest
from sqlalchemy import event

from nanchang.app.history.requests import MATCHES_PER_PAGE
from nanchang.server.identity import player_of
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.history import SqlHistory
from tests.quick_server import QuickServer
from tests.server.past import EVENING, StoredMatch, played


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def hosted(request):
    """A server and its database, of each kind."""
    if request.param == "sqlite":
        yield request.getfixturevalue("shared_server"), request.getfixturevalue("shared_store")
        return
    url = request.getfixturevalue("postgres").new_database()
    with QuickServer(url, "--proxy", "127.0.0.1") as server, closing(Database(parse_url(url))) as database:
        yield server, database


def get(person, path=""):
    return person.http.get(f"/api/history{path}").raise_for_status().json()


def test_a_newcomer_has_an_empty_history(hosted, person):
    found = get(person(server=hosted[0]))
    assert (found["matches"], found["more"], found["best"]) == ([], False, None)
    assert set(found["figures"].values()) == {0}


def test_a_career_is_summed_from_the_stored_deals_and_follows_new_ones(hosted, family):
    server, database = hosted
    people, records = family(4, server), [played(seed) for seed in range(16)]
    for count in (8, 16):
        StoredMatch(database).add(people, *records[count - 8 : count])
        deals = [record.replay() for record in records[:count]]
        for seat, each in enumerate(people):
            career = each.http.get("/api/career").raise_for_status().json()
            gains = [deal.win.gain for deal in deals if deal.winner == seat and "plain" in deal.win.patterns]
            assert (career["wins"], career["showings"]) == (sum(deal.winner == seat for deal in deals), [])
            assert not gains or career["shelf"]["plain"]["best"]["gain"] == max(gains)
    shelved = next(iter(career["shelf"].values()))["best"]["deal"]
    (stranger,) = family(1, server)
    assert each.http.get(f"/api/career/hands/{shelved}").json()["seat"] == seat
    assert stranger.http.get(f"/api/career/hands/{shelved}").status_code == 404


def test_the_figures_are_those_of_the_engine(hosted, family):
    server, database = hosted
    people, records = family(4, server), [played(seed) for seed in range(16)]
    match = StoredMatch(database).add(people, *records)
    deals = [record.replay() for record in records]
    for seat, each in enumerate(people):
        found, wins = get(each), [deal.win for deal in deals if deal.winner == seat]
        jing = [line for deal in deals for line in deal.payments if line.reason.endswith("_jing")]
        assert found["figures"] == {
            "deals": 16,
            "points": sum(deal.points[seat] for deal in deals),
            "jing_points": sum(line.amount * ((line.payee == seat) - (line.payer == seat)) for line in jing),
            "wins": len(wins),
            "self_draws": sum(win.occasion.giver is None for win in wins),
            "wins_given": sum(deal.win.occasion.giver == seat for deal in deals if deal.win),
        }
        best = deals[match.deal_ids.index(found["best"]["deal"])]
        assert best.winner == seat
        assert found["best"]["settlement"]["win"]["gain"] == best.win.gain == max(win.gain for win in wins)


def test_matches_come_latest_first_in_pages(hosted, person):
    server, database = hosted
    ann, record = person(server=server), played(1)
    ids = [
        StoredMatch(database, EVENING + 3600 * hour).add([None, ann, None, None], record).id
        for hour in range(MATCHES_PER_PAGE + 2)
    ]
    first, second = get(ann), get(ann, f"/matches?skip={MATCHES_PER_PAGE}")
    assert (first["more"], second["more"]) == (True, False)
    assert [match["id"] for match in first["matches"] + second["matches"]] == ids[::-1]
    assert [ann.http.get(f"/api/history/matches?skip={skip}").status_code for skip in (-1, 10**30, "x")] == [400] * 3


def test_a_latecomer_is_credited_only_with_his_own_deals(hosted, family):
    server, database = hosted
    ann, ben, stranger = family(3, server)
    match = StoredMatch(database).add([ann, None, None, None], played(1))
    match.add([ann, None, ben, None], played(2), played(3))
    points = [each.points for each in match.settlements]

    (listed,) = get(ben)["matches"]
    assert (listed["deals"], listed["seat"], listed["points"]) == (2, 2, points[1][2] + points[2][2])
    assert [player["name"] for player in get(ann)["matches"][0]["players"]] == [ann.name, "", ben.name, ""]
    deals = get(ben, f"/matches/{match.id}")
    assert [(deal["id"], deal["points"], deal["seat"]) for deal in deals] == list(
        zip(match.deal_ids, points, [None, 2, 2], strict=True)
    )
    assert stranger.http.get(f"/api/history/matches/{match.id}").status_code == 404


def test_the_csv_has_a_row_for_each_own_deal_and_adds_up_to_the_figures(hosted, person):
    server, database = hosted
    ann, ben = person(server=server), person("=1+1", server=server)
    later = StoredMatch(database, EVENING + 150 * 86400).add([ann, None, None, None], played(8))
    match = (
        StoredMatch(database)
        .add([None, ben, None, None], played(9))
        .add([None, ben, ann, None], *map(played, range(8)))
    )
    response = ann.http.get("/api/history/csv")
    assert response.content.startswith("\ufeff时间,".encode())
    _, *rows = csv.reader(response.text.splitlines())
    assert rows[0][:3] == ["2026-02-02 02:50:00", f"※ {match.id[-8:]}", "※ 电脑、=1+1、电脑"]
    assert rows[-1][:2] == ["2026-07-02 02:45:00", f"※ {later.id[-8:]}"]
    assert [int(row[4]) for row in rows[:-1]] == [each.points[2] for each in match.settlements[1:]]
    outcomes = [row[3] for row in rows]
    assert get(ann)["figures"] == {
        "deals": 9,
        "points": sum(int(row[4]) for row in rows),
        "jing_points": sum(int(row[5]) for row in rows),
        "wins": outcomes.count("胡") + outcomes.count("自摸"),
        "self_draws": outcomes.count("自摸"),
        "wins_given": outcomes.count("点炮"),
    }


def test_no_query_reads_through_other_peoples_deals(shared_store, person):
    ann = person()
    match, player = StoredMatch(shared_store).add([ann] + [None] * 3, *map(played, range(8))), player_of(ann.secret)
    queries = []
    with shared_store.engine.connect() as connection:
        event.listen(connection, "before_cursor_execute", lambda _, __, *query: queries.append(query[:2]))
        assert SqlHistory(connection).figures(player).wins and SqlHistory(connection).best_win(player)
        assert SqlHistory(connection).past_matches(player, 0, 5) and SqlHistory(connection).seats_in_match(
            player, match.id
        )
        assert SqlHistory(connection).find_deal(match.deal_ids[0]) and SqlHistory(connection).match_deals(match.id)
        assert SqlHistory(connection).own_results(player)
        plans = [connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).all() for sql, values in queries[:]]
    steps = [step.detail.split()[:2] for plan in plans for step in plan]
    assert {how for how, table in steps if table in ("deals", "results")} == {"SEARCH"}
