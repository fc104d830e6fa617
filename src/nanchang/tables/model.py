"""What every stored or sent model shares."""

import re
import secrets
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from nanchang.game.errors import NanchangError
from nanchang.game.house_rules import HouseRules, RuleValue


class Model(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


def _spell_out(rules: object) -> object:
    return HouseRules.from_dict(rules).to_dict() if isinstance(rules, dict) else rules


Rules = Annotated[dict[str, RuleValue], BeforeValidator(_spell_out)]
"""Spelt out, so that a later change of a default cannot change what is stored. One fault ends the check."""


class RefusedError(NanchangError):
    """The request can be read, but this person may not do that now."""


class StaleError(RefusedError):
    """The command answers something that has passed."""

    def __init__(self) -> None:
        super().__init__("这一步已经过去了", "that moment has passed")


class NotFoundError(NanchangError):
    """The link leads nowhere."""


def new_id() -> str:
    """128 unguessable bits, in characters that no chat app trims from a link."""
    return secrets.token_hex(16)


def check_id(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", text):
        raise NotFoundError("链接不完整，请重新复制", "that link is incomplete; copy it again")
    return text
