"""A player is a secret that the browser keeps. The server knows only its hash."""

import hashlib
import re

from nanchang.game.errors import InputError

_SECRET = re.compile(r"[0-9a-f]{32,64}")


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def player_of(secret: str) -> str:
    if not is_secret(secret):
        raise InputError("身份凭证不对，请刷新页面", "the player's secret is missing or malformed; reload the page")
    return hashlib.sha256(secret.encode()).hexdigest()
