"""A person's command in, the entry to log out. Nothing here changes the table."""

from nanchang.app.base.names import clean_name
from nanchang.app.base.refusals import RefusedError, StaleError
from nanchang.app.table import (
    commands,
    cutting,
    holding,
    knocks,
    match_steps,
    newcomers,
    seat_requests,
    seating,
    votes,
    watchers,
)
from nanchang.app.table.room import Phase, Room
from nanchang.app.table.state import LogEntry, TableState
from nanchang.game.actions import parse_action

MOVE_ON_SECONDS = 60


def decide(state: TableState, player: str, command: commands.Command, now: float) -> LogEntry | None:
    """Raises a NanchangError to refuse, and returns None if nothing would change."""
    if isinstance(command, commands.Act):
        return _act(state, seat_of(state.room, player), command, now)
    if isinstance(command, commands.Ready):
        return _ready(state, seat_of(state.room, player), command, now)
    if isinstance(command, commands.Pledge | commands.Cut):
        return _cut(state.room, player, command, now)
    room = state.room.draft()
    if isinstance(command, commands.Sit | commands.Arrange | commands.Expel) and (command.seat or 0) >= len(room.seats):
        raise RefusedError("这一桌没有这个座位", "this table has no such seat")
    if isinstance(command, commands.Start | commands.Reopen | commands.MoveOn | commands.VoteEnd):
        newcomers.check_has_a_say(room, player)
    match command:
        case commands.Sit():
            seat_requests.sit(room, player, clean_name(command.name), command.seat, now)
        case commands.Leave() if room.seat_of(player) is None:
            seating.forget_wishes(room, player)
        case commands.Leave():
            seating.check_not_holder(room, player)
            return _leave(state, room, seat_of(room, player), now)
        case commands.Rename():
            index, name = seat_of(room, player), clean_name(command.name)
            seating.check_name(room, player, name, index)
            room.seats[index].name = name
        case commands.PickPortrait():
            seating.pick_portrait(room, seat_of(room, player), command.portrait)
        case commands.Consent():
            seat_requests.consent(room, seat_of(room, player), command.request, command.agree, now)
        case commands.Moderate():
            _require_host(room, player, room.phase)
            watchers.moderate(room, command.watcher, command.sanction)
        case commands.Expel():
            _require_host(room, player, room.phase)
            holding.expel(room, command.seat)
        case commands.Arrange():
            _require_host(room, player, room.phase if command.seat in room.expected else "lobby")
            seating.arrange(room, command.seat, command.bot)
        case commands.Configure():
            _require_host(room, player, "lobby")
            seating.resize(room, command.settings.house_rules.players)
            room.settings = command.settings
        case commands.SetPace():
            _require_host(room, player, room.phase)
            room.settings.pace = command.pace
        case commands.Start():
            _require_host(room, player, "lobby")
            return match_steps.start_match(room, now)
        case commands.Reopen():
            _require_host(room, player, "over")
            return match_steps.open_lobby(room, now)
        case commands.Autopilot():
            seat = room.seats[_seat_in_match(room, player)]
            seat.autopilot, seat.shown_away, seat.timeouts = command.on, command.on, 0
        case commands.MoveOn():
            _seat_in_match(room, player, "over")
            return _move_on(state, now)
        case commands.CallPeople():
            knocks.knock(room, player, now)
        case commands.VoteEnd():
            votes.cast(room, _seat_in_match(room, player), command.agree, command.vote, now)
    return None if room == state.room else LogEntry(at=now, room=room)


def seat_of(room: Room, player: str) -> int:
    seat = room.seat_of(player)
    if seat is None:
        raise RefusedError("你在旁观，没有座位", "you are watching, and have no seat")
    return seat


def _seat_in_match(room: Room, player: str, *also: Phase) -> int:
    seat = seat_of(room, player)
    if room.phase not in ("playing", "settled", *also):
        raise RefusedError("现在没有在打牌", "no match is being played")
    return seat


def _require_host(room: Room, player: str, phase: Phase) -> None:
    if player != room.host or room.seat_of(player) is None:
        raise RefusedError("只有房主可以这样做", "only the host can do that")
    if room.phase != phase:
        raise RefusedError("现在不能这样做", "that cannot be done now")


def _act(state: TableState, seat: int, command: commands.Act, now: float) -> LogEntry:
    action = parse_action(command.action)
    if state.deal is None or command.decision != state.decision(seat):
        raise StaleError
    state.deal.check(seat, action)
    return match_steps.play(state, {seat: action}, now, by_hand=True)


def _ready(state: TableState, seat: int, command: commands.Ready, now: float) -> LogEntry | None:
    room = state.room
    if (command.serial, command.phase) != (room.serial, room.phase):
        raise StaleError
    if room.seats[seat].ready:
        return None
    opening_skipped = now < state.since and all(room.seats[each].ready for each in room.people if each != seat)
    return LogEntry(at=now, ready=(seat,), clock="restart" if opening_skipped else None)


def _cut(room: Room, player: str, command: commands.Pledge | commands.Cut, now: float) -> LogEntry | None:
    if isinstance(command, commands.Pledge):
        shuffle = cutting.with_pledge(room, player, command.seal, command.pledge)
    else:
        shuffle = cutting.with_cut(room, player, command.seal, command.cut)
    return None if shuffle == room.shuffle else LogEntry(at=now, shuffle=shuffle)


def _leave(state: TableState, room: Room, seat: int, now: float) -> LogEntry:
    ends = len(room.people) == 1 and room.phase in ("playing", "settled")
    if ends and state.deal and state.deal.finished:
        raise RefusedError("这一局正在结算，请稍等", "this deal is being settled; wait a moment")
    # The match ends first, so that its standings name him.
    entry = match_steps.end_match(room, now) if ends else LogEntry(at=now, room=room)
    zh, en = seating.called(room.seats[seat].name)
    if room.phase in ("playing", "settled"):
        room.tell(f"{zh} 下桌了，电脑接着打", f"{en} has left, and a bot plays on")
    seating.vacate(room, seat)
    return entry


def _move_on(state: TableState, now: float) -> LogEntry:
    room = state.room
    if now < state.since + MOVE_ON_SECONDS:
        raise RefusedError("等满一分钟才能跳过", "you can move on only after a minute's wait")
    if room.phase == "playing":
        return LogEntry(at=now, clock="expire")
    return LogEntry(at=now, ready=tuple(room.people))
