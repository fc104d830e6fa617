"""The build of the browser client: the page, and the engine that runs the game's Python inside it."""

import shutil
from pathlib import Path

from .deno import WEB, deno
from .engine import write_engine


def build_client(client: Path) -> None:
    shutil.rmtree(client, ignore_errors=True)
    shutil.copytree(WEB / "public", client)
    deno("bundle", "--platform=browser", "--minify", "--external=*.woff2", f"--outdir={client}", "index.html")
    worker = write_engine(client)
    page = client / "index.html"
    page.write_bytes(page.read_bytes().replace(b"{{engine}}", worker.encode()))
