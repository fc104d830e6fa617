"""The next thing that a table does by itself, and when."""

from collections.abc import Callable, Collection, Iterator, Set
from functools import partial
from typing import NamedTuple

from nanchang.app.table import cutting, holding, match_steps, newcomers, seat_requests, seating, votes
from nanchang.app.table.room import Pace, Room
from nanchang.app.table.state import OPENING_SECONDS, LogEntry, TableState
from nanchang.bots.neighbours.cast import neighbour_named

PAUSES: dict[Pace, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.35}
HOST_ABSENCE_SECONDS = 90
OWNER_ABSENCE_SECONDS = 15
"""Longer than a reload or a change of network takes."""
ASKER_ABSENCE_SECONDS = 300
VOTER_ABSENCE_SECONDS = 40
"""Shorter than a vote, so that one vote is enough at a table that has only just woken."""
CLOCK_SKEW_SECONDS = 3


class Presence(NamedTuple):
    online: Collection[str]
    last_seen: Callable[[str], float]
    """When somebody who is offline was last known to be connected."""


class Change(NamedTuple):
    at: float
    entry: Callable[[float], LogEntry]


class AutoPlay(NamedTuple):
    """Seats whose move a bot is to make."""

    at: float
    seats: list[int]
    claim_at: float = 0
    """A pass goes at once, and so tells nothing. A claim waits until the discard has been seen."""


def due(state: TableState, presence: Presence, now: float) -> Change | AutoPlay | None:
    if _is_ahead(state, now):
        return Change(0, partial(_restart_clocks, state.room))
    room = state.room
    play = _for_match(state, presence) if newcomers.is_attended(room, presence.online) and not room.adjourned else None
    shuffle, host = _for_shuffle(room, presence), _for_host(room, presence)
    steps = (*_for_seats(room, presence), _for_vote(state, presence), shuffle, play, host)
    return min((step for step in steps if step), key=lambda step: step.at, default=None)


def on_waking(state: TableState, player: str, here: Set[str], elsewhere: Set[str], now: float) -> LogEntry | None:
    """Before a player joins: time that passed while nobody was at the table is on nobody's clock."""
    if state.room.held:
        if player == state.room.host and player not in here:
            return holding.on_holders_return(state, now)
        return holding.on_guests_arrival(state.room, player, now)
    seated = state.room.players
    deadline = state.since + cutting.CUT_SECONDS if state.room.cutting else state.deadline
    if deadline is None or player not in seated or now < state.since or not here.isdisjoint(seated):
        return None
    # A killed process's lease outlives it, but then nobody has acted on the overdue clock.
    return LogEntry(at=now, clock="restart") if elsewhere.isdisjoint(seated) or now > deadline else None


def _is_ahead(state: TableState, now: float) -> bool:
    """Whether the system's clock has been set back, so that the table would wait for it to catch up."""
    vote, latest = state.room.vote, now + CLOCK_SKEW_SECONDS
    return state.since > latest + OPENING_SECONDS or (vote is not None and vote.at > latest)


def _restart_clocks(room: Room, now: float) -> LogEntry:
    vote = room.vote and room.vote.model_copy(update={"at": now})
    return LogEntry(at=now, clock="restart", room=room.model_copy(update={"vote": vote}) if vote else None)


def _edit(room: Room, change: Callable[[Room], None], at: float = 0) -> Change:
    def entry(now: float) -> LogEntry:
        change(draft := room.draft())
        return LogEntry(at=now, room=draft)

    return Change(at, entry)


def _for_seats(room: Room, presence: Presence) -> Iterator[Change]:
    here = [index for index in room.people if room.seats[index].player in presence.online]
    if any(seat_requests.has_returned(room, index) for index in here):
        yield _edit(room, partial(seat_requests.welcome_back, seats=here))
    for request in room.requests:
        owner, grant = room.seats[request.seat].player, partial(seat_requests.grant, request_id=request.id)
        if request.player not in presence.online:
            lapses = presence.last_seen(request.player) + ASKER_ABSENCE_SECONDS
            yield _edit(room, partial(seat_requests.lapse, request_id=request.id), lapses)
        elif not request.needs_consent:
            if room.phase != "playing":
                yield _edit(room, grant)
        elif seat_requests.is_agreed(room, request, presence.online):
            absent = None if request.seat in request.consents else owner
            yield _edit(room, grant, presence.last_seen(absent) + OWNER_ABSENCE_SECONDS if absent else 0)


def _for_vote(state: TableState, presence: Presence) -> Change | None:
    room = state.room
    if room.vote is None:
        return None
    lapses = room.vote.at + votes.VOTE_SECONDS
    outcome, at = _prospect(room, presence, lapses)
    # A deal that has been won or drawn is settled before a vote can discard it.
    if outcome == "passed" and state.deal and state.deal.finished:
        return None

    def close(now: float) -> LogEntry:
        draft = room.draft()
        # At a table that slept through the vote, who happens to be offline on waking decides nothing.
        if outcome == "passed" and (now < lapses or votes.count(room, room.players) == "passed"):
            if len(room.people) > 1:
                draft.tell("表决通过，这一场提前结束", "The vote has passed, and the match is over")
            return match_steps.end_match(draft, now)
        votes.close(draft)
        draft.tell("同意的人没过半，接着打", "The vote to end the match has failed; play goes on")
        return LogEntry(at=now, room=draft)

    return Change(at, close)


def _prospect(room: Room, presence: Presence, lapses: float) -> tuple[votes.VoteResult, float]:
    """How and when the vote closes, if nobody else answers, comes or goes."""
    if not newcomers.is_attended(room, presence.online):
        return "failed", lapses
    if (outcome := votes.count(room, presence.online)) != "open":
        return outcome, 0
    gone = min(map(presence.last_seen, votes.tie_breakers(room, presence.online)), default=lapses)
    return ("passed", at) if (at := gone + VOTER_ABSENCE_SECONDS) < lapses else ("failed", lapses)


def _for_host(room: Room, presence: Presence) -> Change | None:
    heirs = [
        player for player in (room.players if room.phase == "lobby" else room.regulars) if player in presence.online
    ]
    if room.held or room.host in presence.online or not heirs:
        return None
    strangers = next(seat.strangers for seat in room.seats if seat.player == room.host)
    heir = min(heirs, key=lambda player: (player in room.newcomers, player in strangers))

    def hand_over(draft: Room) -> None:
        if heir in strangers:
            draft.absent_host = draft.absent_host or draft.host
        seating.make_host(draft, heir)

    return _edit(room, hand_over, presence.last_seen(room.host) + HOST_ABSENCE_SECONDS)


def _for_shuffle(room: Room, presence: Presence) -> Change | None:
    if room.phase != "playing" and cutting.wants_seal(room):
        return Change(0, lambda now: LogEntry(at=now, shuffle=match_steps.new_shuffle()))
    if (shuffle := room.shuffle) and cutting.can_close_early(room, presence.online):
        return Change(0, lambda now: LogEntry(at=now, shuffle=cutting.closed(shuffle, room)))
    return None


def _cuts_are_in(state: TableState, presence: Presence) -> float:
    """Or will not come. Somebody who has only just gone, as at a restart, may be back in time."""
    asked = (
        state.since if player in presence.online else min(state.since, presence.last_seen(player))
        for player in cutting.yet_to_cut(state.room)
    )
    return max((each + cutting.CUT_SECONDS for each in asked), default=0)


def _for_match(state: TableState, presence: Presence) -> Change | AutoPlay | None:
    room, deal = state.room, state.deal
    if room.phase != "playing":
        people = [seat for seat in room.seats if seat.player]
        wanted = any(seat.ready and seat.player in room.regulars for seat in people)
        if wanted and all(seat.ready or seat.autopilot or seat.expected for seat in people):
            begin = match_steps.start_match if room.phase == "over" else match_steps.open_deal
            return Change(0, lambda now: begin(room.draft(), now))
        return None
    if room.cutting:
        return Change(_cuts_are_in(state, presence), lambda now: match_steps.deal_tiles(room.draft(), now))
    if deal is None:
        return Change(0, lambda now: match_steps.open_deal(room.draft(), now, redealt=True))
    pause = PAUSES[room.settings.pace]
    if deal.finished:
        return Change(state.since + 0.4 + 0.3 * pause, lambda now: match_steps.close_deal(state, now))
    automatic = [seat for seat in deal.waiting if room.seats[seat].bot or room.seats[seat].autopilot]
    if automatic and deal.offer:
        return AutoPlay(0, automatic, state.since + 0.8 * pause if len(automatic) == len(deal.waiting) else 0)
    if automatic:
        neighbour = neighbour_named(room.seats[deal.turn].bot)
        return AutoPlay(state.since + pause * (neighbour.pace if neighbour else 1), automatic)
    if state.expired:
        return AutoPlay(0, list(deal.waiting))
    return None if state.deadline is None else AutoPlay(state.deadline, list(deal.waiting))
