"""Why a request is not carried out."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from nanchang.game.errors import InputError, NanchangError

RefusalKind = Literal["refused", "stale", "not_found", "not_saved", "limit", "expelled"]


class RequestError(NanchangError):
    """A page reads the same `status` and `kind` from a host and from a phone's engine."""

    status = 400
    """As HTTP numbers it."""
    kind: RefusalKind = "refused"


class RefusedError(RequestError):
    """The request can be read, but this person may not do that now."""

    status = 403


class StaleError(RefusedError):
    """The command answers something that has passed."""

    kind = "stale"

    def __init__(self) -> None:
        super().__init__("这一步已经过去了", "that moment has passed")


class ExpelledError(RefusedError):
    """This person may not be here at all, so his page stops."""

    kind = "expelled"


class PasswordError(RequestError):
    """The host asks for its password."""

    status = 401


class NotFoundError(RequestError):
    """The link leads nowhere."""

    status, kind = 404, "not_found"


class StoreError(RequestError):
    """The database could not be read or written."""

    status, kind = 503, "not_saved"


class GarbledError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(
            "存下的这份记录损坏了，只能从备份恢复",
            "what was stored there is damaged; a backup can restore it",
        )


class LimitError(RequestError):
    """Too much, or too fast."""

    status, kind = 429, "limit"


def malformed(problems: Sequence[Mapping[str, Any]]) -> NanchangError:
    """Pydantic's complaints, as a refusal that a person can read."""
    problem = problems[0]
    if isinstance(cause := problem.get("ctx", {}).get("error"), NanchangError):
        return cause
    place = ".".join(map(str, problem["loc"]))
    detail = f"{place:.80}: {problem['msg']:.200}" if place else f"{problem['msg']:.200}"
    return InputError(f"消息的格式不对（{detail}）", f"the message is malformed ({detail})")


def as_refusal(error: NanchangError) -> RequestError:
    """The rules' own errors are bad requests."""
    return error if isinstance(error, RequestError) else RequestError(*error.text)
