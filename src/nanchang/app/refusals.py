"""Why a request that can be read is not carried out."""

from nanchang.game.errors import NanchangError


class RefusedError(NanchangError):
    """The request can be read, but this person may not do that now."""


class StaleError(RefusedError):
    """The command answers something that has passed."""

    def __init__(self) -> None:
        super().__init__("这一步已经过去了", "that moment has passed")


class NotFoundError(NanchangError):
    """The link leads nowhere."""


class StoreError(NanchangError):
    """The database could not be read or written."""


class GarbledError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(
            "服务器上的这份记录损坏了，请开服的人从备份恢复",
            "that is damaged on the server; its host can restore a backup",
        )


class LimitError(NanchangError):
    """Too much, or too fast."""


_STATUS = {NotFoundError: 404, RefusedError: 403, LimitError: 429, StoreError: 503}


def status_of(error: NanchangError) -> int:
    """As HTTP numbers it. The page reads the same numbers from a phone's engine."""
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)
