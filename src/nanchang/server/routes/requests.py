"""Every request of `app/` as an HTTP route, weighed against its address's limits and answered off the event loop."""

import asyncio
import json
import time
from collections.abc import Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, get_args

from fastapi import APIRouter, Request, Response

from nanchang.app.base.policy import Lane, Policy
from nanchang.app.base.refusals import NotFoundError, malformed
from nanchang.app.base.request import Answer
from nanchang.app.call import Call, all_requests
from nanchang.server.identity import is_secret, player_of
from nanchang.server.limits import Limits, address_of
from nanchang.server.password import check_password
from nanchang.server.services import admitted_player, secret_of, services_of
from nanchang.server.store import keys
from nanchang.server.store.database import Database
from nanchang.server.store.sql_store import SqlStore

router = APIRouter(prefix="/api")

# Threads of their own, so that no table waits for a request.
_storing = ThreadPoolExecutor(4, "request")
_computing = ThreadPoolExecutor(2, "compute")
_lanes = {lane: ThreadPoolExecutor(1, lane) for lane in get_args(Lane)}


def _charge(limits: Limits, address: str, policy: Policy, body: Any) -> None:
    if policy.quota:
        limits.of(policy.quota).spend(address, policy.counts_as(body) if policy.counts_as else 1)
    if policy.stores:
        limits.storage.spend(address, policy.stores(body))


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
    if "player" in needs:
        return await admitted_player(request)
    # Anybody may read what is not a circle's, even as nobody.
    if "store" in needs and is_secret(secret := secret_of(request)):
        return await services_of(request).database.read(keys.player_behind, player_of(secret)) or ""
    return ""


def _answer_from(database: Database, call: Call, reader: str) -> Answer:
    return database.read_here(lambda connection: call.answer(SqlStore(connection, database, reader), time.time()))


async def _respond(name: str, request: Request) -> Response:
    services, address = services_of(request), address_of(request)
    policy, needs = all_requests()[name].policy, all_requests()[name].parameters
    player = await _player(request, needs)
    call = Call(name, player, await _arguments(name, request))
    if services.options.password and policy.password:
        check_password(services.options.password, request, services.limits)
    _charge(services.limits, address, policy, call.arguments.get("body"))
    with ExitStack() as admitted:
        if policy.lane:
            admitted.enter_context(services.limits.waiting_replays.admit(address))
        if policy.guess:
            admitted.enter_context(_guessing(services.limits, address))
        if "store" in needs:
            answering = _lanes.get(policy.lane, _storing).submit(_answer_from, services.database, call, player)
        else:
            answering = _lanes.get(policy.lane, _computing).submit(call.answer, None, time.time())
        answer = await asyncio.wrap_future(answering)
    headers = {"Content-Disposition": f'attachment; filename="{answer.file_name}"'} if answer.file_name else {}
    return Response(answer.body, headers=headers, media_type=answer.media_type)


for _name, _request in all_requests().items():
    router.add_api_route(_request.path, partial(_respond, _name), methods=[_request.method], name=_name)
