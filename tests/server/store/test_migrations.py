import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from nanchang.game.errors import NanchangError
from nanchang.server.store.database import Database, parse_url
from nanchang.server.store.schema import metadata
from tests.app.table.simulation import Table
from tests.server.store.storing import contents, keep
from tests.serving import environment

OPEN_ON_CUE = """
import sys
from nanchang.server.store.database import Database
from nanchang.server.store.database import parse_url
import psycopg
print(flush=True)
input()
Database(parse_url(sys.argv[1])).close()
"""


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        # Alembic does not compare primary keys.
        for table in metadata.sorted_tables:
            assert (
                inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
                == table.primary_key.columns.keys()
            )


def test_servers_that_start_together_all_open_a_new_database(database_url):
    command = [sys.executable, "-c", OPEN_ON_CUE, database_url]
    starters = [Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True, env=environment()) for _ in range(3)]
    for each in starters:
        each.stdout.readline()
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda each: each.communicate("\n", 60)[1], starters)) == [""] * 3
    assert [each.returncode for each in starters] == [0] * 3


def test_a_database_from_a_newer_release_is_refused_untouched(database, database_url):
    keep(database, Table("ann").log)
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    rows = contents(database)
    database.close()
    file = Path(database_url)
    saved = file.is_file() and file.read_bytes()
    with pytest.raises(NanchangError, match="newer release"):
        Database(parse_url(database_url))
    assert (file.is_file() and file.read_bytes()) == saved
    assert contents(database) == rows


def test_the_second_format_prunes_old_logs_and_passes_over_a_garbled_pad(tmp_path):
    file = shutil.copy(Path(__file__).parents[2] / "samples" / "database-format-1.db", tmp_path)
    with closing(sqlite3.connect(file, isolation_level=None)) as old:
        old.execute("INSERT INTO pads VALUES ('garbled', 'ann', 1, 0, '{')")
        needed = old.execute(
            "SELECT log.* FROM log JOIN tables ON id = table_id WHERE sequence >= checkpoint"
        ).fetchall()
        assert old.execute("SELECT count(*) FROM log").fetchone()[0] > 3 * len(needed)
        finished = old.execute("SELECT * FROM deals").fetchall()
    with closing(Database(parse_url(file))) as database:
        rows = contents(database)
    assert (rows["log"], rows["deals"]) == (set(needed), set(finished))
    assert (len(rows["pads"]), len(rows["pad_deals"])) == (2, 4)
