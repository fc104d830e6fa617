import gc
import os
import sys
from contextlib import closing
from random import Random

import pytest

from nanchang.server.store.database import Database, parse_url

# No server or command that a test starts should wait for Numba, unless the test asks for it.
os.environ["NANCHANG_PLAIN"] = "1"
# Even where the shell forbids it: compiling the libraries anew triples the start of each process.
os.environ["PYTHONDONTWRITEBYTECODE"], sys.dont_write_bytecode = "", False

pytest.register_assert_rewrite("tests.server.clients", "tests.server.evening", "tests.app.table.simulation")


def pytest_collection_finish():
    """Or every full collection of garbage walks through all the libraries and tests again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def seeded_walls(monkeypatch):
    """Left to chance, a table's first deal is now and then won at once, before the test has seen any play."""
    monkeypatch.setattr("nanchang.app.table.match_steps.random", Random(0))


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new, empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    with closing(Database(parse_url(database_url))) as opened:
        yield opened
