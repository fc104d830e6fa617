"""Replaying and reviewing a finished deal, or a deal from a file."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from nanchang.server import replays
from nanchang.server.limits import Crowd, Rate
from nanchang.server.messages.replays import ReplayRequest, ReviewRequest
from nanchang.server.site import TheAddress, TheSite
from nanchang.tables.model import NotFoundError, check_id
from nanchang.tables.store import history

router = APIRouter(prefix="/api")

# Threads of their own, so that no bot waits for a replay, and no replay for a review.
_replaying = ThreadPoolExecutor(1, "replay")
_reviewing = ThreadPoolExecutor(1, "review")

_replays = Rate(120, 120, "回放开得太频繁，请稍等", "too many replays; wait a moment")
_reviews = Rate(120, 240, "复盘要得太频繁，请稍等", "too many reviews; wait a moment")
_files = Rate(30, 300, "牌谱文件开得太频繁，请稍等", "too many files; wait a moment")
_waiting = Crowd(24, "同时打开的回放太多了，请稍等", "too many replays at once; wait a moment")


async def _answer(threads: ThreadPoolExecutor, address: str, work: Callable[[], object]) -> Response:
    """The JSON is written off the event loop too."""
    with _waiting.admit(address):
        body = await asyncio.get_running_loop().run_in_executor(threads, lambda: to_json(work()))
    return Response(body, media_type="application/json")


@router.get("/replays/{deal_id}")
async def stored_replay(deal_id: str, site: TheSite, address: TheAddress) -> Response:
    _replays.spend(address)
    found = await site.database.read(history.deal_in_match, check_id(deal_id))
    if found is None:
        raise NotFoundError("没有这一局的回放，请检查链接", "there is no finished deal at that link")
    return await _answer(_replaying, address, lambda: replays.stored_replay(deal_id, *found))


@router.post("/records")
async def open_file(request: Request, address: TheAddress) -> Response:
    _files.spend(address)
    data = await request.body()
    return await _answer(_replaying, address, lambda: replays.file_deals(data))


@router.post("/replays")
async def file_replay(asked: ReplayRequest, address: TheAddress) -> Response:
    _replays.spend(address)
    return await _answer(_replaying, address, lambda: replays.file_replay(asked.record))


@router.post("/reviews")
async def review(asked: ReviewRequest, address: TheAddress) -> Response:
    _reviews.spend(address)
    return await _answer(_reviewing, address, lambda: replays.costly_moves(asked.record, asked.seat))
