"""Why a request is not carried out."""

from collections.abc import Mapping, Sequence
from typing import Any

from nanchang.game.errors import InputError, NanchangError


class RefusedError(NanchangError):
    """The request can be read, but this person may not do that now."""


class StaleError(RefusedError):
    """The command answers something that has passed."""

    def __init__(self) -> None:
        super().__init__("这一步已经过去了", "that moment has passed")


class ExpelledError(RefusedError):
    """This person may not be here at all, so his page stops."""


class PasswordError(NanchangError):
    """The host asks for its password."""


class NotFoundError(NanchangError):
    """The link leads nowhere."""


class StoreError(NanchangError):
    """The database could not be read or written."""


class GarbledError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(
            "存下的这份记录损坏了，只能从备份恢复",
            "what was stored there is damaged; a backup can restore it",
        )


class LimitError(NanchangError):
    """Too much, or too fast."""


def malformed(problems: Sequence[Mapping[str, Any]]) -> NanchangError:
    """Pydantic's complaints, as a refusal that a person can read."""
    problem = problems[0]
    if isinstance(cause := problem.get("ctx", {}).get("error"), NanchangError):
        return cause
    place = ".".join(map(str, problem["loc"]))
    detail = f"{place:.80}: {problem['msg']:.200}" if place else f"{problem['msg']:.200}"
    return InputError(f"消息的格式不对（{detail}）", f"the message is malformed ({detail})")


_STATUS = {NotFoundError: 404, RefusedError: 403, PasswordError: 401, LimitError: 429, StoreError: 503}


def status_of(error: NanchangError) -> int:
    """As HTTP numbers it. The page reads the same numbers from a phone's engine."""
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)
