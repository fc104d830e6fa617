"""Days, weeks and months by a circle's own calendar."""

from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from nanchang.game.errors import InputError

Period = Literal["day", "week", "month", "all"]

CHINA = "Asia/Shanghai"


class Span(NamedTuple):
    start: float = 0
    end: float = 2.0**40
    days: tuple[date, date] | None = None
    """The first and the last, unless it is all time."""


def check_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (LookupError, ValueError, OSError):
        raise InputError(
            f"不认识时区 {name!r:.40}，应该像 {CHINA}", f"there is no time zone {name!r:.40}; one looks like {CHINA}"
        ) from None


def wall_clock(at: float, zone: str) -> datetime:
    return datetime.fromtimestamp(int(at), ZoneInfo(zone)).replace(tzinfo=None)


def span_of(period: Period, back: int, zone: str, now: float) -> Span:
    """The period that holds `now`, or the one `back` before it. A week begins on Monday."""
    today = wall_clock(now, zone).date()
    match period:
        case "all":
            return Span()
        case "day":
            first = today - timedelta(days=back)
            after = first + timedelta(days=1)
        case "week":
            first = today - timedelta(days=today.weekday(), weeks=back)
            after = first + timedelta(weeks=1)
        case "month":
            month = 12 * today.year + today.month - 1 - back
            first, after = (date(each // 12, each % 12 + 1, 1) for each in (month, month + 1))
    start, end = (datetime.combine(day, time(), ZoneInfo(zone)).timestamp() for day in (first, after))
    return Span(start, end, (first, after - timedelta(days=1)))
