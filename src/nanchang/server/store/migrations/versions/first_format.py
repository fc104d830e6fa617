"""The first format."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text),
        Column("phase", Text, nullable=False),
        Column("head", Integer, nullable=False),
        Column("checkpoint", Integer, nullable=False),
        Column("chat_head", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Index("tables_by_code", "code", unique=True),
    )
    op.create_table(
        "log",
        Column("table_id", Text, primary_key=True),
        Column("sequence", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text, nullable=False),
    )
    op.create_table(
        "sitting",
        Column("table_id", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Index("sitting_by_player", "player"),
    )
    op.create_table(
        "deals",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("match_id", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("finished", Double, nullable=False),
        Column("record", Text, nullable=False),
        Column("settlement", Text, nullable=False),
        Index("deals_by_match", "match_id", "number", unique=True),
        Index("deals_by_table", "table_id"),
    )
    op.create_table(
        "results",
        Column("player", Text, primary_key=True),
        Column("deal_id", Text, primary_key=True),
        Column("match_id", Text, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("finished", Double, nullable=False),
        Column("points", Integer, nullable=False),
        Column("jing_points", Integer, nullable=False),
        Column("win_gain", Integer, nullable=False),
        Column("self_drawn", Boolean, nullable=False),
        Column("gave_win", Boolean, nullable=False),
    )
    op.create_table(
        "chat",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("line", Text, nullable=False),
    )
    op.create_table(
        "presence",
        Column("process", Text, primary_key=True),
        Column("expires", Double, nullable=False),
        Column("players", Text, nullable=False),
    )
    op.create_table(
        "pads",
        Column("id", Text, primary_key=True),
        Column("keeper", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("sheet", Text, nullable=False),
        Index("pads_by_keeper", "keeper", "updated"),
    )
