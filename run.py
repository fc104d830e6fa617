"""Set up and start the game (`python run.py`), or run every check (`python run.py test`).

It needs only Python and pip: it fetches uv, which makes the project's own environment in .venv.
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"


def find_uv() -> str | None:
    folders = [os.environ.get("PATH", ""), str(TOOLS / "bin"), str(TOOLS / "Scripts")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def main() -> int | str:
    if not find_uv():
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", str(TOOLS), "uv"], check=False)
    uv = find_uv()
    if not uv:
        return "Could not install uv with pip. Check the network, or install uv yourself, and run this again."
    command = [uv, "run", "--project", str(ROOT)]
    if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        # Numba's last build for an Intel Mac needs one of these; uv fetches it if need be.
        command += ["--python", ">=3.11,<3.14"]
    if sys.argv[1:2] == ["test"]:
        command += ["python", str(ROOT / "scripts" / "check.py"), *sys.argv[2:]]
    else:
        command += ["--no-dev", "nanchang", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(uv, command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
