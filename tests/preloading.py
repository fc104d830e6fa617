"""What every server would load for itself, loaded once in the process that quick servers are forked from."""

import gc
import importlib
import tempfile
from pathlib import Path

from nanchang import make_bot, play_deal
from nanchang.server.app import create_app
from nanchang.server.services import Options

for module in [
    "tests.quick_server",
    "nanchang.cli.commands.serve",
    "nanchang.cli.welcome",
    "nanchang.server.run",
    "anyio._backends._asyncio",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "uvicorn.lifespan.on",
    "uvicorn.loops.uvloop",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
]:
    importlib.import_module(module)

# Routes and migrations load on first use, and the bots fill their tables as they play.
with tempfile.TemporaryDirectory() as folder:
    create_app(Options("127.0.0.1", 0, str(Path(folder) / "games.db"))).state.services.database.close()
play_deal([make_bot("master"), make_bot("greedy")] * 2, seed=0)
gc.freeze()
