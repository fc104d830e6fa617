"""A player can be brought back on another browser, a cookie holds a token in place of his secret, and people speak."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "keys",
        Column("key", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("shut_out", Boolean, nullable=False),
        Column("parent", Text),
        Column("doubted_by", Text),
        Index("keys_by_player", "player"),
        Index("keys_shut_out", "shut_out"),
        Index("keys_doubted", "doubted_by"),
    )
    op.create_table(
        "cookies",
        Column("browser", Text, primary_key=True),
        Column("token", Text, nullable=False),
        Column("key", Text, nullable=False),
        Column("nickname", Text, nullable=False),
        Column("visited", Double, nullable=False),
        Column("uses", Integer, nullable=False),
        Column("heir", Text),
        Index("cookies_by_token", "token", unique=True),
    )
    op.create_table(
        "recoveries",
        Column("token", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("nickname", Text, nullable=False),
        Column("expires", Double, nullable=False),
        Column("heir", Text),
    )
    op.create_table(
        "speech",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("speaker", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("said", Boolean, nullable=False),
        Column("audio", LargeBinary, nullable=False),
        # So that no clip reaches PostgreSQL's write-ahead log, and with it an archive or a replica.
        prefixes=["UNLOGGED"] if op.get_bind().dialect.name == "postgresql" else [],
    )
