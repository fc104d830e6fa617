"""Players can keep clips of their own voices."""

from alembic import op
from sqlalchemy import Column, Index, LargeBinary, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "clips",
        Column("player", Text, primary_key=True),
        Column("word", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("audio", LargeBinary, nullable=False),
        Index("clips_by_id", "id", unique=True),
    )
