"""Finished deals, kept for good with their records and settlements."""

import json

from sqlalchemy import Connection, insert, select

from nanchang.app.table.state import LogEntry
from nanchang.server.store.schema import deals, results

_JING_REASONS = ("upper_jing", "lower_jing", "look_back")


def keep_deal(connection: Connection, table_id: str, entry: LogEntry) -> None:
    room, settlement = entry.room, entry.settlement
    assert room is not None and settlement is not None
    deal_id, win = room.results[-1].id, settlement.win
    shared = {"match_id": room.match, "finished": entry.at}
    connection.execute(
        insert(deals),
        {
            **shared,
            "id": deal_id,
            "table_id": table_id,
            "number": len(room.results),
            "record": json.dumps(entry.record, separators=(",", ":")),
            "settlement": settlement.model_dump_json(),
        },
    )
    rows = [
        {
            **shared,
            "player": room.seats[seat].player,
            "deal_id": deal_id,
            "seat": seat,
            "points": settlement.points[seat],
            "jing_points": sum(each.points[seat] for each in settlement.accounts if each.reason in _JING_REASONS),
            "win_gain": win.gain if win and win.seat == seat else 0,
            "self_drawn": bool(win and win.seat == seat and win.giver is None),
            "gave_win": bool(win and win.giver == seat),
        }
        for seat in room.people
    ]
    if rows:
        connection.execute(insert(results), rows)


def match_records(connection: Connection, match_id: str) -> list[str]:
    """One line of JSON for each finished deal."""
    return list(connection.scalars(select(deals.c.record).where(deals.c.match_id == match_id).order_by(deals.c.number)))
