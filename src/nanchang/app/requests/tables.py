"""Opening a table, and finding one."""

import unicodedata

from nanchang.app.call import request
from nanchang.app.messages.tables import CodeGuess, NewTable, TableLink, UnfinishedTable
from nanchang.app.names import clean_name
from nanchang.app.refusals import NotFoundError
from nanchang.app.settlement import Player
from nanchang.app.store import Store
from nanchang.app.table import match_steps
from nanchang.app.table.room import Room, Seat
from nanchang.game.errors import InputError


@request("POST", "/tables")
def open_table(store: Store, player: str, now: float, body: NewTable) -> TableLink:
    # Against bots nobody needs a name.
    name = "" if body.bots and not body.name else clean_name(body.name)
    wanted = body.settings.house_rules.players - 1
    if body.bots and len(body.bots) != wanted:
        raise InputError(f"这一桌要 {wanted} 个电脑（bots）", f"bots must list {wanted}, one for each other seat")
    others = [Seat(bot=body.bots[index] if body.bots else None) for index in range(wanted)]
    room = Room(host=player, settings=body.settings, seats=[Seat(player=player, name=name), *others])
    first = match_steps.start_match(room, now) if body.bots else match_steps.open_lobby(room, now)
    return TableLink(id=store.atomically(lambda within: within.tables.create(first)))


@request("GET", "/tables")
def unfinished_tables(store: Store, player: str) -> list[UnfinishedTable]:
    return [
        UnfinishedTable(
            id=table_id,
            phase=room.phase,
            friends=[Player(name=seat.name) for seat in room.seats if seat.player not in (None, player)],
            played=len(room.results),
            deals=room.settings.deals,
            score=room.scores[seat],
            seat_lost=player not in room.players,
        )
        for table_id, room in store.tables.unfinished(player)
        for seat in (room.seat_of(player), room.lost_seat_of(player))
        if seat is not None
    ]


@request("POST", "/codes")
def find_by_code(store: Store, body: CodeGuess) -> TableLink:
    code = "".join(str(unicodedata.decimal(each)) for each in body.code[:100] if each.isdecimal())
    if len(code) != 6:
        raise InputError("房号是六位数字", "a table code has six digits")
    if (table_id := store.tables.find_lobby(code)) is None:
        raise NotFoundError(
            "没找到这个房号。要是已经开局，请桌上的人点“菜单 → 邀请朋友”，扫码进入",
            "no lobby has that code; once play has started, ask a player for the link under Menu → Invite",
        )
    return TableLink(id=table_id)
