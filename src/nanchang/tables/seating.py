"""Who sits where. Each function changes a draft of the room, or refuses."""

from collections.abc import Collection

from nanchang.bots.roster import Level
from nanchang.tables.model import RefusedError, new_id
from nanchang.tables.room import Room, Seat, SeatRequest

MOST_REQUESTS = 8
MOST_REMOVED = 32
DEFAULT_BOT: Level = "greedy"


def sit(room: Room, player: str, name: str, wanted: int | None) -> None:
    current = room.seat_of(player)
    if current is not None:
        if wanted is not None and wanted != current:
            _change_seat(room, current, wanted)
        return
    if wanted is None:
        wanted = _free_seat(room)
    owner = room.seats[wanted].player
    if owner and len(room.people) == 1:
        raise RefusedError(
            "桌上没有别人能同意换人，请在原来的手机上打开“换手机”链接",
            "nobody else is here to consent; use the private link from the other browser",
        )
    needs_consent = bool(owner) or (player in room.removed and bool(room.people))
    room.requests = [request for request in room.requests if request.player != player]
    if not needs_consent and room.phase != "playing":
        _occupy(room, wanted, player, name)
    elif len(room.requests) >= MOST_REQUESTS:
        raise RefusedError("等座位的人太多了", "too many people are waiting for a seat")
    else:
        room.requests.append(
            SeatRequest(id=new_id(), player=player, name=name, seat=wanted, needs_consent=needs_consent)
        )


def _free_seat(room: Room) -> int:
    promised = {request.seat for request in room.requests if not request.needs_consent}
    free = [index for index, seat in enumerate(room.seats) if not seat.player and index not in promised]
    if not free:
        raise RefusedError("四个座位都有人了，可以先旁观", "all four seats are taken, but you can watch")
    return min(free, key=lambda index: not room.seats[index].empty)


def _change_seat(room: Room, current: int, wanted: int) -> None:
    if room.phase != "lobby":
        raise RefusedError("开局以后不能换座位", "seats cannot be changed during a match")
    if room.seats[wanted].player:
        raise RefusedError("这个座位有人了", "that seat is taken")
    room.seats[current], room.seats[wanted] = room.seats[wanted], room.seats[current]
    _drop_requests(room, current, wanted)
    for request in room.requests:
        request.consents = [wanted if seat == current else seat for seat in request.consents]


def _occupy(room: Room, index: int, player: str, name: str) -> None:
    before = room.seats[index]
    room.seats[index] = Seat(player=player, name=name, carried=before.carried)
    if room.seat_of(room.host) is None:
        room.host = player
    room.removed = [each for each in room.removed if each != player]
    _forget_occupant(room, index)


def _drop_requests(room: Room, *seats: int) -> None:
    room.requests = [request for request in room.requests if request.seat not in seats]


def _forget_occupant(room: Room, index: int) -> None:
    _drop_requests(room, index)
    for request in room.requests:
        request.consents = [seat for seat in request.consents if seat != index]


def vacate(room: Room, index: int) -> None:
    """In the lobby the seat is left empty; in a match a bot takes it."""
    bot = None if room.phase == "lobby" else DEFAULT_BOT
    room.seats[index] = Seat(bot=bot, carried=room.seats[index].carried)
    _forget_occupant(room, index)
    if room.seat_of(room.host) is None and room.players:
        room.host = room.players[0]


def arrange(room: Room, index: int, bot: Level | None) -> None:
    if player := room.seats[index].player:
        if bot or player == room.host:
            raise RefusedError("这个座位有人了", "that seat is taken")
        room.removed = [*room.removed, player][-MOST_REMOVED:]
        vacate(room, index)
    room.seats[index].bot = bot


def consent(room: Room, seat: int, request_id: str, agree: bool) -> None:
    request = next((each for each in room.requests if each.id == request_id and each.needs_consent), None)
    if request is None:
        raise RefusedError("这个请求已经处理过了", "that request has been dealt with")
    if not agree:
        room.requests.remove(request)
    elif seat not in request.consents:
        request.consents.append(seat)


def grantable(room: Room, online: Collection[str]) -> SeatRequest | None:
    """The first request that can be met now."""
    for request in room.requests:
        owner = room.seats[request.seat].player
        if not owner and room.phase == "playing":
            continue
        # While a seat's owner is here, nobody else can give it away.
        here = {seat for seat in room.people if room.seats[seat].player in online}
        agreed = request.seat in request.consents or (request.consents and here <= set(request.consents))
        if agreed or not request.needs_consent:
            return request
    return None


def grant(room: Room, request: SeatRequest) -> None:
    _occupy(room, request.seat, request.player, request.name)
