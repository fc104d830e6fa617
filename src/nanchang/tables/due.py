"""The next thing that a table does by itself, and when."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from nanchang.tables import progress, seating
from nanchang.tables.room import Pace, Room, SeatRequest
from nanchang.tables.state import Entry, TableState

PAUSES: dict[Pace, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.35}
HOST_ABSENCE_SECONDS = 90


class Presence(NamedTuple):
    online: Collection[str]
    host_seen: float
    """When the host was last known to be connected."""


class Change(NamedTuple):
    at: float
    entry: Callable[[float], Entry]


class Think(NamedTuple):
    """Seats whose move a bot is to make."""

    at: float
    seats: list[int]
    claim_at: float = 0
    """A pass goes at once, and so tells nothing. A claim waits until the discard has been seen."""


def due(state: TableState, presence: Presence) -> Change | Think | None:
    steps = (_next_for_room(state.room, presence, state), _next_for_match(state), _host_handover(state.room, presence))
    return min((step for step in steps if step), key=lambda step: step.at, default=None)


def _next_for_room(room: Room, presence: Presence, state: TableState) -> Change | None:
    if room.requests and (request := seating.grantable(room, presence.online)):
        return Change(0, lambda now: _grant(room.draft(), request, now))
    # A deal that has been won or drawn is settled before a vote can discard it.
    if any(seat.end_vote for seat in room.seats) and not (state.deal and state.deal.finished):
        voters = [s for s in room.seats if s.player and (s.player in presence.online or not s.autopilot or s.end_vote)]
        if 2 * sum(bool(seat.end_vote) for seat in voters) > len(voters):
            return Change(0, lambda now: progress.end_match(room.draft(), now))
    return None


def _grant(room: Room, request: SeatRequest, now: float) -> Entry:
    seating.grant(room, request)
    return Entry(at=now, room=room)


def _host_handover(room: Room, presence: Presence) -> Change | None:
    heir = next((player for player in room.players if player in presence.online), None)
    if room.host in presence.online or heir is None:
        return None
    at = presence.host_seen + HOST_ABSENCE_SECONDS
    return Change(at, lambda now: Entry(at=now, room=room.model_copy(update={"host": heir})))


def _next_for_match(state: TableState) -> Change | Think | None:
    room, deal = state.room, state.deal
    if room.phase != "playing":
        people = [seat for seat in room.seats if seat.player]
        if any(seat.ready for seat in people) and all(seat.ready or seat.autopilot for seat in people):
            begin = progress.start_match if room.phase == "over" else progress.open_deal
            return Change(0, lambda now: begin(room.draft(), now))
        return None
    if deal is None:
        return Change(0, lambda now: progress.open_deal(room.draft(), now, redealt=True))
    pause = PAUSES[room.settings.pace]
    if deal.finished:
        return Change(state.since + 0.4 + pause, lambda now: progress.close_deal(state, now))
    automatic = [seat for seat in deal.waiting if room.seats[seat].bot or room.seats[seat].autopilot]
    if automatic and deal.offer:
        return Think(0, automatic, state.since + 0.8 * pause if len(automatic) == len(deal.waiting) else 0)
    if automatic:
        return Think(state.since + pause, automatic)
    if state.expired:
        return Think(0, list(deal.waiting))
    return Think(state.since + room.clock, list(deal.waiting)) if room.clock else None
