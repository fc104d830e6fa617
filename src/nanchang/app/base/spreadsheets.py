"""CSV files for Excel."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone
from typing import Annotated

from pydantic import Field

UtcOffset = Annotated[int | None, Field(gt=-24 * 60, lt=24 * 60)]
"""How many minutes the reader's clock is ahead of UTC. Left out, the clock is that of whatever answers."""


def clock_time(at: float, utc_offset: int | None) -> datetime:
    return datetime.fromtimestamp(at, None if utc_offset is None else timezone(timedelta(minutes=utc_offset)))


def as_text(words: str) -> str:
    """CSV cannot mark a cell as text. Behind a sign, a person's words cannot be read as a formula, number or date."""
    return words and f"※ {words}"


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark, Excel reads UTF-8 as the system's own code page.
    return text.getvalue().encode("utf-8-sig")
