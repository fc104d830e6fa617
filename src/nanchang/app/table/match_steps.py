"""The entries that carry a match forward: its start, each deal, the moves, and its end."""

from collections.abc import Mapping
from random import SystemRandom

from nanchang.app.base.ids import new_id
from nanchang.app.table import cutting, evenings, newcomers, votes
from nanchang.app.table.room import DealPoints, Phase, Room, SealedShuffle
from nanchang.app.table.seating import DEFAULT_BOT, excuse
from nanchang.app.table.state import LogEntry, Move, TableState
from nanchang.app.views.settlement import settle
from nanchang.formats.record import Record
from nanchang.formats.shuffle import SECRET_BYTES
from nanchang.game.actions import PASS, Action
from nanchang.game.claims import outbid_seats
from nanchang.game.match import MatchProgress
from nanchang.game.wall import Setup

TIMEOUTS_BEFORE_AUTOPILOT = 2

random = SystemRandom()


def new_shuffle() -> SealedShuffle:
    return SealedShuffle(secret=random.randbytes(SECRET_BYTES).hex())


def _enter(room: Room, phase: Phase) -> None:
    room.phase = phase
    if room.shuffle and cutting.is_spent(room.shuffle, room):
        room.shuffle = None
    if cutting.wants_seal(room):
        room.shuffle = new_shuffle()
    for seat in room.seats:
        seat.ready = False
        if phase in ("lobby", "over"):
            seat.timeouts, seat.autopilot, seat.shown_away = 0, False, False
    if phase == "over":
        votes.close(room)
        room.fix_standings()
        room.knock = None


def _carry_scores(room: Room) -> None:
    for index, seat in enumerate(room.seats):
        seat.carried, seat.inherited = room.evening(index), 0
    if room.held and room.results:
        room.last_match = room.match
    room.results, room.match, room.previous_jing = [], None, None


def open_lobby(room: Room, now: float) -> LogEntry:
    _carry_scores(room)
    room.stop = None
    _enter(room, "lobby")
    return LogEntry(at=now, checkpoint=True, room=room)


def start_match(room: Room, now: float) -> LogEntry:
    for index in room.expected:
        excuse(room, index)
    _carry_scores(room)
    room.match, room.progress = new_id(), MatchProgress.by_lot(random, room.settings.house_rules)
    room.standings, room.finishers = None, []
    for seat in room.seats:
        if seat.empty:
            seat.bot = DEFAULT_BOT
    return open_deal(room, now)


def open_deal(room: Room, now: float, *, redealt: bool = False) -> LogEntry:
    _enter(room, "playing")
    evenings.note_play(room, now)
    newcomers.admit(room)
    room.serial += 1
    room.redealt = redealt
    if room.shuffle:
        room.shuffle = cutting.closed(room.shuffle, room)
    return LogEntry(at=now, checkpoint=True, room=room) if cutting.yet_to_cut(room) else deal_tiles(room, now)


def deal_tiles(room: Room, now: float) -> LogEntry:
    (dealer, previous_jing, level), rules = room.progress, room.settings.house_rules
    if room.shuffle:
        room.shuffle.dealt, shuffle = True, room.shuffle.opened
        setup = Setup(shuffle.wall, shuffle.dice, dealer, rules, previous_jing, level)
    else:
        setup = Setup.shuffled(random, dealer, rules, previous_jing, level)
    return LogEntry(at=now, checkpoint=True, room=room, record=Record(setup).to_json())


def play(state: TableState, actions: Mapping[int, Action], now: float, *, by_hand: bool = False) -> LogEntry:
    """Log legal actions: a person's own, or those made for bots, for autopilot and at a timeout."""
    deal, room = state.deal, state.room
    assert deal is not None
    moves = [Move(seat, str(action), seat in room.people and not by_hand) for seat, action in actions.items()]
    if deal.offer:
        waiting = {seat: legal for seat, legal in deal.waiting.items() if seat not in actions}
        outbid = outbid_seats(deal.offer, {**deal.answers, **actions}, waiting)
        # While another seat can still matter, losing its buttons would tell a seat that somebody had claimed.
        if len(outbid) == len(waiting):
            moves += [Move(seat, str(PASS), seat in room.people) for seat in outbid]

    seats = list(room.seats)
    for index in actions.keys() & room.people:
        seat = seats[index] = seats[index].model_copy()
        if by_hand:
            seat.timeouts, seat.autopilot = 0, False
        elif not seat.autopilot:
            seat.timeouts += 1
            seat.autopilot = seat.timeouts >= TIMEOUTS_BEFORE_AUTOPILOT
        if not deal.offer:
            seat.shown_away = seat.autopilot
    changed = room.model_copy(update={"seats": seats}) if seats != room.seats else None
    return LogEntry(at=now, moves=tuple(moves), room=changed)


def close_deal(state: TableState, now: float) -> LogEntry:
    deal, room = state.deal, state.room.draft()
    assert deal is not None and deal.outcome is not None
    room.results.append(DealPoints(id=new_id(), points=deal.points))
    evenings.note_play(room, now, scored=True)
    room.progress = deal.setup.progress.after(deal.outcome)
    shuffle = room.shuffle.opened if room.shuffle else None
    record = Record(deal.setup, tuple(deal.actions), tuple(state.auto), shuffle, tuple(state.hinted))
    _enter(room, "over" if len(room.results) >= room.settings.deals else "settled")
    return LogEntry(
        at=now,
        checkpoint=True,
        room=room,
        record=record.to_json(),
        settlement=settle(deal, [seat.shown for seat in room.seats], room.stop),
    )


def end_match(room: Room, now: float) -> LogEntry:
    """End early. Finished deals keep their scores; one in progress does not count."""
    _enter(room, "over")
    evenings.note_play(room, now)
    return LogEntry(at=now, checkpoint=True, room=room)
