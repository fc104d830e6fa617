"""Finished deals, kept for good with their records and settlements."""

from sqlalchemy import Connection, insert

from nanchang.app.history.figures import DealSums
from nanchang.app.table.state import LogEntry
from nanchang.server.store.schema import deals, results


def keep_deal(connection: Connection, table_id: str, entry: LogEntry) -> None:
    room, settlement = entry.room, entry.settlement
    assert room is not None and settlement is not None
    deal_id = room.results[-1].id
    shared = {"match_id": room.match, "finished": entry.at}
    connection.execute(
        insert(deals),
        {
            **shared,
            "id": deal_id,
            "table_id": table_id,
            "number": len(room.results),
            "record": entry.record_line,
            "settlement": settlement.model_dump_json(),
        },
    )
    result = DealSums.of(settlement)
    rows = [
        {**shared, "player": room.seats[seat].player, "deal_id": deal_id, **dict(result.at(seat))}
        for seat in room.people
    ]
    if rows:
        connection.execute(insert(results), rows)
