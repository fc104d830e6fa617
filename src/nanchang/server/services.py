"""What every route can reach: the tables, the limits, and the server's own address."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from nanchang.server.addresses import listening_urls, reach_of
from nanchang.server.client_files import ClientFiles
from nanchang.server.hub import Hub
from nanchang.server.identity import player_of
from nanchang.server.limits import Limits
from nanchang.server.store import keys
from nanchang.server.store.daily_backups import DailyBackups
from nanchang.server.store.database import Database, parse_url


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    database: str | None = None
    public_url: str | None = None
    proxies: tuple[str, ...] = ()
    """The only addresses whose forwarded headers are believed."""
    workers: int = 1
    metrics: tuple[str, int] | None = None
    password: str | None = field(default=None, repr=False)
    https: bool = False
    """Whether to run Caddy at `public_url`."""
    backups: bool = True
    backup_folder: str | None = None

    @property
    def daily_backups(self) -> DailyBackups | None:
        """PostgreSQL has no file for them to lie beside, and so needs a folder."""
        url = parse_url(self.database)
        has_a_place = self.backup_folder or url.drivername == "sqlite"
        return DailyBackups(url, self.backup_folder) if self.backups and has_a_place else None

    @property
    def caddy_folder(self) -> Path:
        url = parse_url(self.database)
        return Path((url if url.drivername == "sqlite" else parse_url(None)).database or "").parent / "caddy"


@dataclass
class Services:
    options: Options
    database: Database
    hub: Hub
    limits: Limits = field(default_factory=Limits)
    client: ClientFiles = field(default_factory=ClientFiles)
    health_check: asyncio.Task[None] | None = None

    def shared_origin(self, connection: HTTPConnection) -> str | None:
        """The start of a link that works on somebody else's phone, if there is one."""
        used = str(connection.base_url).rstrip("/")
        if self.options.public_url:
            candidates = [self.options.public_url]
        elif reach_of(used) != "this_computer":
            candidates = [used]
        else:
            candidates = listening_urls(self.options.host, self.options.port)
        return next((url for url in candidates if reach_of(url) != "this_computer"), None)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def secret_of(connection: HTTPConnection) -> str:
    return connection.headers.get("authorization", "").removeprefix("Bearer ")


# FastAPI would send a plain function to a thread, so these are coroutines.
async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def admitted_player(connection: HTTPConnection) -> str:
    return await services_of(connection).database.read(keys.admit, player_of(secret_of(connection)))


async def _secret(connection: HTTPConnection) -> str:
    """Well formed, though it may have been shut out."""
    player_of(secret := secret_of(connection))
    return secret


async def _bytes(request: Request) -> bytes:
    """Whatever type the sender names."""
    return await request.body()


TheBytes = Annotated[bytes, Depends(_bytes)]
TheServices = Annotated[Services, Depends(_services)]
ThePlayer = Annotated[str, Depends(admitted_player)]
TheSecret = Annotated[str, Depends(_secret)]
