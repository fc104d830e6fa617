"""What the host can do about a watcher: silence him, or send him away."""

import hashlib

from nanchang.app.base.refusals import ExpelledError, RefusedError
from nanchang.app.table.room import Room, Sanction, with_latest

MOST_SANCTIONS = 64


def watcher_id(player: str) -> str:
    """What others know a watcher by."""
    return hashlib.sha256(player.encode()).hexdigest()[:16]


def sanction_of(room: Room, player: str) -> Sanction | None:
    return room.sanctions.get(watcher_id(player)) if room.sanctions else None


def admit(room: Room, player: str) -> None:
    if sanction_of(room, player) == "expelled":
        raise ExpelledError("房主请你离开了这一桌", "the host has removed you from this table")


def check_may_chat(room: Room, player: str) -> None:
    if player in room.removed:
        raise RefusedError("你已被请出这一桌，不能发言", "you were removed from this table, and cannot chat")
    if sanction_of(room, player):
        raise RefusedError("房主把你禁言了", "the host has silenced you")


def moderate(room: Room, watcher: str, sanction: Sanction | None) -> None:
    if watcher in map(watcher_id, room.owners):
        raise RefusedError("对方在这一桌有座位，不算旁观", "that person has a seat here, and is no watcher")
    room.sanctions.pop(watcher, None)
    if sanction:
        room.sanctions = with_latest(room.sanctions, watcher, sanction, MOST_SANCTIONS)
        for request in [each for each in room.requests if watcher_id(each.player) == watcher]:
            room.requests.remove(request)
            room.tell("房主没有同意你上桌", "The host did not agree to seat you", to=request.player)
