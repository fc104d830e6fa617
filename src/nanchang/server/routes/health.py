"""For a load balancer or a monitor: is this process serving, and can it read and write a sound database?"""

import asyncio

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from nanchang.server.services import TheServices
from nanchang.server.store import health

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def healthz(services: TheServices, verbose: str | None = None) -> PlainTextResponse:
    # Those who ask together share one check, so that asking often cannot crowd out the tables.
    if services.health_check is None or services.health_check.done():
        services.health_check = asyncio.create_task(health.check(services.database))
    await asyncio.shield(services.health_check)
    backups = services.options.daily_backups
    seconds = await asyncio.to_thread(backups.age) if backups else None
    age = "off" if backups is None else "none" if seconds is None else str(int(seconds))
    # Monitors compare the plain body.
    body = "ok\n" if verbose is None else f"ok\nbackup_age_seconds {age}\n"
    return PlainTextResponse(body, headers={"X-Backup-Age": age})
