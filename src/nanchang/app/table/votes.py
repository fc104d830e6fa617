"""The vote to end a match early. `count` alone says how it stands."""

from collections.abc import Collection
from typing import Literal

from nanchang.app.refusals import StaleError
from nanchang.app.table.room import Room, Vote

VOTE_SECONDS = 45
"""The table's clock stands still meanwhile, so a vote cannot stay open."""

Outcome = Literal["passed", "failed", "open"]


def cast(room: Room, seat: int, agree: bool, answering: int | None, now: float) -> None:
    """A late answer names the vote that it was meant for, and so cannot open another."""
    if answering is not None and (room.vote is None or room.vote.number != answering):
        raise StaleError
    if room.vote is None and agree:
        room.votes += 1
        room.vote = Vote(number=room.votes, proposer=room.seats[seat].name, at=now)
    if room.vote:
        room.seats[seat].end_vote = agree


def count(room: Room, online: Collection[str]) -> Outcome:
    """More than half must agree. Somebody who is offline, on autopilot and has not answered is not counted."""
    answers = [
        seat.end_vote
        for seat in room.seats
        if seat.player and (seat.player in online or not seat.autopilot or seat.end_vote is not None)
    ]
    if 2 * answers.count(True) > len(answers):
        return "passed"
    return "failed" if True not in answers or 2 * answers.count(False) >= len(answers) else "open"


def close(room: Room) -> None:
    room.vote = None
    for seat in room.seats:
        seat.end_vote = None
