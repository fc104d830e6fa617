"""Group commit: whatever tables append while one transaction is being written goes into the next, together."""

import asyncio
import time

from nanchang.server import metrics
from nanchang.server.store.database import Database
from nanchang.server.store.log import Append, append_all

SPACING_SECONDS = 0.01
"""Commits start at least this far apart. One costs as much CPU for a single entry as for several."""


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._pending: dict[str, tuple[Append, asyncio.Future[bool]]] = {}
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> bool:
        """True once the entry is committed; False if another took its place."""
        if append.table_id in self._pending:
            return False
        committed = asyncio.get_running_loop().create_future()
        self._pending[append.table_id] = append, committed
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return bool(await asyncio.shield(committed))

    async def _flush(self) -> None:
        while self._pending:
            next_start = time.monotonic() + SPACING_SECONDS
            batch, self._pending = list(self._pending.values()), {}
            try:
                with metrics.commit_seconds.time():
                    outcomes = await self._database.write(append_all, [append for append, _ in batch])
            except Exception as error:
                for _, committed in batch:
                    committed.set_exception(error)
            else:
                for (append, committed), outcome in zip(batch, outcomes, strict=True):
                    (metrics.entries if outcome else metrics.conflicts).inc()
                    if outcome and append.entry.settlement:
                        metrics.deals.inc()
                    committed.set_result(outcome)
                    # Or the first table's news would wait until the whole batch's had been written.
                    await asyncio.sleep(0)
            await asyncio.sleep(next_start - time.monotonic())
