"""The three drivers of a `TableHost` behind one face, so that a scenario is written once.

A scenario stages a table in the simulation, has a venue `hold` its log, and then meets it only through `Tab`s.
"""

import time
from collections import defaultdict, deque
from itertools import count

from nanchang.app.table.state import LogEntry
from nanchang.phone import OWNER
from nanchang.server.identity import player_of
from tests.app.table.simulation import Simulation, Table
from tests.phone.device import Device
from tests.server.clients import Person, Tab
from tests.server.store.storing import keep
from tests.server.stored import backdate


class Venue:
    def stage(self, first, *others, ago=0, **settings):
        """A lobby, as it was some seconds ago."""
        table = Table(self.player(first), now=self.now - ago, pace="fast", **settings)
        table.room.seats[0].name = first
        for name in others:
            table.arrive(self.player(name), name=name)
        return table

    def join(self, name):
        tab = self.knock(name)
        tab.until(lambda: tab.chat is not None)
        return tab

    def join_all(self, *names):
        tabs = [self.join(name) for name in names]
        return [tab.catch_up() for tab in tabs]


class ServerVenue(Venue):
    """A real process, over real sockets."""

    now = property(lambda self: time.time())

    def __init__(self, server, database):
        self._server, self._database = server, database
        self.people = defaultdict(lambda: Person(server))

    def player(self, name):
        return player_of(self.people[name].secret)

    def hold(self, table):
        self._id = keep(self._database, table.log)

    def knock(self, name):
        return self.people[name].knock(self._id)

    def wait(self, seconds):
        backdate(self._database, self._id, seconds)

    def restart(self):
        self._server.kill()
        self._server.start()

    @staticmethod
    def keep_every_entry(database):
        """The server prunes its logs, so a trigger copies them as they are written."""
        with database.transaction() as connection:
            connection.exec_driver_sql("CREATE TABLE copied (table_id, sequence, entry)")
            copy = "INSERT INTO copied VALUES (NEW.table_id, NEW.sequence, NEW.entry)"
            connection.exec_driver_sql(f"CREATE TRIGGER copying AFTER INSERT ON log BEGIN {copy}; END")

    @property
    def log(self):
        with self._database.engine.connect() as connection:
            query = "SELECT entry FROM copied WHERE table_id = ? ORDER BY sequence"
            return list(map(LogEntry.model_validate_json, connection.exec_driver_sql(query, (self._id,)).scalars()))


class Wire:
    """A socket to a venue in this process, where time passes only while somebody waits to hear."""

    def __init__(self, venue, connection):
        self._venue, self._connection = venue, connection

    def send(self, text):
        self._venue.tell("received", connection=self._connection, text=text)

    def recv(self, timeout):
        inbox = self._venue.sent[self._connection]
        self._venue.wait(timeout, until=lambda: inbox)
        if not inbox:
            raise TimeoutError
        return inbox.popleft()

    def close(self):
        self._venue.tell("left", connection=self._connection)


class WiredVenue(Venue):
    _connections = map(str, count())

    def knock(self, name):
        self.tell("joined", connection=(connection := next(self._connections)), player=self.player(name))
        return Tab(None, None, Wire(self, connection))


class PhoneVenue(WiredVenue):
    """The phone's engine over rows. This stands for the page, which keeps the audience and routes what is sent."""

    _ID = "0" * 32

    def __init__(self):
        self.now = 10_000.0

    def player(self, name):
        return OWNER if name == "ann" else name

    def hold(self, table):
        rows = {f"log/{self._ID}/{at:09}": entry.to_json() for at, entry in enumerate(table.log, 1)}
        self._phone, self._every_row = Device(rows), dict(rows)
        self.restart()

    def restart(self):
        self._audience, self._wake, self.sent = "{}", None, defaultdict(deque)

    def tell(self, event, **fields):
        self._phone.now = self.now
        news = self._phone.at_table(self._ID, {"type": event, **fields}, audience=self._audience)
        self._audience, self._wake = news["audience"], news["wake"]
        self._every_row |= self._phone.rows
        for each in news["sent"]:
            self.sent[each["to"]].append(each["text"])

    def wait(self, seconds, until=lambda: False):
        end = self.now + seconds
        while not until():
            if self._wake is None or self._wake > end:
                self.now = end
                return
            self.now = max(self.now, self._wake)
            self.tell("tick")

    @property
    def log(self):
        return [LogEntry.model_validate_json(text) for key, text in self._every_row.items() if key.startswith("log/")]


class SimulatedVenue(WiredVenue, Simulation):
    def __init__(self):
        self.now = 10_000.0

    def player(self, name):
        return name

    def hold(self, table):
        Simulation.__init__(self, table.log, self.now)

    def tell(self, event, **fields):
        self.carry_out(getattr(self.host, event)(*fields.values(), self.now))
