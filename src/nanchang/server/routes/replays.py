"""Replaying and reviewing a finished deal, or a deal from a file."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from nanchang.app import replays
from nanchang.app.ids import check_id
from nanchang.app.messages.replays import ReplayRequest, ReviewRequest
from nanchang.app.refusals import NotFoundError
from nanchang.server.services import Services, TheAddress, TheServices
from nanchang.server.store import history

router = APIRouter(prefix="/api")

# Threads of their own, so that no bot waits for a replay, and no replay for a review.
_replaying = ThreadPoolExecutor(1, "replay")
_reviewing = ThreadPoolExecutor(1, "review")


async def _answer(
    threads: ThreadPoolExecutor, services: Services, address: str, work: Callable[[], object]
) -> Response:
    """The JSON is written off the event loop too."""
    with services.limits.waiting_replays.admit(address):
        body = await asyncio.get_running_loop().run_in_executor(threads, lambda: to_json(work()))
    return Response(body, media_type="application/json")


@router.get("/replays/{deal_id}")
async def stored_replay(deal_id: str, services: TheServices, address: TheAddress) -> Response:
    services.limits.replays.spend(address)
    found = await services.database.read(history.deal_in_match, check_id(deal_id))
    if found is None:
        raise NotFoundError("没有这一局的回放，请检查链接", "there is no finished deal at that link")
    return await _answer(_replaying, services, address, lambda: replays.stored_replay(deal_id, *found))


@router.post("/records")
async def open_file(request: Request, services: TheServices, address: TheAddress) -> Response:
    services.limits.record_files.spend(address)
    data = await request.body()
    return await _answer(_replaying, services, address, lambda: replays.file_deals(data))


@router.post("/replays")
async def file_replay(asked: ReplayRequest, services: TheServices, address: TheAddress) -> Response:
    services.limits.replays.spend(address)
    return await _answer(_replaying, services, address, lambda: replays.file_replay(asked.record))


@router.post("/reviews")
async def review(asked: ReviewRequest, services: TheServices, address: TheAddress) -> Response:
    services.limits.reviews.spend(address)
    return await _answer(_reviewing, services, address, lambda: replays.costly_moves(asked.record, asked.seat))
