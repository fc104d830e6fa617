"""Pydantic's complaints, as a refusal that a person can read."""

from collections.abc import Mapping, Sequence
from typing import Any

from nanchang.game.errors import InputError, NanchangError


def malformed(problems: Sequence[Mapping[str, Any]]) -> NanchangError:
    problem = problems[0]
    if isinstance(cause := problem.get("ctx", {}).get("error"), NanchangError):
        return cause
    place = ".".join(map(str, problem["loc"]))
    detail = f"{place:.80}: {problem['msg']:.200}" if place else f"{problem['msg']:.200}"
    return InputError(f"消息的格式不对（{detail}）", f"the message is malformed ({detail})")
