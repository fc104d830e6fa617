"""What every server would load for itself, loaded once in the process that quick servers are forked from."""

import gc
import tempfile
from pathlib import Path

import nanchang.cli.commands.serve
import nanchang.cli.welcome
import nanchang.server.run  # noqa: F401
import tests.quick_server  # noqa: F401
from nanchang.bots.roster import warm_up
from nanchang.server.app import create_app
from nanchang.server.services import Options

# Routes, migrations and the database's driver are imported on first use.
with tempfile.TemporaryDirectory() as folder:
    create_app(Options("127.0.0.1", 0, str(Path(folder) / "games.db"))).state.services.database.close()
warm_up()
gc.freeze()
