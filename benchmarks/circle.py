"""A big circle's page and a full pad, on SQLite and on PostgreSQL: `uv run python -m benchmarks.circle`."""

import json
import secrets
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import Connection

from benchmarks.lookups import milliseconds
from nanchang.app.base.names import LONGEST_NAME
from nanchang.app.call import Call
from nanchang.app.circle.membership import MOST_EVER
from nanchang.app.circle.roster import Member, Status
from nanchang.app.pad.sheet import MOST_DEALS
from nanchang.server.store.circles import SqlCircles
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.ledger import SqlLedger
from nanchang.server.store.sql_store import SqlStore
from tests.postgres import Postgres
from tests.server.circles import Circle
from tests.server.clients import Person, new_address
from tests.server.keeping import Keeper
from tests.serving import Server

MEMBERS = 200
MATCHES = 20_000
ROUNDS = 40
SECONDS_APART = 600
"""So the matches fill the last 139 days."""


def relative(number: int, status: Status) -> Member:
    name = str(number).rjust(LONGEST_NAME, "亲")
    return Member(number=number, player=secrets.token_hex(32), name=name, status=status, was_admitted=True)


def fill(url: str, circle_id: str, match_id: str) -> None:
    """With copies of one real match, among other members and with other points."""
    random = Random(0)
    with closing(Database(parse_url(url))) as database, database.transaction() as connection:
        circles, ledger = SqlCircles(connection), SqlLedger(connection)
        circle, match = circles.load(circle_id), ledger.find(circle_id, match_id)
        assert match
        circle.people += [relative(number, "member") for number in range(len(circle.people) + 1, MEMBERS + 1)]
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
        report(samples)


class TimedDatabase(Database):
    held = worked = 0.0
    """The milliseconds for which the latest transaction kept every table from writing, and its CPU time."""

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        start, used = time.perf_counter(), time.thread_time()
        with super().transaction() as connection:
            yield connection
        self.held, self.worked = 1000 * (time.perf_counter() - start), 1000 * (time.thread_time() - used)


def measure_pad(url: str, people: int) -> None:
    """How long a change to a full pad holds the writer."""
    with closing(TimedDatabase(parse_url(url))) as database:

        def call(name: str, body: object = None, **arguments: object) -> Any:
            request = Call(name, "keeper", {**arguments, "body": body, "since": 2**30})
            answer = database.read_here(lambda each: request.answer(SqlStore(each, database, "keeper"), time.time()))
            return json.loads(answer.body)

        circle_id = call("found_circle", {"name": "A", "charter": {"name": "陈家"}})["id"]
        with database.transaction() as connection:
            circle = (circles := SqlCircles(connection)).load(circle_id)
            circle.people += [relative(number, "removed") for number in range(2, people + 1)]
            circles.save(circle)
        pad_id = call("start_circle_pad", {"names": list("ABCD"), "rules": {}}, circle_id=circle_id)["id"]
        keeper = Keeper(call, call("read_pad", pad_id=pad_id))
        for number in range(MOST_DEALS):
            keeper.win(f"{number:032x}", number % 4)
        samples: dict[str, list[float]] = {}

        def note(change: str) -> None:
            samples.setdefault(f"{change}, {people} people: held", []).append(database.held)
            samples.setdefault(f"{change}, {people} people: CPU", []).append(database.worked)

        for number in range(ROUNDS):
            keeper.win(f"{number:032x}", (number + 1) % 4)
            note("a deal")
            keeper.seat([f"{name}{number}" for name in "ABCD"])
            note("new names")
        report(samples)


def report(samples: dict[str, list[float]]) -> None:
    for name, times in samples.items():
        print(f"  {name:<32} median {statistics.median(times):5.1f} ms, slowest {max(times):5.1f} ms")


def measure_all(url: str) -> None:
    for people in (4, MOST_EVER - 1):
        measure_pad(url, people)
    measure(url)


def main() -> None:
    print("SQLite")
    with tempfile.TemporaryDirectory() as folder:
        measure_all(str(Path(folder, "games.db")))
    print("PostgreSQL")
    with Postgres() as postgres:
        measure_all(postgres.new_database())


if __name__ == "__main__":
    main()
