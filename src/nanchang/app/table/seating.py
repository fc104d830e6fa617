"""Who sits where, and the points and the host's role that go with people. Each function changes a draft of the room."""

from nanchang.app.base.json_model import Portrait
from nanchang.app.base.names import likeness
from nanchang.app.base.refusals import RefusedError
from nanchang.app.table import newcomers, watchers
from nanchang.app.table.room import Absentee, Room, Seat, with_latest
from nanchang.bots.roster import BotName, Level
from nanchang.game.text import Text

MOST_REMEMBERED = 32
"""Of people who were removed or refused, or have left."""
DEFAULT_BOT: Level = "greedy"


def called(name: str) -> Text:
    """Somebody who began against bots may have no name."""
    return Text(name or "玩家", name or "Player")


def check_name(room: Room, player: str, name: str, index: int) -> None:
    """Refuse a name that belongs to, or is promised to, another seat."""
    others = [seat for number, seat in enumerate(room.seats) if number != index]
    taken = [seat.name for seat in others]
    taken += [former.name for seat in others for former in seat.former_owners if former.player != player]
    taken += [each.name for each in room.requests if each.seat != index and each.player != player]
    if likeness(name) in map(likeness, taken):
        raise RefusedError(
            f"这一桌已经有人叫“{name}”，请换个昵称", f"somebody here is already “{name}”; pick another name"
        )


def check_not_holder(room: Room, player: str | None) -> None:
    """He sits in every deal, so that his phone keeps them all."""
    if room.held and player == room.host:
        raise RefusedError(
            "这一桌开在房主的手机上，房主的座位不能让出",
            "this table runs on the host's phone, so the host's seat cannot be given up",
        )


def pick_portrait(room: Room, index: int, portrait: Portrait) -> None:
    if any(seat.portrait == portrait for number, seat in enumerate(room.seats) if number != index):
        raise RefusedError("这个头像桌上有人用了，请换一个", "somebody here has that portrait; pick another")
    room.seats[index].portrait = portrait


def change_seat(room: Room, current: int, wanted: int) -> None:
    if room.phase != "lobby":
        raise RefusedError("开局以后不能换座位", "seats cannot be changed during a match")
    if room.seats[wanted].player:
        raise RefusedError("这个座位有人了", "that seat is taken")
    room.seats[current], room.seats[wanted] = room.seats[wanted], room.seats[current]
    _drop_requests(room, current, wanted)
    for request in room.requests:
        request.consents = [wanted if seat == current else seat for seat in request.consents]


def resize(room: Room, players: int) -> None:
    """In the lobby. Empty seats go first, then bots'; nobody loses a seat that is his or that he can take back."""
    seats = room.seats
    kept = sorted(range(len(seats)), key=lambda index: (not _is_owned(seats[index]), seats[index].empty))[:players]
    if (owned := sum(map(_is_owned, seats))) > players:
        raise RefusedError(
            f"桌上已经有 {owned} 个人，改不成 {players} 人桌",
            f"{owned} people have seats, too many for a table of {players}",
        )
    freed = (index for index in range(players) if index not in kept)
    for index in sorted(kept):
        if index >= players:
            change_seat(room, index, next(freed))
    _drop_requests(room, *range(players, len(seats)))
    room.seats = [*seats[:players], *(Seat() for _ in range(len(seats), players))]


def _is_owned(seat: Seat) -> bool:
    return bool(seat.player or seat.former_owners)


def occupy(room: Room, index: int, player: str, name: str) -> None:
    before, score = room.seats[index], room.scores[index]
    if room.lost_seat_of(player) != index:
        newcomers.note_arrival(room, player, before.player)
    forget_wishes(room, player)
    seat = Seat(player=player, name=name, inherited=score, former_owners=before.former_owners)
    own = room.absentees.pop(player, None)
    # Under the same name it is the same person on another phone, whose points go on.
    same_person = bool(before.player) and likeness(before.name) == likeness(name)
    if same_person:
        seat.carried, seat.inherited = before.carried, before.inherited
        if room.held and own:
            seat.carried += own.evening
    elif own:
        made_here = own.points if (own.match, own.seat) == (room.match, index) else 0
        seat.carried, seat.inherited = own.evening - made_here, score - made_here
    _replace(room, index, seat, has_left=not same_person)
    # The next step strikes him from the lists of those who are online.
    for other in room.people:
        if other != index:
            room.seats[other].strangers.append(player)
    room.removed = [each for each in room.removed if each != player]
    room.sanctions.pop(watchers.watcher_id(player), None)
    if not room.regulars:
        newcomers.admit(room)
    if room.absent_host and room.absent_host == before.player:
        room.absent_host = player
    if room.seat_of(room.host) is None:
        make_host(room, player, aloud=not same_person)


def vacate(room: Room, index: int) -> None:
    """In the lobby the seat is left empty; in a match a bot takes it."""
    before, bot = room.seats[index], None if room.phase == "lobby" else DEFAULT_BOT
    _replace(room, index, Seat(bot=bot, inherited=room.scores[index], former_owners=before.former_owners))
    if room.absent_host == before.player:
        room.absent_host = None
    if not room.regulars:
        newcomers.admit(room)
    if room.seat_of(room.host) is None and room.players:
        make_host(room, room.regulars[0])


def _replace(room: Room, index: int, seat: Seat, *, has_left: bool = True) -> None:
    before = room.seats[index]
    # A held table adds up its evening, so points that go on with the seat must not also be kept for him.
    if before.player and (room.evening(index) or before.carried) and (has_left or not room.held):
        absentee = Absentee(
            name=before.name,
            evening=room.evening(index),
            match=room.match if has_left else None,
            seat=index,
            points=(room.scores[index] - before.inherited) * has_left,
        )
        room.absentees = with_latest(room.absentees, before.player, absentee, MOST_REMEMBERED)
    room.seats[index] = seat
    for each in room.seats:
        each.strangers = [player for player in each.strangers if player != before.player]
    _drop_requests(room, index)
    for request in room.requests:
        request.consents = [each for each in request.consents if each != index]


def _drop_requests(room: Room, *seats: int) -> None:
    for request in room.requests:
        if request.seat in seats:
            room.tell(
                "你要的座位有变动，请重新选", "The seat that you asked for has changed; pick again", to=request.player
            )
    room.requests = [request for request in room.requests if request.seat not in seats]


def forget_wishes(room: Room, player: str) -> None:
    """His request for a seat, and his right to take one back."""
    room.requests = [request for request in room.requests if request.player != player]
    for seat in room.seats:
        seat.former_owners = [former for former in seat.former_owners if former.player != player]


def make_host(room: Room, player: str, *, aloud: bool = True) -> None:
    room.host = player
    if room.absent_host == player:
        room.absent_host = None
    if aloud:
        zh, en = called(next(seat.name for seat in room.seats if seat.player == player))
        room.tell(f"现在 {zh} 是房主", f"{en} is now the host")


def arrange(room: Room, index: int, bot: BotName | None) -> None:
    seat = room.seats[index]
    if seat.expected:
        excuse(room, index)
        bot = bot or room.seats[index].bot
    elif seat.player:
        if bot or seat.player == room.host:
            raise RefusedError("这个座位有人了", "that seat is taken")
        if room.host in seat.strangers:
            raise no_say(seat)
        room.removed = [*room.removed, seat.player][-MOST_REMEMBERED:]
        room.tell("房主请你离开了座位", "The host has removed you from your seat", to=seat.player)
        vacate(room, index)
    elif bool(bot) != bool(seat.bot):
        seat.carried = 0
    room.seats[index].bot = bot


def excuse(room: Room, index: int) -> None:
    """Do without somebody who has not come this evening. He is as welcome as ever when he does."""
    room.tell(
        "你没来的时候，座位先让出去了，有空位就可以再坐",
        "Your seat was freed while you were away; take any that is free",
        to=room.seats[index].player,
    )
    vacate(room, index)


def no_say(seat: Seat) -> RefusedError:
    zh, en = called(seat.name)
    return RefusedError(
        f"你是 {zh} 离线以后才上桌的，不能替对方让座",
        f"you sat down after {en} went offline, so you have no say over that seat",
    )
