"""The requests' store, over one connection."""

from collections.abc import Callable

from sqlalchemy import Connection

from nanchang.app.base.store import Outcome
from nanchang.app.circle.store import CircleStore
from nanchang.server.store import circle_counting
from nanchang.server.store.circles import SqlCircles
from nanchang.server.store.database import Database
from nanchang.server.store.directory import SqlTables
from nanchang.server.store.history import SqlHistory
from nanchang.server.store.ledger import SqlLedger
from nanchang.server.store.pads import SqlPads


class SqlStore(CircleStore):
    """It refuses a circle's deals and pads to a `reader` who is no member, so no request can forget to."""

    pads: SqlPads

    def __init__(self, connection: Connection, database: Database, reader: str) -> None:
        self.tables = SqlTables(connection)
        self.history, self.pads = SqlHistory(connection, reader), SqlPads(connection, reader)
        self.circles, self.ledger = SqlCircles(connection), SqlLedger(connection)
        self._database, self._reader = database, reader

    def atomically(self, change: Callable[["SqlStore"], Outcome]) -> Outcome:
        """Only the change itself takes the writer's time, which every table shares."""

        def changing(connection: Connection) -> Outcome:
            within = SqlStore(connection, self._database, self._reader)
            outcome = change(within)
            circle_counting.follow_pads(connection, within.pads)
            return outcome

        return self._database.commit(changing).result()
