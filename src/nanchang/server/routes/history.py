"""A person's figures and past matches."""

from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import Connection

from nanchang.app.ids import check_id
from nanchang.app.messages.history import BestHand, History, MatchPage, PlayedDeal
from nanchang.app.refusals import NotFoundError
from nanchang.server.services import ThePlayer, TheServices
from nanchang.server.store import history

MATCHES_PER_PAGE = 15

router = APIRouter(prefix="/api/history")


def _page(connection: Connection, player: str, skip: int) -> MatchPage:
    matches = history.past_matches(connection, player, skip, MATCHES_PER_PAGE + 1)
    return MatchPage(matches=matches[:MATCHES_PER_PAGE], more=len(matches) > MATCHES_PER_PAGE)


def _best_hand(connection: Connection, player: str) -> BestHand | None:
    if (best := history.best_win(connection, player)) is None:
        return None
    deal_id, settlement = best
    assert settlement.win is not None
    melds = settlement.hands[settlement.win.seat].melds
    return BestHand(deal=deal_id, win=settlement.win, melds=melds, jing=settlement.jing)


def _history(connection: Connection, player: str) -> History:
    figures, best = history.figures(connection, player), _best_hand(connection, player)
    return History(figures=figures, best=best, **dict(_page(connection, player, 0)))


def _played_deals(connection: Connection, player: str, match_id: str) -> list[PlayedDeal]:
    if not (seats := history.seats_in_match(connection, player, match_id)):
        raise NotFoundError("你没有打过这一场", "you did not play in that match")
    return [
        PlayedDeal(id=deal_id, points=each.points, winner=each.win.seat if each.win else None, seat=seats.get(deal_id))
        for deal_id, each in history.match_deals(connection, match_id)
    ]


@router.get("")
async def own_history(services: TheServices, player: ThePlayer) -> History:
    return await services.database.read(_history, player)


@router.get("/matches")
async def earlier_matches(
    skip: Annotated[int, Query(ge=0, le=10**6)], services: TheServices, player: ThePlayer
) -> MatchPage:
    return await services.database.read(_page, player, skip)


@router.get("/matches/{match_id}")
async def played_deals(match_id: str, services: TheServices, player: ThePlayer) -> list[PlayedDeal]:
    return await services.database.read(_played_deals, player, check_id(match_id))
