"""Where a request runs, and what a host asks of whoever makes it. A phone asks nothing of its owner."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from nanchang.app.base.quota import Quota

Lane = Literal["replay", "review", "practice"]
"""Each has a thread of its own, so that no score pad waits for a replay, and no replay for a review."""

NEW_TABLES = Quota(120, 3600, "开桌太频繁，请稍后再试", "too many new tables; try later")
"""Score pads count as tables."""
CHANGES = Quota(600, 300, "座位和设置改得太频繁，请稍等", "too many changes to seats and settings")
FILES = Quota(30, 300, "牌谱文件开得太频繁，请稍等", "too many files; wait a moment")


class Policy(NamedTuple):
    host_only: bool = False
    """The page never puts it to the phone."""
    lane: Lane | None = None
    """For slow work."""
    password: bool = False
    """Whether it needs the site's password, if there is one."""
    quota: Quota | None = None
    """For each address. Requests that name the same quota share it."""
    counts_as: Callable[[Any], int] | None = None
    """How much of the quota a body uses, if not one."""
    stores: Callable[[Any], int] | None = None
    """The bytes that a body adds to the database, rounded up. An address has a daily allowance."""
    guess: bool = False
    """Whether finding nothing counts as a wrong code."""
    many_values: bool = False
    """Whether the body may hold more values than a host would check on its event loop."""
