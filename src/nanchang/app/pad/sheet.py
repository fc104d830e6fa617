"""A pad as it is stored. A deal keeps its accounts and is reckoned again only when its keeper edits it."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from nanchang.app.json_model import Model, Rules
from nanchang.app.names import clean_name, likeness
from nanchang.app.pad.entry import NOBODY, DealEntry, sized
from nanchang.app.pad.reckoning import Reckoning
from nanchang.game.errors import InputError

FORMAT = 2
MOST_DEALS = 300


def _clean_names(names: list[str]) -> list[str]:
    cleaned = list(map(clean_name, names))
    looks = list(map(likeness, cleaned))
    if twice := next((name for name, look in zip(cleaned, looks, strict=True) if looks.count(look) > 1), None):
        raise InputError(f"有两个人都叫“{twice}”，请改一个", f"two players are called “{twice}”; change one")
    return cleaned


Names = Annotated[list[str], sized(4, 4), AfterValidator(_clean_names)]


class PadDeal(Model):
    id: str
    """Chosen by the keeper's browser, so that a retry finds the deal already there."""
    entry: DealEntry
    reckoning: Reckoning


class Cover(Model):
    """All of a pad but its deals: what a list of pads shows."""

    format: int = FORMAT
    started: float
    names: list[str]
    rules: Rules
    """For the deals to come. Each deal has its own."""
    deals: int = 0
    totals: list[int] = NOBODY

    def replacing(self, old: PadDeal | None, new: PadDeal | None) -> "Cover":
        deals = self.deals + (new is not None) - (old is not None)
        if deals > MOST_DEALS:
            raise InputError(
                f"一本最多记 {MOST_DEALS} 局，请新开一本", f"a pad holds {MOST_DEALS} deals; please start a new one"
            )
        lost, gained = (deal.reckoning.points if deal else NOBODY for deal in (old, new))
        totals = [total - a + b for total, a, b in zip(self.totals, lost, gained, strict=True)]
        return self.model_copy(update={"deals": deals, "totals": totals})


class Pad(NamedTuple):
    id: str
    keeper: str
    version: int
    cover: Cover


class PadDeals(NamedTuple):
    order: list[str]
    """The ids of all of a pad's deals."""
    changed: list[PadDeal]
    last: PadDeal | None


def running_totals(deals: Iterable[PadDeal]) -> list[list[int]]:
    """Before the first deal, and after each."""
    points = (deal.reckoning.points for deal in deals)
    return list(accumulate(points, lambda a, b: list(map(sum, zip(a, b, strict=True))), initial=NOBODY))
