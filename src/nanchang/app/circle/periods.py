"""Days, weeks and months by a circle's own calendar."""

from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.game.errors import InputError

Period = Literal["day", "week", "month", "all"]

CHINA = "Asia/Shanghai"
YEARS = range(1970, 3000)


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


def on_day(at: float, day: date | None, zone: str) -> float:
    """The same time of day on that date, if there is one."""
    return datetime.combine(day, wall_clock(at, zone).time(), ZoneInfo(zone)).timestamp() if day else at


def span_between(first: date | None, last: date | None, zone: str) -> Span:
    """Both days are in it."""
    if first is None or last is None:
        raise InputError("开始和结束的日期都要填", "give both the first day and the last")
    if first > last:
        raise InputError("开始的日期不能晚于结束的日期", "the first day cannot be after the last")
    if first.year not in YEARS or last.year not in YEARS:
        raise InputError(
            f"日期要在 {YEARS[0]} 年到 {YEARS[-1]} 年之间", f"the dates must be from {YEARS[0]} to {YEARS[-1]}"
        )
    start, end = (datetime.combine(day, time(), ZoneInfo(zone)).timestamp() for day in (first, last + timedelta(1)))
    return Span(start, end, (first, last))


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
    return span_between(first, after - timedelta(days=1), zone)


class ChosenPeriod(Model):
    period: Period = "month"
    back: int = Field(default=0, ge=0, le=600)
    """How many days, weeks or months ago."""
    first: date | None = None
    last: date | None = None
    """With `first`, a range of days in place of the period."""

    def span(self, zone: str, now: float) -> Span:
        if self.first or self.last:
            return span_between(self.first, self.last, zone)
        return span_of(self.period, self.back, zone, now)
