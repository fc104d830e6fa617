"""Real matches over real sockets, against a server that this script starts on loopback.

uv run python -m benchmarks.load --tables 500 --seconds 300
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import psutil
import uvloop

from benchmarks.load_tables import Table
from nanchang.app.table.state import Move
from nanchang.server.store.database import Database, parse_url
from tests.postgres import Postgres
from tests.server.clients import Person
from tests.server.scraping import scrape
from tests.server.store.storing import finished_records, whole_log
from tests.serving import Server, free_port

MEGABYTE = 1e6
COUNTED = ("entries", "deals", "conflicts", "database_failures", "bot_failures")


class Family:
    """A process and its children."""

    def __init__(self, pid: int) -> None:
        self._parent = psutil.Process(pid)

    def _all(self) -> list[psutil.Process]:
        return [self._parent, *self._parent.children(recursive=True)]

    def cpu(self) -> float:
        return sum(sum(each.cpu_times()[:4]) for each in self._all())

    def memory(self) -> int:
        return sum(each.memory_info().rss for each in self._all())


def settle_down(server: Server, processes: Family) -> None:
    """Wait until the bots have loaded in the background, so that the idle memory includes them."""
    with closing(Person(server)) as visitor:
        visitor.join(visitor.open_table()).do("leave")
    before = -1.0
    while (now := processes.cpu()) - before > 0.05:
        before = now
        time.sleep(1)


async def play(server: Server, tables: list[Table], watched: dict[str, Family], metrics: int, asked) -> dict:
    stop = asyncio.Event()
    async with (
        httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http,
        asyncio.TaskGroup() as tasks,
    ):
        # Tables arrive over about one deal's length, so that their settlements do not all fall together.
        for table in tables:
            tasks.create_task(table.run(http, stop))
            await asyncio.sleep(asked.ramp / len(tables))
        await asyncio.sleep(5)
        first = await asyncio.to_thread(scrape, metrics)
        start, cpu, own, peak = time.perf_counter(), {n: p.cpu() for n, p in watched.items()}, time.process_time(), 0
        while time.perf_counter() < start + asked.seconds:
            await asyncio.sleep(min(5, asked.seconds))
            peak = max(peak, await asyncio.to_thread(watched["server"].memory))
        end, cpu = time.perf_counter(), {name: each.cpu() - cpu[name] for name, each in watched.items()}
        cpu["load generator"] = time.process_time() - own
        last = await asyncio.to_thread(scrape, metrics)
        stop.set()
    counted = {name: value - first.get(name, 0) for name, value in last.items()}
    return {
        "start": start,
        "end": end,
        "cpu": cpu,
        "peak": peak,
        "counted": counted,
        "sockets": last["nanchang_sockets"],
    }


def audit(url: str, tables: list[Table]) -> int:
    """How many tables' records and logs do not hold exactly the moves that were acknowledged."""
    wrong = 0
    with closing(Database(parse_url(url))) as database:
        for table in tables:
            moves = [
                Move(seat, str(action), index in record.auto)
                for _, record in finished_records(database, table.id)
                for index, (seat, action) in enumerate(record.actions)
            ]
            moves += [move for entry in whole_log(database, table.id) for move in entry.moves]
            by_hand = [(move.seat, move.action) for move in moves if move.seat < len(table.seats) and not move.auto]
            wrong += by_hand != table.acknowledged
    return wrong


def report(tables: list[Table], run: dict, idle: int) -> None:
    seconds, counted = run["end"] - run["start"], run["counted"]
    waits = [1000 * wait for table in tables for at, wait in table.latencies if run["start"] <= at < run["end"]]
    cuts = statistics.quantiles(waits, n=1000, method="inclusive")
    print(f"{len(tables)} tables, {run['sockets']:.0f} sockets, {seconds:.0f} s")
    print(f"people's actions: {len(waits)}, {len(waits) / seconds:.1f} a second")
    print(f"to every seat, ms: p50 {cuts[499]:.1f}, p99 {cuts[989]:.1f}, p99.9 {cuts[998]:.1f}, max {max(waits):.1f}")
    print(", ".join(f"{name} {counted[f'nanchang_{name}_total']:.0f}" for name in COUNTED))
    commits, committing = counted["nanchang_commit_seconds_count"], counted["nanchang_commit_seconds_sum"]
    slow = commits - counted["nanchang_commit_seconds_bucket 0.1"]
    print(f"commits: {commits / seconds:.1f} a second, {1000 * committing / commits:.2f} ms each, {slow:.0f} over 100")
    for name, cpu in run["cpu"].items():
        print(f"CPU of the {name}: {cpu / seconds:.0%} of a core, {1000 * cpu / len(waits):.2f} ms an action")
    each = (run["peak"] - idle) / len(tables) / 1000
    print(f"memory: idle {idle / MEGABYTE:.0f} MB, peak {run['peak'] / MEGABYTE:.0f} MB, {each:.0f} KB a table")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, choices=range(1, 2001), metavar="1..2000")
    parser.add_argument("--seconds", type=int, default=300, choices=range(5, 1801), metavar="5..1800")
    parser.add_argument("--ramp", type=int, default=40, choices=range(1, 301), metavar="SECONDS")
    parser.add_argument("--bots", action="store_true", help="one person and three master bots at each table")
    parser.add_argument("--postgresql", type=int, metavar="WORKERS", help="start a PostgreSQL, and so many workers")
    asked = parser.parse_args()
    with ExitStack() as stack:
        url, watched, metrics = (
            str(Path(stack.enter_context(tempfile.TemporaryDirectory())) / "load.db"),
            {},
            free_port(),
        )
        if asked.postgresql:
            postgres = stack.enter_context(Postgres(fsync=True))
            url, watched["database"] = postgres.new_database(), Family(postgres.pid)
        options = ["--proxy", "127.0.0.1", "--metrics", str(metrics), "--workers", str(asked.postgresql or 1)]
        server = stack.enter_context(Server(url, *options))
        watched["server"] = Family(server.process.pid)
        settle_down(server, watched["server"])
        idle, tables = watched["server"].memory(), [Table(number, bots=asked.bots) for number in range(asked.tables)]
        # The generator's own collections would be counted as the server's latency.
        gc.disable()
        run = uvloop.run(play(server, tables, watched, metrics, asked))
        report(tables, run, idle)
        server.kill()
        wrong = audit(url, tables)
        print(f"tables whose log, after SIGKILL, differs from what was acknowledged: {wrong}")
        if wrong or "Traceback" in server.output():
            raise SystemExit(server.output())


if __name__ == "__main__":
    main()
