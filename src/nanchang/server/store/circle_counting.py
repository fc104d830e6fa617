"""Keeping a circle in step with its tables and pads, in the transactions that change those."""

from collections.abc import Iterable
from contextlib import suppress
from operator import itemgetter

from sqlalchemy import Connection

from nanchang.app.base.refusals import GarbledError
from nanchang.app.circle import pad_tally, tally
from nanchang.app.circle.tables import TableCard
from nanchang.app.table.state import LogEntry
from nanchang.server.store.circles import SqlCircles, keep_card
from nanchang.server.store.ledger import SqlLedger
from nanchang.server.store.pads import SqlPads


def follow_tables(connection: Connection, entries: Iterable[tuple[str, LogEntry]]) -> None:
    theirs = [(entry.room.circle, table_id, entry) for table_id, entry in entries if entry.room and entry.room.circle]
    # Two processes that lock their circles in the same order cannot deadlock.
    for each in sorted(theirs, key=itemgetter(0)):
        _follow_table(connection, *each)


def _follow_table(connection: Connection, circle_id: str, table_id: str, entry: LogEntry) -> None:
    room = entry.room
    assert room is not None
    keep_card(connection, circle_id, TableCard.of(table_id, room, entry.at), entry.at)
    if entry.settlement and room.match and tally.counts(entry.settlement):
        # A garbled row must not fail the other tables' entries, which are committed with this one.
        with suppress(GarbledError):
            circle, ledger = SqlCircles(connection).load(circle_id, lock=True), SqlLedger(connection)
            match = ledger.find(circle_id, room.match) or tally.TalliedMatch(id=room.match, kind="table", at=entry.at)
            tally.add_deal(match, circle, room, entry.settlement)
            ledger.save(circle_id, match)


def follow_pads(connection: Connection, pads: SqlPads) -> None:
    for pad_id, circle_id in pads.to_recount.items():
        circle, ledger = SqlCircles(connection).load(circle_id, lock=True), SqlLedger(connection)
        if (pad := pads.find(pad_id)) and (match := ledger.find(circle_id, pad_id)):
            pad_tally.count_pad(match, circle, pad, pads)
            ledger.save(circle_id, match)
        else:
            ledger.delete(circle_id, pad_id)
