"""The engine's files. Each is named by its hash, and the worker names the rest, so versions cannot mix."""

import base64
import hashlib
import json
import tomllib
from pathlib import Path

from .bytecode import compiled
from .deno import WEB, bundle, with_constant
from .runtime import files_in, packed, runtime_folder

PIECE_BYTES = 400_000
"""A download shows its progress, and is taken up again, piece by piece."""


def write_hashed(folder: Path, stem: str, suffix: str, content: bytes) -> str:
    name = f"{stem}-{base64.b32encode(hashlib.sha256(content).digest())[:8].decode()}{suffix}"
    (folder / name).write_bytes(content)
    return name


def _write_pieces(folder: Path, stem: str, content: bytes) -> list[str]:
    # Not .gz, which some file servers tell the browser to unpack on the way.
    starts = range(0, len(content), PIECE_BYTES)
    return [write_hashed(folder, stem, ".bin", content[start : start + PIECE_BYTES]) for start in starts]


def _left_out() -> list[str]:
    """The modules that import-linter keeps a phone from importing, and what is not Python's."""
    contracts = tomllib.loads((WEB.parent / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    modules = next(each["forbidden_modules"] for each in contracts if each.get("id") == "bundle")
    paths = [module.replace(".", "/") + end for module in modules for end in (".py", "/*")]
    return ["*/__pycache__/*", "nanchang/client/*", *paths]


def write_engine(client: Path) -> str:
    """Returns the worker's address, from the page."""
    runtime, folder = runtime_folder(), client / "engine"
    folder.mkdir()
    archives = {name: (runtime / name).read_bytes() for name in ("script", "wasm", "standard", "native", "libraries")}
    game = files_in(WEB.parent / "src", "nanchang/**/*", _left_out())
    archives["game"] = packed(compiled(game, optimize=0, standard=runtime / "standard.zip"))
    files = {
        "lock": json.loads((runtime / "lock").read_bytes()) | {"packages": {}},
        "bytes": sum(map(len, archives.values())),
        **{name: _write_pieces(folder, name, content) for name, content in archives.items()},
    }
    return f"engine/{write_hashed(folder, 'worker', '.js', with_constant('ENGINE', files, bundle('engine/worker.ts')))}"
