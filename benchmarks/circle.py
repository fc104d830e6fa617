"""A big circle's page, on SQLite and on PostgreSQL: `uv run python -m benchmarks.circle`."""

import secrets
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.lookups import milliseconds
from nanchang.app.circle import membership
from nanchang.server.store.circles import SqlCircles
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.ledger import SqlLedger
from tests.postgres import Postgres
from tests.server.circles import Circle
from tests.server.clients import Person, new_address
from tests.serving import Server

MEMBERS = 200
MATCHES = 20_000
ROUNDS = 40
SECONDS_APART = 600
"""So the matches fill the last 139 days."""


def fill(url: str, circle_id: str, match_id: str) -> None:
    """With copies of one real match, among other members and with other points."""
    random = Random(0)
    with closing(Database(parse_url(url))) as database, database.transaction() as connection:
        circles, ledger = SqlCircles(connection), SqlLedger(connection)
        circle, match = circles.load(circle_id), ledger.find(circle_id, match_id)
        assert match
        while len(circle.people) < MEMBERS:
            membership.join(circle, secrets.token_hex(32), f"亲戚{len(circle.people)}", None)
        circles.save(circle)
        for _ in range(MATCHES - 1):
            match.id, match.at = secrets.token_hex(16), match.at - SECONDS_APART
            for entrant, member in zip(match.entrants, random.sample(range(1, MEMBERS + 1), 4), strict=True):
                entrant.member, entrant.showing.points = member, random.randint(-200, 200)
            ledger.save(circle_id, match)


def vacuum(url: str) -> None:
    """As PostgreSQL would have done by itself, over the months that the matches took."""
    with closing(Database(parse_url(url))) as database, database.engine.connect() as connection:
        if connection.dialect.name == "postgresql":
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("VACUUM ANALYZE")


def requests(circle: Circle, visitor: Person) -> dict[str, Callable[[], object]]:
    ask = partial(circle.ask, visitor)
    return {
        "the socket, to who is online": lambda: circle.page(visitor),
        **{f"standings, {each}": partial(ask, "circle_standings", period=each) for each in ("day", "month", "all")},
        "rivals, all": partial(ask, "circle_rivals", period="all", member=7),
        "matches, all": partial(ask, "circle_matches", period="all"),
        "a pair's matches, all": partial(ask, "circle_matches", period="all", member=7, rival=8),
        "card, all": partial(ask, "circle_card", period="all"),
    }


def measure(url: str) -> None:
    with Server(url, "--proxy", "127.0.0.1", "--no-backups", env={"NANCHANG_PLAIN": "1"}) as server:
        people = [Person(server, name) for name in "ABCD"]
        circle = Circle(*people)
        circle.play(people)
        (match,) = circle.ask(people[0], "circle_matches")["matches"]
        server.kill()
        fill(url, circle.id, match["id"])
        vacuum(url)
        server.start()
        assert circle.ask(people[0], "circle_standings", period="all")["matches"] == MATCHES
        samples: dict[str, list[float]] = {}
        for _ in range(ROUNDS):
            with closing(Person(server, secret=people[0].secret, address=new_address())) as visitor:
                # A change before each round, so that nothing could be answered from a cache.
                circle.ask(visitor, "strike_match", {"struck": False}, match_id=match["id"])
                for name, request in requests(circle, visitor).items():
                    samples.setdefault(name, []).append(milliseconds(request))
            time.sleep(0.1)
        for name, times in samples.items():
            print(f"  {name:<32} median {statistics.median(times):5.1f} ms, slowest {max(times):5.1f} ms")


def main() -> None:
    print("SQLite")
    with tempfile.TemporaryDirectory() as folder:
        measure(str(Path(folder, "games.db")))
    print("PostgreSQL")
    with Postgres() as postgres:
        measure(postgres.new_database())


if __name__ == "__main__":
    main()
