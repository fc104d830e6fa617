"""The requests' store, over the browser's rows."""

from collections.abc import Callable

from nanchang.app.base.store import Outcome
from nanchang.app.history.store import HistoryStore
from nanchang.app.pad.store import PadStore
from nanchang.app.table.store import TableStore
from nanchang.phone.history import PhoneHistory
from nanchang.phone.logs import PhoneTables
from nanchang.phone.pads import PhonePads
from nanchang.phone.rows import Rows


class PhoneStore(TableStore, HistoryStore, PadStore):
    tables: PhoneTables

    def __init__(self, rows: Rows) -> None:
        self.tables, self.history, self.pads = PhoneTables(rows), PhoneHistory(rows), PhonePads(rows)

    def atomically(self, change: Callable[["PhoneStore"], Outcome]) -> Outcome:
        """The whole request is one transaction already."""
        return change(self)
