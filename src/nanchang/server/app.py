"""The web application, put together."""

import gc
import importlib
import pkgutil
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from nanchang.bots.roster import warm_up
from nanchang.game.errors import NanchangError
from nanchang.server import pages, routes
from nanchang.server.guards import Guards, refusal
from nanchang.server.malformed import malformed
from nanchang.server.site import Options, Site
from nanchang.tables.hub import Hub
from nanchang.tables.store.database import Database, parse_url


def _warm_up() -> None:
    """A full garbage collection stops every table. Make them rare, and spare them the libraries' objects."""
    gc.set_threshold(700, 2, 1000)
    warm_up()
    gc.collect()
    gc.freeze()


def create_app(options: Options) -> FastAPI:
    database = Database(parse_url(options.database))
    site = Site(options, database, Hub(database))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()
        async with site.hub.running():
            yield
        database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.site = site
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(Guards, limits=site.limits)

    @app.exception_handler(NanchangError)
    async def refuse(_: Request, error: NanchangError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
        return refusal(malformed(error.errors()))

    @app.exception_handler(HTTPException)
    async def refuse_unreadable(_: Request, error: HTTPException) -> Response:
        return refusal(malformed([{"loc": (), "msg": error.detail}]), error.status_code)

    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(importlib.import_module(f"{routes.__name__}.{module.name}").router)
    app.include_router(pages.router)
    return app
