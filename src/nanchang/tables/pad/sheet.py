"""A pad as it is stored. A deal keeps its accounts and is reckoned again only when its keeper edits it."""

from itertools import accumulate
from typing import Annotated

from pydantic import AfterValidator, Field

from nanchang.game.errors import InputError
from nanchang.tables.model import Model, clean_name
from nanchang.tables.pad.entry import NOBODY, DealEntry, Rules, sized
from nanchang.tables.pad.reckoning import Reckoning, reckon

FORMAT = 1
MOST_DEALS = 300


def _clean_names(names: list[str]) -> list[str]:
    cleaned = list(map(clean_name, names))
    if twice := next((name for name in cleaned if cleaned.count(name) > 1), None):
        raise InputError(f"有两个人都叫“{twice}”，请改一个", f"two players are called “{twice}”; change one")
    return cleaned


Names = Annotated[list[str], sized(4, 4), AfterValidator(_clean_names)]


class PadDeal(Model):
    id: str
    """Chosen by the keeper's browser, so that a retry finds the deal already there."""
    entry: DealEntry
    reckoning: Reckoning


class Sheet(Model):
    format: int = FORMAT
    started: float
    names: list[str]
    rules: Rules
    """For the deals to come. Each deal has its own."""
    deals: list[PadDeal] = Field(default=[])

    @property
    def dealer(self) -> int:
        """Who should deal next."""
        return self.deals[-1].reckoning.next_dealer if self.deals else 0

    @property
    def running_totals(self) -> list[list[int]]:
        """Before the first deal, and after each."""
        points = (deal.reckoning.points for deal in self.deals)
        return list(accumulate(points, lambda a, b: list(map(sum, zip(a, b, strict=True))), initial=NOBODY))

    def with_deal(self, deal_id: str, entry: DealEntry) -> "Sheet":
        """Replace the deal that has this id, or else add it."""
        deals = {deal.id: deal for deal in self.deals}
        if deal_id in deals and deals[deal_id].entry == entry:
            return self
        deals[deal_id] = PadDeal(id=deal_id, entry=entry, reckoning=reckon(entry, self.names))
        if len(deals) > MOST_DEALS:
            raise InputError(
                f"一本最多记 {MOST_DEALS} 局，请新开一本", f"a pad holds {MOST_DEALS} deals; please start a new one"
            )
        return self.model_copy(update={"deals": list(deals.values())})

    def without_deal(self, deal_id: str) -> "Sheet":
        return self.model_copy(update={"deals": [deal for deal in self.deals if deal.id != deal_id]})
