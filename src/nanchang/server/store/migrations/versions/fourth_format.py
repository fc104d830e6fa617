"""Families can keep a circle."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

revision = "4"
down_revision = "3"

_SHARED = ("counted", "points", "firsts", "deals", "wins", "self_draws", "wins_given", "jing_points", "best_gain")


def upgrade() -> None:
    op.create_table(
        "circles",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("tally", Integer, nullable=False),
        Column("roster", Text, nullable=False),
    )
    op.create_table(
        "circle_members",
        Column("circle_id", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("admitted", Boolean, nullable=False),
        Index("circle_members_by_player", "player"),
    )
    op.create_table(
        "circle_tables",
        Column("table_id", Text, primary_key=True),
        Column("circle_id", Text, nullable=False),
        Column("opened", Double, nullable=False),
        Column("listed_until", Double, nullable=False),
        Column("card", Text, nullable=False),
        Index("circle_tables_listed", "circle_id", "listed_until"),
    )
    op.create_table(
        "circle_matches",
        Column("id", Text, primary_key=True),
        Column("circle_id", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("played", Boolean, nullable=False),
        Column("struck", Boolean, nullable=False),
        Column("match", Text, nullable=False),
        Index("circle_matches_in_order", "circle_id", "at", "id", "played", "struck"),
    )
    op.create_table(
        "circle_shares",
        Column("match_id", Text, primary_key=True),
        Column("member", Integer, primary_key=True, autoincrement=False),
        Column("circle_id", Text, nullable=False),
        Column("at", Double, nullable=False),
        *(Column(name, Integer, nullable=False) for name in _SHARED),
        Index("circle_shares_by_member", "circle_id", "member", "at", *_SHARED),
    )
