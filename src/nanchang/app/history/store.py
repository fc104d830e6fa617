"""What histories, replays and cards need of a store."""

from typing import Protocol

from nanchang.app.history.digest import Digests
from nanchang.app.history.figures import Figures, OwnDeal, OwnResult, PastDeal, PastMatch
from nanchang.app.history.messages import BestHand


class FinishedDeals(Protocol):
    """They are added by the log entries that settle them."""

    def figures(self, player: str) -> Figures: ...

    def best_win(self, player: str) -> BestHand | None:
        """The win that paid most; of equals, the latest."""

    def past_matches(self, player: str, skip: int, most: int) -> list[PastMatch]:
        """Latest first, each with the players of the person's last deal in it."""

    def latest_deals(self, player: str, most: int) -> list[OwnDeal]:
        """Latest first."""

    def own_results(self, player: str) -> list[OwnResult]:
        """Of every deal, in any order."""

    def digests(self, player: str) -> Digests:
        """Of every deal that can be read."""

    def match_deals(self, match_id: str) -> list[PastDeal]: ...

    def match_records(self, match_id: str) -> list[str]:
        """One line of JSON for each finished deal."""

    def seats_in_match(self, player: str, match_id: str) -> dict[str, int]:
        """Where the person sat, by the id of each deal that he played."""

    def find_deal(self, deal_id: str) -> tuple[str, str] | None:
        """A deal's record as it was stored, and the id of its match."""


class HistoryStore(Protocol):
    history: FinishedDeals
