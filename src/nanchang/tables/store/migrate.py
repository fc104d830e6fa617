"""Bring a database up to this release's format."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from nanchang.game.errors import NanchangError

_MIGRATION_LOCK = 0x4E43


def migrate(connection: Connection) -> None:
    """Run inside a write transaction, so that of two servers starting together one waits for the other."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise NanchangError(
            f"这个数据库来自更新的版本（格式 {current}），没有改动它；请升级 nanchang",
            f"the database is from a newer release (format {current}) and was left untouched; upgrade nanchang",
        )
    command.upgrade(config, "head")
