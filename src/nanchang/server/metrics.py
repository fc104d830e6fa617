"""What the tables count for Prometheus. No label names a table, a player or a tile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import nan

from prometheus_client import REGISTRY, Counter, Gauge, Histogram

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

awake_tables = Gauge("nanchang_awake_tables", "Tables with a socket, in each worker", multiprocess_mode="livesum")
sockets = Gauge("nanchang_sockets", "Sockets attending a table", multiprocess_mode="livesum")
entries = Counter("nanchang_entries", "Entries committed to the tables' logs")
deals = Counter("nanchang_deals", "Deals played to their end")
conflicts = Counter("nanchang_conflicts", "Appends that another process beat to their place")
commit_seconds = Histogram("nanchang_commit_seconds", "Time to commit one group of entries", buckets=SECONDS)
database_failures = Counter("nanchang_database_failures", "Reads and writes that failed")
bot_failures = Counter("nanchang_bot_failures", "Decisions at which a bot failed")
refusals = Counter("nanchang_refusals", "Socket messages that were refused", ["kind"])
backup_failures = Counter("nanchang_backup_failures", "Daily backups that could not be made")


@contextmanager
def backup_age(age: Callable[[], float | None]) -> Iterator[None]:
    """Only a server that makes backups reports it."""
    gauge = Gauge("nanchang_backup_age_seconds", "Age of the latest daily backup; NaN before the first")
    gauge.set_function(lambda: nan if (seconds := age()) is None else seconds)
    try:
        yield
    finally:
        REGISTRY.unregister(gauge)
