"""For a load balancer or a monitor: is this process serving, and can it read and write a sound database?"""

import asyncio

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from nanchang.server.site import TheSite
from nanchang.tables.store import health

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def healthz(site: TheSite) -> PlainTextResponse:
    # Those who ask together share one check, so that asking often cannot crowd out the tables.
    if site.health_check is None or site.health_check.done():
        site.health_check = asyncio.create_task(health.check(site.database))
    await asyncio.shield(site.health_check)
    return PlainTextResponse("ok\n", headers={"Cache-Control": "no-store"})
