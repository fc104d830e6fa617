"""Why a request that can be read is not carried out."""

from nanchang.game.errors import NanchangError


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


_STATUS = {NotFoundError: 404, RefusedError: 403, PasswordError: 401, LimitError: 429, StoreError: 503}


def status_of(error: NanchangError) -> int:
    """As HTTP numbers it. The page reads the same numbers from a phone's engine."""
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)
