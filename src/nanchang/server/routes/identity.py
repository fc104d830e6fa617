"""Bringing a player back: by a cookie when the browser has cleared the page's storage, or by a link from the host.

Safari clears it after seven days without a visit, but spares cookies that a server has set. The cookie admits nobody
by itself: it is spent by a page that may send an Authorization header, which no other site's may.
"""

import time

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from nanchang.app.base.ids import check_id
from nanchang.app.base.names import clean_text
from nanchang.app.identity.messages import CopiesAnswer, Identity, Mirror, Recoverable, Recovery
from nanchang.server import allowance
from nanchang.server.cookie import PATH, Cookie
from nanchang.server.identity import digest
from nanchang.server.limits import address_of
from nanchang.server.services import TheSecret, TheServices
from nanchang.server.store import cookies, keys, recoveries

_LONGEST_CLEANED = 3 * 48
"""Normalising can treble a nickname's length."""

router = APIRouter()


def _standing(connection: Connection, visit: cookies.Visit) -> tuple[Identity, str | None]:
    identity = Identity(
        secret=visit.secret,
        nickname=visit.nickname,
        shut_out=keys.player_behind(connection, digest(visit.secret)) is None,
        copied=bool(keys.doubted(connection, visit.browser)),
    )
    return identity, cookies.current_token(connection, visit)


@router.put(PATH)
@router.put(PATH + "/{port}", name="recall_identity")
async def mirror_identity(
    body: Mirror, request: Request, response: Response, secret: TheSecret, services: TheServices
) -> Identity:
    cookie, database, address = Cookie(request, response, body.port), services.database, address_of(request)
    visit = cookies.Visit(secret, body.nickname, digest(body.browser), time.time())
    earlier = cookie.take_released()
    if body.new_here and (token := cookie.token()):
        services.limits.storage.spend(address, allowance.KEY_BYTES)
        earlier = await database.write(cookies.spend, token, visit) or earlier
    if body.new_here and earlier:
        player = await database.read(keys.player_behind, digest(earlier.secret))
        if player is not None:
            visit = visit._replace(secret=earlier.secret, nickname=earlier.nickname)
    visit = visit._replace(nickname=clean_text(visit.nickname, _LONGEST_CLEANED))
    identity, token = await database.read(_standing, visit)
    if not identity.shut_out:
        if token is None:
            services.limits.storage.spend(address, allowance.KEY_BYTES)
            token = await database.write(cookies.note, visit)
        cookie.keep(token)
    return identity


@router.post("/api/copies")
async def judge_copies(body: CopiesAnswer, request: Request, services: TheServices) -> None:
    services.limits.changes.spend(address_of(request))
    await services.database.write(keys.settle_doubt, digest(body.browser), own=body.own)


# The token travels in the body, and so stays out of proxies' logs.
@router.post("/api/recovery")
async def read_recovery(body: Recovery, secret: TheSecret, services: TheServices) -> Recoverable:
    nickname = await services.database.read(recoveries.nickname_on, check_id(body.token), secret, time.time())
    return Recoverable(nickname=nickname)


@router.put("/api/recovery")
async def recover(body: Recovery, secret: TheSecret, services: TheServices) -> Identity:
    # A bad link is refused before it takes the writer's time.
    await read_recovery(body, secret, services)
    return await services.database.write(recoveries.spend, body.token, secret, time.time())
