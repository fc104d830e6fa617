"""Set up and start the game (`python run.py`), or run every check (`python run.py test`).

`python run.py test --quick` leaves out the slow tests.
`python run.py test-platforms` tests it in Firefox, and on Windows Python under Wine.
It needs only Python and pip: it fetches uv, which makes the project's own environment in .venv.
"""

from __future__ import annotations

import ast
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
CHECK = str(ROOT / "scripts" / "check.py")


def find_uv() -> str | None:
    folders = [os.environ.get("PATH", ""), str(TOOLS / "bin"), str(TOOLS / "Scripts")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def pips_mirror() -> dict[str, str]:
    """The mirror that pip is set to use, as uv's variables: uv reads none of pip's settings."""
    if {"UV_DEFAULT_INDEX", "UV_INDEX_URL"} & os.environ.keys():
        return {}
    command = [sys.executable, "-m", "pip", "config", "list"]
    listing = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False).stdout
    settings = dict(line.split("=", 1) for line in listing.splitlines() if "=" in line)
    found = {}
    # In pip's own order: a later section overrides an earlier one.
    for section in ("global", "install", ":env:"):
        for name, variable in (("index-url", "UV_DEFAULT_INDEX"), ("trusted-host", "UV_INSECURE_HOST")):
            if value := settings.get(f"{section}.{name}"):
                found[variable] = " ".join(ast.literal_eval(value).split())
    return found


def main() -> int | str:
    if not find_uv():
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", str(TOOLS), "uv"], check=False)
    uv = find_uv()
    if not uv:
        return "Could not install uv with pip. Check the network, or install uv yourself, and run this again."
    for variable, value in pips_mirror().items():
        os.environ.setdefault(variable, value)
    # `py` starts a Python that may not be on the PATH. uv would miss it, and try to download another from GitHub.
    os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), str(Path(sys.executable).parent)])
    command = [uv, "run", "--project", str(ROOT)]
    if not str(ROOT).isascii():
        # An editable install names this folder in UTF-8, in a file that Python before 3.12.4 reads as GBK and dies on.
        command += ["--no-editable"]
    if sys.argv[1:2] == ["test"]:
        command += ["python", CHECK, *sys.argv[1:]]
    elif sys.argv[1:2] == ["test-platforms"]:
        command += ["--group", "platforms", "python", CHECK, *sys.argv[1:]]
    else:
        command += ["--no-dev", "nanchang", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(uv, command)
    # Ctrl+C reaches the command too, and its status says whether it finished.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
