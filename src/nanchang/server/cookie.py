"""Where a browser's cookie goes.

Browsers do not keep cookies apart by port. This one's path names the page's port, so it is sent to one address only,
which the page asks when its storage is new.
"""

from urllib.parse import unquote

from fastapi import Request, Response

from nanchang.app.identity.messages import Identity
from nanchang.server.identity import digest, is_secret
from nanchang.server.store.cookies import LIFE_SECONDS

PATH = "/api/identity"


class Cookie:
    def __init__(self, request: Request, response: Response, port: int) -> None:
        self._sent, self._response, self._path = request.cookies, response, f"{PATH}/{port}"
        self._secure = request.scope["scheme"] == "https"
        self._name = "__Secure-nanchang-token" if self._secure else "nanchang-token"
        # A neighbouring subdomain can plant any cookie but one with this prefix, which has to go to every path.
        # So it holds only a check on the token. Plain http has no such guard.
        self._seal = f"__Host-nanchang-{port}"

    def token(self) -> str | None:
        token = self._sent.get(self._name, "")
        return token if is_secret(token) and (not self._secure or self._sent.get(self._seal) == _seal(token)) else None

    def keep(self, token: str) -> None:
        self._set(self._name, token, self._path, LIFE_SECONDS)
        if self._secure:
            self._set(self._seal, _seal(token), "/", LIFE_SECONDS)

    def take_released(self) -> Identity | None:
        """The first release's cookie held the secret itself. It is read this once, and removed."""
        name, path = ("__Host-nanchang", "/") if self._secure else ("nanchang", PATH)
        if name not in self._sent:
            return None
        self._set(name, "", path, 0)
        secret, _, nickname = self._sent[name].partition(".")
        return Identity(secret=secret, nickname=unquote(nickname[:600])[:48]) if is_secret(secret) else None

    def _set(self, name: str, value: str, path: str, seconds: int) -> None:
        self._response.set_cookie(
            name, value, seconds, path=path, secure=self._secure, httponly=True, samesite="strict"
        )


def _seal(token: str) -> str:
    return digest(f"seal {token}")[:32]
