"""The two editions of the client, a host's and the static site's. They differ in their page and service worker."""

import base64
import hashlib
import json
import re
from pathlib import Path

from .bytecode import Files
from .deno import WEB, bundle, with_constant
from .runtime import files_in

_NOT_NEEDED_OFFLINE = ["share.png", "NOTICE.txt", "OFL.txt"]
_SCREENS_WITH_FOLDERS = [
    "calculator",
    "circle",
    "history",
    "pad",
    "practice",
    "practice/daily",
    "replay",
    "road",
    "rules",
    "shelf",
]
_DESCRIPTION = "点开就能玩的南昌麻将：不用注册，没有广告，没有网也能打。"
_SITE_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; "
    "font-src 'self'; img-src 'self' data:; manifest-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
_SITE_HEAD = (
    f'<meta http-equiv="Content-Security-Policy" content="{_SITE_POLICY}"><meta name="referrer" content="no-referrer">'
)


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _listing(files: Files) -> list[dict[str, object]]:
    return [{"url": name, "integrity": _integrity(files[name]), "bytes": len(files[name])} for name in sorted(files)]


def _filled(page: bytes, **values: object) -> bytes:
    return re.sub(rb"\{\{(\w+)\}\}", lambda blank: str(values.get(blank[1].decode(), blank[0].decode())).encode(), page)


def _forwarding(screen: str) -> bytes:
    return _filled((WEB / "site" / "forward.html").read_bytes(), root="../" * (1 + screen.count("/")))


def _write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_editions(client: Path, engine: str, voices: str) -> None:
    """Write host/ and site/ beside shared/, from which the page with its `{{blanks}}` is taken."""
    shared, script = files_in(client / "shared", "**/*", _NOT_NEEDED_OFFLINE), bundle("service_worker/worker.ts")
    version = hashlib.sha256(json.dumps(_listing(shared)).encode() + script).hexdigest()[:16]
    page = shared.pop("index.html").replace(b"<!--{{head}}-->", b"{{head}}")
    (client / "shared" / "index.html").unlink()
    page = _filled(page, version=version, engine=engine, voices=voices, download=sum(map(len, shared.values())))

    def with_service_worker(own: Files, *, hosted: bool) -> Files:
        release = {"version": version, "hosted": hosted, "files": _listing(shared | own)}
        return own | {"service-worker.js": with_constant("RELEASE", release, script)}

    host_page = _filled(page, served_by="host", head='<base href="/">')
    host = {"index.html": _filled(host_page, description=_DESCRIPTION, origin="")}
    _write(client / "host", with_service_worker(host, hosted=True))
    (client / "template.html").write_bytes(host_page)
    site = {
        "index.html": _filled(page, served_by="files", head=_SITE_HEAD, description=_DESCRIPTION, origin="."),
        "forward.js": (WEB / "site" / "forward.js").read_bytes(),
        **{f"{screen}/index.html": _forwarding(screen) for screen in _SCREENS_WITH_FOLDERS},
    }
    _write(client / "site", with_service_worker(site, hosted=False))
    # Not among the service worker's files, so that a page can ask which version is published now.
    _write(client / "site", {"version.txt": version.encode()})
