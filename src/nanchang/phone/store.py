"""The requests' store, over the browser's rows."""

from collections.abc import Callable

from nanchang.app.store import Outcome, Store
from nanchang.phone.history import PhoneHistory
from nanchang.phone.logs import PhoneTables
from nanchang.phone.pads import PhonePads
from nanchang.phone.rows import Rows


class PhoneStore:
    def __init__(self, rows: Rows) -> None:
        self.tables, self.history, self.pads = PhoneTables(rows), PhoneHistory(rows), PhonePads(rows)

    def atomically(self, change: Callable[[Store], Outcome]) -> Outcome:
        """The whole request is one transaction already."""
        return change(self)
