"""What the tables count for Prometheus. No label names a table, a player or a tile."""

from prometheus_client import Counter, Gauge, Histogram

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
