"""Zip archives of compiled Python. They spare a phone from compiling it all at every start."""

import io
import tempfile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from .deno import deno

Files = dict[str, bytes]


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files always make the same bytes."""
    with ZipFile(archive := io.BytesIO(), "w") as writing:
        for name in sorted(files):
            writing.writestr(ZipInfo(name), files[name])
    return archive.getvalue()


def compiled(files: Files, optimize: int, standard: Path) -> bytes:
    """Only Pyodide's own Python can write the bytecode that it reads. It starts on the library in `standard`."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "archive.zip")
        archive.write_bytes(_zipped(files))
        permissions = ["--allow-read", "--allow-env", f"--allow-write={folder}"]
        deno("run", *permissions, "engine/compile.ts", archive, str(optimize), standard)
        return archive.read_bytes()
