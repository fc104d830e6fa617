"""What the score pads' requests need of a store."""

from typing import Protocol

from nanchang.app.base.store import Store
from nanchang.app.pad.sheet import Pad, PadDeal, PadDeals

MOST_PADS_LISTED = 100
PAD_BYTES = 2_000


class Pads(Protocol):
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


class PadStore(Store, Protocol):
    pads: Pads
