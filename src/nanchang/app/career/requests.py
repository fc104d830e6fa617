"""A player's career, and the hands on his shelf."""

from nanchang.app.base.ids import check_id
from nanchang.app.base.policy import Policy
from nanchang.app.base.quota import Quota
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.base.request import request
from nanchang.app.career.messages import Career, Careers, CareerView, ShelvedHand
from nanchang.app.career.summing import career_of, view_of
from nanchang.app.history.store import HistoryStore

_CAREERS = Quota(600, 300, "牌柜看得太频繁，请稍等", "too many looks at the shelf; wait a moment")


@request("GET", "/career", Policy(lane="review", quota=_CAREERS))
def own_career(store: HistoryStore, player: str) -> Career:
    return career_of(store.history.digests(player))


@request("POST", "/career/view", Policy(quota=_CAREERS, many_values=True))
def view_careers(body: Careers) -> CareerView:
    return view_of(body.parts, body.day)


@request("GET", "/career/hands/{deal_id}")
def shelved_hand(store: HistoryStore, player: str, deal_id: str) -> ShelvedHand:
    if found := store.history.find_deal(check_id(deal_id)):
        seat = store.history.seats_in_match(player, found[1]).get(deal_id)
        for deal in store.history.match_deals(found[1]):
            if deal.id == deal_id and seat is not None:
                return ShelvedHand(settlement=deal.settlement, seat=seat)
    raise NotFoundError("找不到你打的这一局", "you played no such deal")
