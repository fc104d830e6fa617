"""A copy of the player's secret in a cookie, for when the browser clears the page's own storage.

Safari does so after seven days without a visit, but spares cookies that a server has set. The cookie admits nobody
anywhere: it is only handed back, to a page that may send an Authorization header, which no other site's may.
"""

from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response

from nanchang.app.messages.identity import Identity, Mirror
from nanchang.server.identity import is_secret
from nanchang.server.services import ThePlayer

COOKIE_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit renews it."""

router = APIRouter(prefix="/api")


@router.put("/identity")
async def mirror(wish: Mirror, request: Request, response: Response, _: ThePlayer) -> Identity:
    secure = request.scope["scheme"] == "https"
    # The prefix keeps a neighbouring subdomain from planting one. Plain http has no such guard.
    cookie, path = ("__Host-nanchang", "/") if secure else ("nanchang", request.scope["path"])
    secret, _dot, nickname = request.cookies.get(cookie, "").partition(".")
    if wish.new_here and is_secret(secret):
        kept = Identity(secret=secret, nickname=unquote(nickname[:600]))
    else:
        kept = Identity(secret=request.headers["authorization"].removeprefix("Bearer "), nickname=wish.nickname)
    value = f"{kept.secret}.{quote(kept.nickname, safe='')}"
    response.set_cookie(cookie, value, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="strict")
    response.headers["Cache-Control"] = "no-store"
    return kept
