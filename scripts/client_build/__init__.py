"""The build of the browser client: the page, and the engine that runs the game's Python inside it."""

import shutil
from pathlib import Path

from .deno import WEB
from .editions import write_editions
from .engine import write_engine
from .page import write_page
from .voices import write_voices


def build_client(client: Path) -> None:
    shutil.rmtree(client, ignore_errors=True)
    shared = client / "shared"
    shutil.copytree(WEB / "public", shared)
    write_page(shared)
    write_editions(client, engine=write_engine(shared), voices=write_voices(shared))
