"""Joining a table and opening a history, in an empty database and in a full one: `uv run python -m benchmarks.lookups`.

Two servers are asked in turn, so other load on the machine falls on both alike.
"""

import argparse
import secrets
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from sqlalchemy import func, insert, select

from nanchang.server.identity import player_of
from nanchang.server.store import schema
from nanchang.server.store.database import Database, parse_url
from tests.app.table.simulation import Table
from tests.server.clients import Person, new_address
from tests.server.store.storing import keep
from tests.serving import Server

DEALS_A_MATCH = 8
MATCHES_PLAYED = 25
"""The rest of the full database is copies of these, under new ids and players."""
PLAYERS = 10_000
VISITORS = 20
ROUNDS = 25
IDS = ("id", "table_id", "match_id", "deal_id")


def played(players: list[str], deals: int) -> Table:
    table = Table(*"abcd", now=time.time(), clock=None)
    for seat, player in zip(table.room.seats, players, strict=True):
        seat.player = player
    table.room.host, table.online = players[0], set(players)
    table.start()
    for _ in range(deals - 1):
        table.finish_deal().ready()
    return table.finish_deal()


def add_copies(database: Database, originals: Database, deals: int) -> None:
    """Every row of the originals again and again, logs included, with keys scattered as real ones are."""
    random, parts = Random(0), (schema.tables, schema.log, schema.sitting, schema.deals, schema.results)
    town = [secrets.token_hex(32) for _ in range(PLAYERS)]
    with originals.engine.connect() as connection:
        rows = {part: connection.execute(select(part)).mappings().all() for part in parts}
    keys = {row[name] for part in parts for row in rows[part] for name in IDS if name in row}
    people = {row["player"] for row in rows[schema.sitting]}
    with database.transaction() as connection:
        for _ in range(deals // len(rows[schema.deals])):
            new = {key: secrets.token_hex(16) for key in keys}
            new |= dict(zip(people, random.sample(town, len(people)), strict=True))
            for part in parts:
                renamed = [name for name in (*IDS, "player") if name in part.c]
                fresh = {"code": None} if part is schema.tables else {}
                copies = [{**row, **fresh, **{name: new[row[name]] for name in renamed}} for row in rows[part]]
                connection.execute(insert(part), copies)


def strangers(count: int) -> list[str]:
    return [secrets.token_hex(32) for _ in range(count)]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def look_up(server: Server, secret: str, table_id: str) -> dict[str, float]:
    with closing(Person(server, secret=secret, address=new_address())) as visitor:
        visitor.http.get("/healthz")
        times = {"join": milliseconds(lambda: visitor.join(table_id).you["hand"]["tiles"])}
        times["history"] = milliseconds(lambda: visitor.http.get("/api/history").json()["matches"][0])
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000, choices=range(200, 1_000_001), metavar="200..1000000")
    deals = parser.parse_args().deals
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        files = {name: folder / f"{name}.db" for name in ("empty", "full", "originals")}
        stores = {name: stack.enter_context(closing(Database(parse_url(str(file))))) for name, file in files.items()}
        for _ in range(MATCHES_PLAYED):
            keep(stores["originals"], played(strangers(4), DEALS_A_MATCH).log)
        add_copies(stores["full"], stores.pop("originals"), deals)

        # Each visitor has finished one deal and is in the middle of a second, in both databases.
        visitors = {}
        for secret in strangers(VISITORS):
            table = played([player_of(secret), *strangers(3)], 1)
            table.ready()
            while len(table.deal.actions) < 10 and not table.deal.finished:
                table.step()
            if not table.deal.finished:
                visitors[secret] = {name: keep(store, table.log) for name, store in stores.items()}
        for name, store in stores.items():
            with store.engine.connect() as connection:
                count = connection.scalar(select(func.count()).select_from(schema.deals))
            store.close()
            print(f"{name}: {count:,} deals, {files[name].stat().st_size / 1e6:,.1f} MB")

        servers = {name: stack.enter_context(Server(files[name], "--proxy", "127.0.0.1")) for name in stores}
        samples = {name: [] for name in servers}
        for secret in [*visitors] * ROUNDS:
            for name, server in servers.items():
                samples[name].append(look_up(server, secret, visitors[secret][name]))
        for what in ("join", "history"):
            empty, full = (statistics.median(each[what] for each in samples[name]) for name in servers)
            count = len(samples["full"])
            print(f"{what}, median of {count}: {empty:.2f} ms empty, {full:.2f} ms full ({full / empty - 1:+.0%})")


if __name__ == "__main__":
    main()
