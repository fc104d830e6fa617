"""喊人: somebody seated calls those who belong at the table, and they hear a knock wherever they are."""

from math import ceil

from nanchang.app.base.quota import Quota
from nanchang.app.base.refusals import LimitError, RefusedError
from nanchang.app.table.room import Knock, Room

STANDS_SECONDS = 600
PAUSE_SECONDS = 60
KNOCKS = Quota(
    6,
    1800,
    "喊得太勤了，过几分钟再敲门吧。邀请照样可以发",
    "too many knocks; try again in a few minutes. You can still send the invitation",
)
"""For each table, and on a host for each person too."""


def has_room(room: Room) -> bool:
    """Whether somebody who came now would play in this match, or in the one that the lobby waits for."""
    last_deal = room.phase == "playing" and len(room.results) + 1 >= room.settings.deals
    promised = {request.seat for request in room.requests if not request.needs_consent}
    free = any(not seat.player and index not in promised for index, seat in enumerate(room.seats))
    return free and room.phase != "over" and not last_deal


def _may_want_people(room: Room) -> bool:
    """A held table's people keep their seats from week to week, so even a full one may be waiting for them."""
    return has_room(room) or (room.held and room.phase != "over")


def standing(room: Room, now: float) -> Knock | None:
    """The last knock, while it is still true."""
    knock = room.knock
    return knock if knock and now < knock.until and knock.caller in room.players and _may_want_people(room) else None


def check_may_knock(room: Room, player: str, now: float) -> None:
    if player not in room.players:
        raise RefusedError("坐下以后才能喊人", "take a seat before you call people")
    if not (room.circle or room.held):
        raise RefusedError(
            "这一桌不在亲友圈里，没有人可以敲门", "this table is in no circle, so nobody would hear a knock"
        )
    if not _may_want_people(room):
        raise RefusedError("这一场没有空位了", "no seat is left in this match")
    if room.knock and 0 < (wait := room.knock.until - STANDS_SECONDS + PAUSE_SECONDS - now) <= PAUSE_SECONDS:
        raise LimitError(
            f"刚敲过门，{ceil(wait)} 秒后才能再敲。邀请照样可以发",
            f"this table has just knocked, and can again in {ceil(wait)} s. You can still send the invitation",
        )
    KNOCKS.spend(room.knocks_whole_at, now)


def knock(room: Room, player: str, now: float) -> None:
    check_may_knock(room, player, now)
    room.knocks_whole_at = KNOCKS.spend(room.knocks_whole_at, now)
    room.knock = Knock(caller=player, until=now + STANDS_SECONDS)
