from contextlib import closing

import pytest

from nanchang.server.store.database import Database, parse_url
from tests.app.table.venues import PhoneVenue, ServerVenue, SimulatedVenue
from tests.quick_server import QuickServer


@pytest.fixture(scope="session")
def venue_server(tmp_path_factory):
    with (
        QuickServer(tmp_path_factory.mktemp("venue") / "games.db", "--proxy", "127.0.0.1") as server,
        closing(Database(parse_url(server.database))) as database,
    ):
        ServerVenue.keep_every_entry(database)
        yield server, database
        assert "Traceback" not in server.output(), server.output()


@pytest.fixture(params=[pytest.param("server", marks=pytest.mark.slow), "phone", "simulation"])
def venue(request):
    if request.param != "server":
        yield PhoneVenue() if request.param == "phone" else SimulatedVenue()
        return
    yield (venue := ServerVenue(*request.getfixturevalue("venue_server")))
    for person in venue.people.values():
        person.close()
