"""A host serves only the page that it ships, so their messages may change from one version to the next."""

import re

from starlette.requests import HTTPConnection

from nanchang.app.base.refusals import NotFoundError

VERSION_HEADER = "x-version"
"""A page names its version in it, and the host its own. A socket can send no header, and puts it in the query."""
_PUBLIC_ROUTES = re.compile(r"/api/(voice(/[^/]+)?|clips/\w+|tables/\w+/voices|(matches|pads)/\w+/card)")


class OtherVersionError(NotFoundError):
    """Every page leaves a table that is not found, and shows why."""

    status = 409

    def __init__(self) -> None:
        super().__init__(
            "游戏要更新，请在首页稍等或刷新",
            "the game needs an update: wait on the home page, or reload",
        )


def _is_from_a_page(connection: HTTPConnection) -> bool:
    """Every browser claims to be Gecko or like it. A link that it follows carries no secret."""
    headers = connection.headers
    is_scripted = connection.scope["type"] == "websocket" or headers.get("authorization", "").startswith("Bearer ")
    return is_scripted and "Gecko" in headers.get("user-agent", "")


def check_version(connection: HTTPConnection, own: str) -> None:
    """Other programs need name none."""
    named = connection.headers.get(VERSION_HEADER) or connection.query_params.get(VERSION_HEADER)
    if named != own and _is_from_a_page(connection) and not _PUBLIC_ROUTES.fullmatch(connection.scope["path"]):
        raise OtherVersionError
