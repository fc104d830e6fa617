"""Deno, which bundles the TypeScript and runs Pyodide."""

import json
import shutil
import subprocess
from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "web"


def deno(command: str, *arguments: str | Path) -> bytes:
    # deno.find_deno_bin() fails in pip's isolated build, but the binary is on its PATH.
    program = shutil.which("deno")
    if program is None:
        raise RuntimeError("building the browser client needs the `deno` package from PyPI")
    return subprocess.check_output([program, command, "--quiet", *arguments], cwd=WEB)


def bundle(entry: str) -> bytes:
    """One script with all that it imports, but for what Pyodide wants only under Node."""
    return deno("bundle", "--platform=browser", "--minify", "--external=node:*", "--external=ws", entry)


def with_constant(name: str, value: object, script: bytes) -> bytes:
    """Give a bundled script the value of its `declare const`."""
    return f"const {name} = {json.dumps(value)};\n".encode() + script
