"""Opening a table, finding one, and taking a match's record away."""

import unicodedata

from fastapi import APIRouter, Response

from nanchang.app.ids import check_id
from nanchang.app.messages.tables import CodeGuess, NewTable, TableLink, UnfinishedTable
from nanchang.app.names import clean_name
from nanchang.app.refusals import NotFoundError
from nanchang.app.settlement import Player
from nanchang.game.errors import InputError
from nanchang.server import allowance
from nanchang.server.services import TheAddress, ThePlayer, TheServices
from nanchang.server.store import codes, deals, directory

router = APIRouter(prefix="/api")


@router.post("/tables")
async def open_table(wish: NewTable, services: TheServices, player: ThePlayer, address: TheAddress) -> TableLink:
    # Against bots nobody needs a name.
    name = "" if wish.bots and not wish.name else clean_name(wish.name)
    services.limits.new_tables.spend(address)
    services.limits.storage.spend(address, allowance.TABLE_BYTES + allowance.DEAL_BYTES * bool(wish.bots))
    return TableLink(id=await services.hub.open_table(player, name, wish.settings, wish.bots))


@router.get("/tables")
async def unfinished_tables(services: TheServices, player: ThePlayer) -> list[UnfinishedTable]:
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
        for table_id, room in await services.database.read(directory.unfinished_tables, player)
        for seat in (room.seat_of(player), room.lost_seat_of(player))
        if seat is not None
    ]


@router.post("/codes")
async def find_by_code(guess: CodeGuess, services: TheServices, address: TheAddress) -> TableLink:
    code = "".join(str(unicodedata.decimal(each)) for each in guess.code[:100] if each.isdecimal())
    if len(code) != 6:
        raise InputError("房号是六位数字", "a table code has six digits")
    services.limits.wrong_codes.spend(address)
    table_id = await services.database.read(codes.find_lobby, code)
    if table_id is None:
        raise NotFoundError(
            "没找到这个房号。要是已经开局，请桌上的人点“菜单 → 邀请朋友”，扫码进入",
            "no lobby has that code; once play has started, ask a player for the link under Menu → Invite",
        )
    services.limits.wrong_codes.refund(address)
    return TableLink(id=table_id)


@router.get("/matches/{match_id}/record")
async def match_record(match_id: str, services: TheServices) -> Response:
    records = await services.database.read(deals.match_records, check_id(match_id))
    if not records:
        raise NotFoundError("这一场还没有打完的局", "no deal of that match has finished")
    return Response(
        "".join(f"{record}\n" for record in records),
        media_type="application/x-ndjson",
        headers={"Content-Disposition": f'attachment; filename="nanchang-{match_id[:8]}.jsonl"'},
    )
