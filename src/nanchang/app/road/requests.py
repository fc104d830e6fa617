"""The map, and how a match at one of its stops stands."""

from datetime import date

from nanchang.app.base.ids import check_id
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.base.request import request
from nanchang.app.history.digest import digest
from nanchang.app.history.figures import OwnDeal
from nanchang.app.history.store import HistoryStore
from nanchang.app.road.messages import NeighbourCard, RoadMap, StopAttempt
from nanchang.app.road.stars import goals_met
from nanchang.app.road.stops import find_stop, stops, weekly_stop
from nanchang.bots.neighbours.cast import neighbours


@request("GET", "/road")
def road_map(day: date) -> RoadMap:
    cards = [
        NeighbourCard(id=bot, trade=each.trade, habit=each.habit, manner=each.manner, motto=each.lines["greeting"])
        for bot, each in neighbours()
    ]
    return RoadMap(stops=stops(), weekly=weekly_stop(day), neighbours=cards)


@request("GET", "/road/{stop_id}/attempts/{match_id}")
def attempt_at_stop(store: HistoryStore, player: str, match_id: str, stop_id: str) -> StopAttempt:
    if (stop := find_stop(stop_id)) is None:
        raise NotFoundError("闯南昌没有这一站", "the road has no such stop")
    seats = store.history.seats_in_match(player, check_id(match_id))
    own = [deal for deal in store.history.match_deals(match_id) if deal.id in seats]
    deals = [digest(deal.id, deal.finished, seats[deal.id], deal.settlement) for deal in own]
    # A deal that he fed has more to teach than one that the jing cost him.
    worst = min(deals, key=lambda deal: (deal.won, not deal.fed, deal.points[deal.seat]), default=None)
    costliest = OwnDeal(id=worst.deal, seat=worst.seat, finished=worst.finished) if worst else None
    return StopAttempt(stop=stop, met=goals_met(stop, deals), costliest=costliest)
