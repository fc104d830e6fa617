"""For a load balancer or a monitor: is this process serving, and can it reach its database?"""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from nanchang.server.site import TheSite
from nanchang.tables.store import log

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(site: TheSite) -> PlainTextResponse:
    await site.database.read(log.read_heads, [""])
    return PlainTextResponse("ok\n", headers={"Cache-Control": "no-store"})
