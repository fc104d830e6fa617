"""Damage is reported, and goes no further than the row that it is in."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import text

from tests.app.table.simulation import CONTESTED, stacked
from tests.quick_server import QuickServer
from tests.server.past import StoredMatch, played, rewrite
from tests.server.store.storing import keep, kept_log
from tests.server.stored import deal_to, simulated
from tests.serving import full_disk


def garble(database, table, sequence, garbage):
    with database.transaction() as connection:
        change = "UPDATE log SET entry = CAST(:garbage AS TEXT) WHERE table_id = :table AND sequence = :sequence"
        connection.execute(text(change), {"garbage": garbage, "table": table, "sequence": sequence})


@pytest.mark.parametrize("garbage", [b'{"at": 1, "che', b"\xff\xfe\x00", b'{"at": 1}'])
def test_a_garbled_checkpoint_costs_its_own_table_alone(person, shared_store, garbage):
    player = person()
    sound, broken = (deal_to(shared_store, [player], stacked(*CONTESTED)) for _ in range(2))
    garble(shared_store, broken, min(kept_log(shared_store, broken)), garbage)
    assert [each["id"] for each in player.http.get("/api/tables").json()] == [sound]
    assert "damaged" in player.knock(broken).next("refused", "snapshot")["text"][1]


def test_a_garbled_move_voids_its_deal_and_the_match_goes_on(family, shared_store):
    people = family()
    stored = simulated(people).start(stacked(*CONTESTED))
    stored.act(0, "discard C")
    table = keep(shared_store, stored.log)
    garble(shared_store, table, len(stored.log), b"garbage")
    tab = people[0].join(table)
    tab.until(lambda: tab.room["redealt"])
    assert tab.you["hand"] and tab.room["serial"] == 2


def test_a_garbled_deal_leaves_the_rest_of_a_history(person, shared_store):
    player = person()
    first, second, last = StoredMatch(shared_store).add([player, None, None, None], *map(played, (1, 2, 3))).deal_ids
    rewrite(shared_store, second, record="{")
    rewrite(shared_store, last, settlement="{")
    assert player.http.get("/api/history").json()["figures"]["deals"] == 3
    assert player.http.get(f"/api/replays/{first}").is_success
    assert all("damaged" in player.http.get(f"/api/replays/{each}").json()["error"][1] for each in (second, last))


def test_health_fails_on_a_full_disk_and_on_a_corrupt_file(tmp_path, person):
    with QuickServer(tmp_path / "games.db") as server:
        visitor = person(server=server)
        visitor.open_table()
        with full_disk(server):
            assert visitor.http.get("/healthz").status_code == 503
        assert visitor.http.get("/healthz").status_code == 200
        with closing(sqlite3.connect(server.database)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            (page,) = other.execute("SELECT rootpage FROM sqlite_master WHERE name = 'deals_by_table'").fetchone()
        with Path(server.database).open("r+b") as file:
            file.seek(4096 * (page - 1))
            file.write(b"\xff" * 4096)
        response = visitor.http.get("/healthz")
        assert response.status_code == 503 and "damaged" in response.json()["error"][1]


def test_health_fails_on_a_database_that_is_read_only(postgres, person):
    with QuickServer(url := postgres.new_database()) as server, psycopg.connect(url, autocommit=True) as admin:
        visitor, name = person(server=server), admin.info.dbname
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        others = "FROM pg_stat_activity WHERE datname = %s AND pid <> pg_backend_pid()"
        admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {others}", [name])
        # The first requests only find that their connections have gone.
        statuses = [visitor.http.get(path).status_code for path in ["/api/tables", "/healthz"] * 4]
        assert statuses[-2:] == [200, 503]
