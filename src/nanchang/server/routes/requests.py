"""Every request of `app/` as an HTTP route, weighed against its address's limits and answered off the event loop."""

import asyncio
import json
import time
from collections.abc import Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from nanchang.app.base.malformed import malformed
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.base.request import Answer
from nanchang.app.call import Call, all_requests
from nanchang.server import allowance
from nanchang.server.limits import Limits, address_of
from nanchang.server.password import check_password
from nanchang.server.services import key_if_any, key_of, services_of
from nanchang.server.store import keys
from nanchang.server.store.database import Database
from nanchang.server.store.sql_store import SqlStore

router = APIRouter(prefix="/api")

# Threads of their own, so that no table waits for a request, no score pad for a replay, and no replay for a review.
_storing = ThreadPoolExecutor(4, "request")
_computing = ThreadPoolExecutor(2, "compute")
_replaying = ThreadPoolExecutor(1, "replay")
_REPLAYS = ("stored_replay", "file_replay", "pack_for_link", "open_record_link")
_REVIEWS = ("review_deal", "analyse_seat", "assess_deals")
_QUESTIONS = ("next_question", "daily_puzzle", "own_mistake", "guided_deal", "pack_for_rerun", "pack_for_reply")
_CIRCLE_CHANGES = [
    name for name, each in all_requests().items() if each.path.startswith("/circles/") and each.method != "GET"
]
_BEHIND_PASSWORD = ("open_table", "start_pad", "found_circle")
_SLOW = {
    **dict.fromkeys((*_REPLAYS, "open_record_file", "history_spreadsheet", "play_again"), _replaying),
    **dict.fromkeys(_REVIEWS, ThreadPoolExecutor(1, "review")),
    **dict.fromkeys(_QUESTIONS, ThreadPoolExecutor(1, "practice")),
}


def _charge(limits: Limits, address: str, name: str, body: Any) -> None:
    match name:
        case "open_table":
            limits.new_tables.spend(address)
            limits.storage.spend(address, allowance.TABLE_BYTES + allowance.DEAL_BYTES * bool(body.bots))
        case "open_circle_table":
            limits.new_tables.spend(address)
            limits.storage.spend(address, allowance.TABLE_BYTES)
        case "found_circle":
            limits.new_circles.spend(address)
            limits.storage.spend(address, allowance.CIRCLE_BYTES)
        case "join_circle":
            limits.changes.spend(address)
            limits.storage.spend(address, allowance.MEMBER_BYTES)
        case "start_pad" | "start_circle_pad":
            limits.new_tables.spend(address)
            limits.storage.spend(address, allowance.PAD_BYTES)
        case _ if name in _CIRCLE_CHANGES:
            limits.changes.spend(address)
        case "enter_deal":
            limits.storage.spend(address, allowance.pad_deal_bytes(body.entry))
        case _ if name in _REPLAYS:
            limits.replays.spend(address)
        case "open_record_file" | "history_spreadsheet":
            limits.record_files.spend(address)
        case "assess_deals":
            limits.assessments.spend(address, len(body.deals))
        case _ if name in _REVIEWS:
            limits.reviews.spend(address)
        case _ if name in _QUESTIONS:
            limits.questions.spend(address)
        case "play_again":
            limits.rerun_moves.spend(address)


@contextmanager
def _guessing(limits: Limits, address: str) -> Iterator[None]:
    """Only a wrong code counts, so few may be in flight."""
    limits.wrong_codes.check(address)
    with limits.guesses.admit(address):
        try:
            yield
        except NotFoundError:
            limits.wrong_codes.spend(address)
            raise


async def _arguments(name: str, request: Request) -> dict[str, object]:
    arguments: dict[str, object] = {**request.query_params, **request.path_params}
    if wanted := all_requests()[name].parameters.get("body"):
        data = await request.body()
        try:
            arguments["body"] = data if wanted.annotation is bytes else json.loads(data)
        except (ValueError, RecursionError):
            raise malformed([{"loc": ("body",), "msg": "JSON decode error"}]) from None
    return arguments


async def _player(request: Request, needs: Container[str]) -> str:
    database = services_of(request).database
    if "player" in needs:
        return await database.read(keys.admit, key_of(request))
    # Anybody may read what is not a circle's, even as nobody.
    key = key_if_any(request) if "store" in needs else ""
    reader = await database.read(keys.player_behind, key) if key else None
    return reader or ""


def _answer_from(database: Database, call: Call, reader: str) -> Answer:
    return database.read_here(lambda connection: call.answer(SqlStore(connection, database, reader), time.time()))


async def _respond(name: str, request: Request) -> Response:
    services, address, needs = services_of(request), address_of(request), all_requests()[name].parameters
    player = await _player(request, needs)
    call = Call(name, player, await _arguments(name, request))
    if services.options.password and name in _BEHIND_PASSWORD:
        check_password(services.options.password, request, services.limits)
    _charge(services.limits, address, name, call.arguments.get("body"))
    with ExitStack() as admitted:
        if name in _SLOW:
            admitted.enter_context(services.limits.waiting_replays.admit(address))
        if name == "find_by_code":
            admitted.enter_context(_guessing(services.limits, address))
        if "store" in needs:
            answering = _SLOW.get(name, _storing).submit(_answer_from, services.database, call, player)
        else:
            answering = _SLOW.get(name, _computing).submit(call.answer, None, time.time())
        answer = await asyncio.wrap_future(answering)
    # A pad's follower polls one address, and a kept answer would freeze the scores.
    headers = {"Cache-Control": "no-store"}
    if answer.file_name:
        headers["Content-Disposition"] = f'attachment; filename="{answer.file_name}"'
    return Response(answer.body, headers=headers, media_type=answer.media_type)


for _name, _request in all_requests().items():
    router.add_api_route(_request.path, partial(_respond, _name), methods=[_request.method], name=_name)
