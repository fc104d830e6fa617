"""What the requests need of a store. The server's is SQL, and the phone's is the browser's own."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from nanchang.app.history.figures import Figures, OwnDeal, OwnResult, PastDeal, PastMatch
from nanchang.app.pad.sheet import Pad, PadDeal, PadDeals
from nanchang.app.table.listing import ListedTable
from nanchang.app.table.state import LogEntry

Outcome = TypeVar("Outcome")

MOST_UNFINISHED = 50
MOST_PADS_LISTED = 100


class TableStore(Protocol):
    def create(self, first: LogEntry) -> str:
        """Start a table's log, and give the table's id."""

    def unfinished(self, player: str, most: int) -> list[ListedTable]:
        """The latest tables at which the player still has a seat, or can take one back, bar those he has dismissed."""

    def ended(self, player: str, since: float) -> list[ListedTable]:
        """Likewise, those whose match is over and where something has happened `since`."""

    def set_dismissed(self, table_id: str, player: str, *, dismissed: bool) -> None:
        """Only the player's own lists change, and only until play goes on there. NotFoundError if he has no seat."""

    def find_lobby(self, code: str) -> str | None: ...


class HistoryStore(Protocol):
    """Finished deals. They are added by the log entries that settle them."""

    def figures(self, player: str) -> Figures: ...

    def best_win(self, player: str) -> PastDeal | None:
        """The win that paid most; of equals, the latest."""

    def past_matches(self, player: str, skip: int, most: int) -> list[PastMatch]:
        """Latest first, each with the players of the person's last deal in it."""

    def latest_deals(self, player: str, most: int) -> list[OwnDeal]:
        """Latest first."""

    def own_results(self, player: str) -> list[OwnResult]:
        """Of every deal, in any order."""

    def match_deals(self, match_id: str) -> list[PastDeal]: ...

    def match_records(self, match_id: str) -> list[str]:
        """One line of JSON for each finished deal."""

    def seats_in_match(self, player: str, match_id: str) -> dict[str, int]:
        """Where the person sat, by the id of each deal that he played."""

    def find_deal(self, deal_id: str) -> tuple[str, str] | None:
        """A deal's record as it was stored, and the id of its match."""


class PadStore(Protocol):
    def add(self, pad: Pad, now: float) -> None: ...

    def find(self, pad_id: str, *, lock: bool = False) -> Pad | None:
        """With `lock`, nobody else changes the pad until the transaction ends."""

    def kept_by(self, keeper: str) -> list[Pad]:
        """The latest changed first."""

    def save(self, pad: Pad, now: float) -> None: ...

    def delete(self, pad_id: str) -> None: ...

    def deals(self, pad_id: str, since: int = 0) -> PadDeals:
        """Only the deals that were entered or edited after version `since` count as changed."""

    def find_deal(self, pad_id: str, deal_id: str) -> PadDeal | None: ...

    def save_deal(self, pad: Pad, deal: PadDeal, before: str | None = None) -> None:
        """Replace the deal that has this id; or else put it before another, or last."""

    def delete_deal(self, pad_id: str, deal_id: str) -> None: ...


class Store(Protocol):
    @property
    def tables(self) -> TableStore: ...

    @property
    def history(self) -> HistoryStore: ...

    @property
    def pads(self) -> PadStore: ...

    def atomically(self, change: Callable[["Store"], Outcome]) -> Outcome:
        """The only way to write: all of the change is kept before anybody hears of it, or none."""
