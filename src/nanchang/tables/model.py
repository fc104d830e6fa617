"""What every stored or sent model shares."""

import re
import secrets
import unicodedata

from pydantic import BaseModel, ConfigDict

from nanchang.game.errors import InputError, NanchangError

LONGEST_NAME = 24
_DIRECTION_MARKS = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}


class Model(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class RefusedError(NanchangError):
    """The request can be read, but this person may not do that now."""


class NotFoundError(NanchangError):
    """The link leads nowhere."""


def new_id() -> str:
    """128 unguessable bits, in characters that no chat app trims from a link."""
    return secrets.token_hex(16)


def check_id(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", text):
        raise NotFoundError("链接不完整，请重新复制", "that link is incomplete; copy it again")
    return text


def clean_text(text: str, longest: int) -> str:
    """One line of a person's own words, without the control characters that could disturb its neighbours."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    line = "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs") and ord(c) not in _DIRECTION_MARKS)
    if len(line) > longest:
        raise InputError(f"太长了，最多 {longest} 个字", f"that is too long: {longest} characters at most")
    return line.strip()


def clean_name(name: str) -> str:
    cleaned = clean_text(name, LONGEST_NAME)
    if all(unicodedata.category(character) in ("Cf", "Mn", "Zs") for character in cleaned):
        raise InputError("请填一个昵称", "please give a nickname")
    return cleaned
