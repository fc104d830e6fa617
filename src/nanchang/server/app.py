"""The web application, put together."""

import gc
import importlib
import pkgutil
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware

from nanchang.app.base.refusals import malformed
from nanchang.bots.master import speed_up
from nanchang.game.errors import NanchangError
from nanchang.server import pages, routes
from nanchang.server.guards import Guards, refusal
from nanchang.server.hub import Hub
from nanchang.server.services import Options, Services
from nanchang.server.store.database import Database, parse_url
from nanchang.server.thinking import collect_garbage_rarely


def _warm_up() -> None:
    """Later garbage collections are spared the libraries' objects."""
    collect_garbage_rarely()
    speed_up()
    gc.collect()
    gc.freeze()


def routers() -> list[APIRouter]:
    names = [f"{routes.__name__}.{module.name}" for module in pkgutil.iter_modules(routes.__path__)]
    return [importlib.import_module(name).router for name in names]


def create_app(options: Options) -> FastAPI:
    database = Database(parse_url(options.database))
    services = Services(options, database, Hub(database))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()
        async with services.hub.running():
            yield
        database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = services
    packed = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/octet-stream")
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5, exclude_content_types=packed)
    app.add_middleware(Guards, limits=services.limits, version=services.client.version)

    @app.exception_handler(NanchangError)
    async def refuse(_: Request, error: NanchangError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
        return refusal(malformed(error.errors()))

    @app.exception_handler(HTTPException)
    async def refuse_unreadable(_: Request, error: HTTPException) -> Response:
        return refusal(malformed([{"loc": (), "msg": error.detail}]), error.status_code)

    for router in [*routers(), pages.router]:
        app.include_router(router)
    return app
