"""The site's password, which opening a table, a pad or a circle may need."""

import secrets
import unicodedata
from urllib.parse import unquote

from starlette.requests import HTTPConnection

from nanchang.app.base.refusals import PasswordError
from nanchang.server.limits import Limits, address_of

HEADER = "X-Site-Password"
"""Percent-encoded, since a password may be Chinese."""


def _as_meant(typed: str) -> bytes:
    """A phone's keyboard adds spaces, and a Chinese one gives full-width letters."""
    return unicodedata.normalize("NFKC", typed).strip().encode(errors="replace")


def check_password(password: str, connection: HTTPConnection, limits: Limits) -> None:
    if not (given := connection.headers.get(HEADER)):
        raise PasswordError("在这个网站开桌要口令，请问问架站的人", "this site asks for a password; its host has it")
    limits.wrong_passwords.check(address_of(connection))
    if not secrets.compare_digest(_as_meant(unquote(given)), _as_meant(password)):
        limits.wrong_passwords.spend(address_of(connection))
        raise PasswordError("口令不对", "that password is wrong")
