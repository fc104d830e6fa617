"""A pad's deals get rows of their own, and the logs lose what lies before their checkpoints."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import Column, Connection, Index, Integer, Text, text

revision = "2"
down_revision = "1"

# The log of a table that has voided a deal is all that there is of that deal, so it stays.
_PRUNE = """
DELETE FROM log
WHERE sequence < (SELECT checkpoint FROM tables WHERE tables.id = log.table_id)
AND table_id NOT IN (SELECT table_id FROM log WHERE entry LIKE :voided)
"""


def upgrade() -> None:
    op.create_table(
        "pad_deals",
        Column("pad_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("place", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("deal", Text, nullable=False),
        Index("pad_deals_in_order", "pad_id", "place", "version", "id"),
    )
    connection = op.get_bind()
    for pad_id in connection.scalars(text("SELECT id FROM pads")).all():
        # A garbled pad is left as it is, and must not keep the server from starting.
        with suppress(ValueError, LookupError, TypeError):
            _split(connection, pad_id)
    connection.execute(text(_PRUNE), {"voided": '%"redealt":true%'})


def _split(connection: Connection, pad_id: str) -> None:
    stored = connection.execute(text("SELECT version, sheet FROM pads WHERE id = :id"), {"id": pad_id}).one()
    sheet = json.loads(stored.sheet)
    if sheet["format"] != 1:
        return
    deals = sheet["deals"]
    rows = [
        {"pad_id": pad_id, "id": deal["id"], "place": place, "version": stored.version, "deal": json.dumps(deal)}
        for place, deal in enumerate(deals)
    ]
    totals = [sum(deal["reckoning"]["points"][seat] for deal in deals) for seat in range(4)]
    cover = json.dumps(sheet | {"format": 2, "deals": len(deals), "totals": totals})
    if rows:
        connection.execute(text("INSERT INTO pad_deals VALUES (:pad_id, :id, :place, :version, :deal)"), rows)
    connection.execute(text("UPDATE pads SET sheet = :cover WHERE id = :id"), {"id": pad_id, "cover": cover})
