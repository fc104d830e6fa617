"""`test` runs every check, then the tests; `test --quick` leaves out the slow tests, for use between commits.

`test-platforms` runs the tests in Firefox, then those under Wine.
Further arguments go to pytest. The programs that the tests drive are installed if missing.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"

CHECKS = [
    (ROOT, "ruff check"),
    (ROOT, "ruff format --check"),
    (ROOT, "mypy"),
    (ROOT, "lint-imports"),
    (ROOT, "python scripts/generate_types.py --check"),
    (ROOT, "python scripts/check_client_layers.py"),
    (WEB, "deno fmt --check"),
    (WEB, "deno lint"),
    (WEB, "deno check main.tsx engine service_worker"),
    *(
        (ROOT, f"deno {check} --config web/deno.jsonc tests/relay tests/app")
        for check in ("fmt --check", "lint", "check")
    ),
]
QUICK = [f"tests/{folder}" for folder in ("game", "formats", "bots", "library", "app", "phone")]
"""They need no browser and no PostgreSQL. Those among them that are marked `slow` are left out too."""
# More workers than cores, since many tests wait on a clock or a browser.
PYTEST = ["pytest", "-q", "-n", "4", "--dist", "worksteal"]
OTHER_WAYS = {
    "chromium-headless-shell": "CHROMIUM can name a Chrome to use.",
    "firefox-esr": "FIREFOX can name a Firefox to use, if it is not a snap.",
}
"""Ubuntu has these browsers only as snaps."""
RENAMED = {"webkit2gtk-driver": "webkitgtk-webdriver"}
"""In later releases of Debian and Ubuntu."""
LINUX = sys.platform == "linux"


def succeeds(*command: str) -> bool:
    return bool(shutil.which(command[0])) and subprocess.run(command, capture_output=True).returncode == 0


def has_chinese_font() -> bool:
    return not LINUX or succeeds("fc-list", "--quiet", ":lang=zh-cn")


def has_gstreamer_plugin(name: str) -> bool:
    return any(any(Path("/usr").glob(f"{folder}/gstreamer-1.0/libgst{name}.so")) for folder in ("lib*", "lib/*"))


def needed_everywhere() -> dict[str, object]:
    """Whether each program is there, by its Debian package."""
    return {
        "chromium-headless-shell": os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell"),
        "fonts-noto-cjk": has_chinese_font(),
        "postgresql": shutil.which("initdb") or list(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        "caddy": shutil.which("caddy"),
        "mosquitto": shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto"),
    }


def needed_for_webkit() -> dict[str, object]:
    system_python = ("/usr/bin/python3", "-c")
    return {
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "python3-gi": succeeds(*system_python, "import gi"),
        "gir1.2-webkit2-4.1": succeeds(*system_python, "import gi; gi.require_version('WebKit2', '4.1')"),
        "xvfb": shutil.which("Xvfb"),
        # With these WebKitGTK records AAC in MP4, as Safari does, and decodes it.
        "gstreamer1.0-plugins-bad": has_gstreamer_plugin("transcode"),
        "gstreamer1.0-libav": has_gstreamer_plugin("libav"),
    }


def needed_for_platforms() -> dict[str, object]:
    return {
        "firefox-esr": os.environ.get("FIREFOX") or shutil.which("firefox-esr"),
        # The tests in Firefox compare its pictures and sounds with Chromium's.
        "chromium-headless-shell": needed_everywhere()["chromium-headless-shell"],
        "fonts-noto-cjk": has_chinese_font(),
        "wine": shutil.which("wine"),
        "binutils": shutil.which("ld"),
    }


def name_in_apt(package: str) -> str | None:
    names = (package, RENAMED.get(package, package))
    return next((name for name in names if succeeds("apt-get", "--simulate", "install", name)), None)


def install_missing(present: dict[str, object]) -> None:
    missing = [package for package, found in present.items() if not found]
    if missing and shutil.which("apt-get"):
        apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run([*apt, "update"])
        offered = {package: name for package in missing if (name := name_in_apt(package))}
        run([*apt, "install", "--yes", "--no-install-recommends", *offered.values()])
        missing = [package for package in missing if package not in offered]
    if missing:
        advice = [OTHER_WAYS[package] for package in missing if package in OTHER_WAYS]
        sys.exit(" ".join([f"Install what Debian calls {', '.join(missing)}, and run this again.", *advice]))


def run(command: list[str], folder: Path = ROOT, **variables: str) -> None:
    print("$", *(f"{name}={value}" for name, value in variables.items()), *command, flush=True)
    if status := subprocess.call(command, cwd=folder, env=os.environ | variables):
        sys.exit(status)


def run_checks() -> None:
    for folder, command in CHECKS:
        run(command.split(), folder)


def test(arguments: list[str]) -> None:
    if "--quick" in arguments:
        arguments.remove("--quick")
        run_checks()
        run([*PYTEST, "-m", "not slow", *QUICK, *arguments])
        return
    install_missing(needed_everywhere() | (needed_for_webkit() if LINUX else {}))
    run_checks()
    if not LINUX:
        print("The tests in WebKit are left out, since WebKitGTK runs only on Linux.")
        arguments = ["--ignore=tests/engines", *arguments]
    run([*PYTEST, *arguments])


def test_platforms(arguments: list[str]) -> None:
    if not LINUX:
        sys.exit("test-platforms runs only on Linux.")
    install_missing(needed_for_platforms())
    run(["pytest", "-q", "tests/engines", "tests/windows", *arguments], ENGINE="firefox")


if __name__ == "__main__":
    {"test": test, "test-platforms": test_platforms}[sys.argv[1]](sys.argv[2:])
