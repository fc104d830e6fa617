"""What stored and sent models share."""

import sys
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from nanchang.game.house_rules import MOST_PLAYERS, HouseRules, RuleValue


class Model(BaseModel):
    # A phone starts sooner if it prepares only the models that it uses. A server's threads could race in doing so.
    model_config = ConfigDict(
        json_schema_serialization_defaults_required=True, defer_build=sys.platform == "emscripten"
    )


def _spell_out(rules: object) -> object:
    return HouseRules.from_dict(rules).to_dict() if isinstance(rules, dict) else rules


Rules = Annotated[dict[str, RuleValue], BeforeValidator(_spell_out)]
"""Spelt out, so that a later change of a default cannot change what is stored. One fault ends the check."""

Portrait = Literal["grandma", "grandpa", "aunt", "uncle", "girl", "lad"]
"""The faces that a person can pick. A seat takes its portrait's colour, so no two at a table are the same."""

SeatNumber = Annotated[int, Field(ge=0, le=MOST_PLAYERS - 1)]
"""A smaller table refuses the seats that it lacks."""
