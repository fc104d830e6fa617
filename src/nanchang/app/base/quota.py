"""A limit on how often something may happen, for code that is told the time."""

from typing import NamedTuple

from nanchang.app.base.refusals import LimitError

_ROUNDING_SECONDS = 0.001


class Quota(NamedTuple):
    """`burst` at once, and as many again every `seconds`. How much is used is one number: when it is whole again."""

    burst: int
    seconds: float
    zh: str
    en: str

    def spend(self, whole_at: float, now: float) -> float:
        """When it is whole again after one more."""
        latest = now + self.seconds + _ROUNDING_SECONDS
        # Only a clock that was set back can put it beyond the latest.
        whole_at = (whole_at if now < whole_at <= latest else now) + self.seconds / self.burst
        if whole_at > latest:
            raise LimitError(self.zh, self.en)
        return whole_at
