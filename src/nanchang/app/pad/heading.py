"""What an evening is called, and the day on which it was played."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator

from nanchang.app.base.json_model import Model
from nanchang.app.base.names import clean_text
from nanchang.game.errors import InputError

LONGEST_TITLE = 30
FIRST_DAY = date(2000, 1, 1)
_FURTHEST_AHEAD = timedelta(hours=14)
"""Of any time zone."""


class Heading(Model):
    title: Annotated[str, AfterValidator(lambda text: clean_text(text, LONGEST_TITLE))] = ""
    played: date | None = None
    """Null for the day on which the pad was started."""


def check_day(played: date | None, now: float) -> None:
    if played and played < FIRST_DAY:
        raise InputError(f"日期不能早于 {FIRST_DAY.year} 年", f"the date cannot be before {FIRST_DAY.year}")
    if played and played > (datetime.fromtimestamp(now, UTC) + _FURTHEST_AHEAD).date():
        raise InputError("这一天还没到，请填打牌那天的日期", "that date is still to come; give the day of play")
