"""A person's figures and past matches."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.ids import check_id
from nanchang.app.base.policy import FILES, Policy
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.base.request import Answer, request
from nanchang.app.history.figures import OwnDeal
from nanchang.app.history.messages import History, PastMatches, PlayedDeal
from nanchang.app.history.spreadsheet import write_csv
from nanchang.app.history.store import HistoryStore
from nanchang.game.text import Language

MATCHES_PER_PAGE = 15
DEALS_ASSESSED = 200
_ALL_MATCHES = 2**31 - 1


@request("GET", "/history")
def own_history(store: HistoryStore, player: str) -> History:
    figures, best = store.history.figures(player), store.history.best_win(player)
    return History(figures=figures, best=best, **dict(earlier_matches(store, player, 0)))


@request("GET", "/history/matches")
def earlier_matches(store: HistoryStore, player: str, skip: Annotated[int, Field(ge=0, le=10**6)]) -> PastMatches:
    matches = store.history.past_matches(player, skip, MATCHES_PER_PAGE + 1)
    return PastMatches(matches=matches[:MATCHES_PER_PAGE], more=len(matches) > MATCHES_PER_PAGE)


@request("GET", "/history/matches/{match_id}")
def played_deals(store: HistoryStore, player: str, match_id: str) -> list[PlayedDeal]:
    if not (seats := store.history.seats_in_match(player, check_id(match_id))):
        raise NotFoundError("你没有打过这一场", "you did not play in that match")
    return [
        PlayedDeal(id=deal_id, points=each.points, winner=each.win.seat if each.win else None, seat=seats.get(deal_id))
        for deal_id, each, _ in store.history.match_deals(match_id)
    ]


@request("GET", "/history/csv", Policy(lane="replay", quota=FILES))
def history_spreadsheet(store: HistoryStore, player: str, language: Language = "zh") -> Answer:
    results = store.history.own_results(player)
    matches = store.history.past_matches(player, 0, _ALL_MATCHES)
    return Answer(write_csv(matches, results, language), "text/csv", "nanchang-history.csv")


@request("GET", "/history/deals")
def latest_deals(store: HistoryStore, player: str) -> list[OwnDeal]:
    return store.history.latest_deals(player, DEALS_ASSESSED)


@request("GET", "/matches/{match_id}/record")
def match_record(store: HistoryStore, match_id: str) -> Answer:
    if not (records := store.history.match_records(check_id(match_id))):
        raise NotFoundError("这一场还没有打完的局", "no deal of that match has finished")
    lines = "".join(f"{record}\n" for record in records)
    return Answer(lines.encode(), "application/x-ndjson", f"nanchang-{match_id[:8]}.jsonl")
