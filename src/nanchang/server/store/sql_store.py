"""The requests' store, over one connection."""

from collections.abc import Callable

from sqlalchemy import Connection

from nanchang.app.store import Outcome, Store
from nanchang.app.table.listing import ListedTable
from nanchang.app.table.state import LogEntry
from nanchang.server.store import codes, directory
from nanchang.server.store.database import Database
from nanchang.server.store.history import SqlHistory
from nanchang.server.store.pads import SqlPads


class SqlTables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def create(self, first: LogEntry) -> str:
        return directory.create_table(self._connection, first)

    def unfinished(self, player: str, most: int) -> list[ListedTable]:
        return directory.unfinished_tables(self._connection, player, most)

    def ended(self, player: str, since: float) -> list[ListedTable]:
        return directory.ended_tables(self._connection, player, since)

    def set_dismissed(self, table_id: str, player: str, *, dismissed: bool) -> None:
        directory.set_dismissed(self._connection, table_id, player, dismissed=dismissed)

    def find_lobby(self, code: str) -> str | None:
        return codes.find_lobby(self._connection, code)


class SqlStore:
    def __init__(self, connection: Connection, database: Database) -> None:
        self.tables, self.history, self.pads = SqlTables(connection), SqlHistory(connection), SqlPads(connection)
        self._database = database

    def atomically(self, change: Callable[[Store], Outcome]) -> Outcome:
        """Only the change itself takes the writer's time, which every table shares."""
        return self._database.commit(lambda connection: change(SqlStore(connection, self._database))).result()
