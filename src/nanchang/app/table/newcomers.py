"""A match moves only while somebody who was already in it is there. Whoever has only just sat down waits for that."""

from collections.abc import Collection

from nanchang.app.base.refusals import RefusedError
from nanchang.app.table.room import Room


def is_attended(room: Room, online: Collection[str]) -> bool:
    return any(player in online for player in room.regulars)


def note_arrival(room: Room, player: str, instead_of: str | None) -> None:
    """Before he is seated. Whoever is given a person's seat stands as that person did."""
    room.newcomers = [each for each in room.newcomers if each in room.owners and each != player]
    if instead_of is None or instead_of in room.newcomers:
        room.newcomers.append(player)


def admit(room: Room) -> None:
    """Those who are seated have joined the company: they were dealt in, or met in the lobby, or left alone."""
    room.newcomers = [each for each in room.newcomers if each not in room.players]


def check_has_a_say(room: Room, player: str) -> None:
    if player in room.newcomers:
        raise RefusedError(
            "你刚上桌，这要等原来桌上的人来定", "you have only just sat down; that is for those who were here before"
        )
