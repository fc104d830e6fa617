"""The built client, as a host serves it."""

import mimetypes
import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from nanchang.built_client import CLIENT, client_folders

# Windows takes media types from its registry, where they are often wrong.
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_HASHED_NAME = re.compile(r"-[A-Z0-9]{8}\.")


def _caching(name: str) -> str:
    if _HASHED_NAME.search(name):
        return "max-age=31536000, immutable"
    return "no-cache" if name.endswith((".html", ".js")) else "max-age=86400"


class ClientFiles:
    def __init__(self) -> None:
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)
        self._files = StaticFiles()
        self._files.all_directories = [*client_folders("host")]
        self._template = (CLIENT / "template.html").read_text(encoding="utf-8")
        self.version: str = re.findall(r'name="version" content="(\w+)"', self._template)[0]
        """It changes whenever the client or its engine does."""

    def page(self, **escaped: str) -> str:
        """The one HTML page, with its `{{blanks}}` filled in."""
        return re.sub(r"\{\{(\w+)\}\}", lambda blank: escaped[blank[1]], self._template)

    async def respond(self, name: str, request: Request) -> Response | None:
        try:
            response = await self._files.get_response(name, request.scope)
        except HTTPException:
            return None
        response.headers["Cache-Control"] = _caching(name)
        return response
