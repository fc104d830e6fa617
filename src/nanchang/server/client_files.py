"""The built client, held in memory and compressed once."""

import gzip
import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from nanchang.game.errors import NanchangError

FOLDER = Path(__file__).parent.parent / "client"

# Windows takes media types from its registry, where they are often wrong.
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_HASHED_NAME = re.compile(r"-[A-Z0-9]{8}\.")


class _File(NamedTuple):
    body: bytes
    gzipped: bytes
    headers: dict[str, str]
    media_type: str


def _digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:16]


def _load(path: Path) -> _File:
    body = path.read_bytes()
    caching = "max-age=31536000, immutable" if _HASHED_NAME.search(path.name) else "max-age=86400"
    headers = {"Cache-Control": caching, "ETag": f'W/"{_digest(body)}"', "Vary": "Accept-Encoding"}
    return _File(body, gzip.compress(body), headers, _TYPES[path.suffix])


class ClientFiles:
    def __init__(self) -> None:
        if not (FOLDER / "index.html").exists():
            raise NanchangError(
                "网页还没有构建，请先安装本项目", "the browser client is not built; install the package first"
            )
        self._page = (FOLDER / "index.html").read_text(encoding="utf-8")
        self.version = _digest(self._page.encode())
        """The page names its script and styles by their hashes, so this changes whenever the client does."""
        self._files = {
            path.relative_to(FOLDER).as_posix(): _load(path) for path in FOLDER.rglob("*") if path.suffix in _TYPES
        }

    def page(self, **escaped: str) -> str:
        """The one HTML page, with its `{{blanks}}` filled in."""
        values = {"version": self.version, **escaped}
        return re.sub(r"\{\{(\w+)\}\}", lambda blank: values[blank[1]], self._page)

    def respond(self, name: str, request: Request) -> Response | None:
        if (file := self._files.get(name)) is None:
            return None
        if request.headers.get("if-none-match") == file.headers["ETag"]:
            return Response(status_code=304, headers=file.headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(file.gzipped) < 0.9 * len(file.body):
            return Response(
                file.gzipped, headers={**file.headers, "Content-Encoding": "gzip"}, media_type=file.media_type
            )
        return Response(file.body, headers=file.headers, media_type=file.media_type)
