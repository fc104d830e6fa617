"""Opening a table, listing a person's own, and finding one."""

import unicodedata

from nanchang.app.base.ids import Link, check_id
from nanchang.app.base.names import clean_name
from nanchang.app.base.policy import NEW_TABLES, Policy
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.base.request import request
from nanchang.app.table import match_steps
from nanchang.app.table.messages.finding import CodeGuess, Listing, NewTable, UnfinishedTable
from nanchang.app.table.room import Room, Seat
from nanchang.app.table.store import DEAL_BYTES, MOST_UNFINISHED, TABLE_BYTES, TableStore
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.game.errors import InputError

AGAIN_SECONDS = 12 * 3600
"""For so long after a match, those who have kept their seats may want another."""

_OPENING = Policy(password=True, quota=NEW_TABLES, stores=lambda body: TABLE_BYTES + DEAL_BYTES * bool(body.bots))


@request("POST", "/tables", _OPENING)
def open_table(store: TableStore, player: str, now: float, body: NewTable) -> Link:
    # Against bots nobody needs a name.
    name = "" if body.bots and not body.name else clean_name(body.name)
    wanted = body.settings.house_rules.players - 1
    if body.bots and len(body.bots) != wanted:
        raise InputError(f"这一桌要 {wanted} 个电脑（bots）", f"bots must list {wanted}, one for each other seat")
    others = [Seat(bot=body.bots[index] if body.bots else None) for index in range(wanted)]
    invited = [bot for bot in body.bots or () if bot in NEIGHBOUR_IDS]
    if len(set(invited)) < len(invited):
        raise InputError("一位街坊只能坐一个座位", "a neighbour can have only one seat")
    own = Seat(player=player, name=name, portrait=body.portrait)
    room = Room(host=player, settings=body.settings, seats=[own, *others], held=store.on_phone and not body.bots)
    room.stop = body.stop
    first = match_steps.start_match(room, now) if body.bots else match_steps.open_lobby(room, now)
    return Link(id=store.atomically(lambda within: within.tables.create(first)))


@request("GET", "/tables")
def unfinished_tables(store: TableStore, player: str, now: float) -> list[UnfinishedTable]:
    """Latest first. It includes the tables that wait for another match, but for those of the road."""
    listed = store.tables.unfinished(player, MOST_UNFINISHED) + store.tables.ended(player, now - AGAIN_SECONDS)
    return [
        UnfinishedTable(
            id=table_id,
            phase=room.phase,
            friends=[each.shown for each in room.seats if each.player not in (None, player)],
            played=len(room.results),
            deals=room.settings.deals,
            score=room.scores[seat],
            seat_lost=player not in room.players,
            updated=updated,
            seats=[None if each.empty else each.shown for each in room.seats],
            seat=seat,
            held=room.held,
            stop=room.stop,
        )
        for table_id, room, updated in sorted(listed, key=lambda each: -each.updated)
        for seat in (room.seat_of(player), room.lost_seat_of(player))
        if seat is not None and not (room.stop and room.phase == "over")
    ]


@request("PUT", "/tables/{table_id}/listing")
def list_table(store: TableStore, player: str, table_id: str, body: Listing) -> Listing:
    """Take a table off the player's list, or put it back. His seat, his points and the link stay as they are."""
    check_id(table_id)
    store.atomically(lambda within: within.tables.set_dismissed(table_id, player, dismissed=body.dismissed))
    return body


@request("POST", "/codes", Policy(host_only=True, guess=True))
def find_by_code(store: TableStore, body: CodeGuess) -> Link:
    code = "".join(str(unicodedata.decimal(each)) for each in body.code[:100] if each.isdecimal())
    if len(code) != 6:
        raise InputError("房号是六位数字", "a table code has six digits")
    if (table_id := store.tables.find_lobby(code)) is None:
        raise NotFoundError(
            "没找到这个房号。要是已经开局，请桌上的人点“菜单 → 喊人”，扫码进入",
            "no lobby has that code; once play has started, ask a player for the link under Menu → Call people",
        )
    return Link(id=table_id)
