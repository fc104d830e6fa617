"""What a circle's requests need of a host's store."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from nanchang.app.base.json_model import Model
from nanchang.app.circle.periods import Span
from nanchang.app.circle.roster import Circle
from nanchang.app.circle.tables import TableCard
from nanchang.app.circle.tally import TalliedMatch
from nanchang.app.history.store import HistoryStore
from nanchang.app.pad.store import PadStore
from nanchang.app.table.store import TableStore

Only = Literal["firsts", "wins", "best"]
"""The matches that a member won; those in which he won a hand; or the one of his best hand."""


class Sums(Model):
    """One member's, over a span."""

    member: int
    points: int
    matches: int
    firsts: int
    """Matches in which nobody made more."""
    deals: int
    wins: int
    self_draws: int
    wins_given: int
    jing_points: int
    best_gain: int


class Rivalry(Model):
    """One member's record in the matches that he shared with another."""

    rival: int
    matches: int
    ahead: int
    behind: int
    points: int
    rival_points: int


class Sieve(NamedTuple):
    """With a member, only the matches that count for him. With none, all, struck out or not."""

    span: Span
    member: int | None = None
    rival: int | None = None
    only: Only | None = None


class Circles(Protocol):
    def add(self, circle: Circle) -> None: ...

    def load(self, circle_id: str, *, lock: bool = False) -> Circle:
        """OutsiderError if there is none. With `lock`, nobody else changes it or its matches meanwhile."""

    def save(self, circle: Circle) -> None: ...

    def of_player(self, player: str) -> list[Circle]:
        """Those where he is a member, waits to be, or has been turned down."""

    def open_tables(self, circle_id: str, now: float) -> list[TableCard]: ...


class Ledger(Protocol):
    """The circles' matches. A table's are added by the log entries that settle its deals."""

    def find(self, circle_id: str, match_id: str) -> TalliedMatch | None: ...

    def save(self, circle_id: str, match: TalliedMatch) -> None: ...

    def matches(self, circle_id: str, sieve: Sieve, skip: int, most: int) -> list[TalliedMatch]:
        """Latest first."""

    def count(self, circle_id: str, span: Span) -> tuple[int, int]:
        """The matches that count, and those that are struck out."""

    def sums(self, circle_id: str, span: Span) -> list[Sums]: ...

    def rivalries(self, circle_id: str, member: int, span: Span) -> list[Rivalry]: ...

    def have_met(self, circle_id: str, one: int, other: int) -> bool: ...

    def appearances(self, circle_id: str, members: Collection[int]) -> dict[int, bool]:
        """For each of them who is in any match, whether one of those counts."""

    def merge(self, circle_id: str, newcomer: int, former: int | None) -> None:
        """The newcomer's matches become the former's, or nobody's."""

    def keep_dates(self, circle_id: str, zone: str) -> None:
        """A pad that was given a date stays on it in the circle's new zone."""

    def give_back(self, circle_id: str, lost_player: str, player: str) -> None:
        """The circle's deals and pads, and his recorded voice, become the new player's. Nothing else does."""


class CircleStore(TableStore, HistoryStore, PadStore, Protocol):
    circles: Circles
    ledger: Ledger
