"""Score pads. Anyone with a pad's link reads it, and its keeper alone writes."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response

from nanchang.game.errors import InputError, Language
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import BY_NAME
from nanchang.server.messages.pads import (
    DealChange,
    NewPad,
    NewSetup,
    PadChange,
    PadSummary,
    PadView,
    Preview,
    PreviewRequest,
)
from nanchang.server.site import Site, TheAddress, ThePlayer, TheSite
from nanchang.tables.model import check_id
from nanchang.tables.pad.counts import jing_rows, seats_with_feeder
from nanchang.tables.pad.entry import IncompleteError
from nanchang.tables.pad.reckoning import reckon
from nanchang.tables.pad.sheet import Sheet
from nanchang.tables.pad.spreadsheet import write_csv
from nanchang.tables.settlement import jing_pair
from nanchang.tables.store import pads


async def _never_cached(response: Response) -> None:
    """A follower polls one address, and a kept answer would freeze the scores."""
    response.headers["Cache-Control"] = "no-store"


router = APIRouter(prefix="/api/pads", dependencies=[Depends(_never_cached)])

DealId = Annotated[str, Path(pattern=r"^[0-9a-z]{1,32}$")]


def _view(pad: pads.Pad, player: str) -> PadView:
    sheet = pad.sheet
    return PadView(
        id=pad.id,
        version=pad.version,
        mine=pad.keeper == player,
        names=sheet.names,
        rules=sheet.rules,
        dealer=sheet.dealer,
        deals=sheet.deals,
        totals=sheet.running_totals,
    )


async def _change(site: Site, pad_id: str, player: str, wish: PadChange, change: Callable[[Sheet], Sheet]) -> PadView:
    return _view(await site.database.write(pads.change_pad, check_id(pad_id), player, wish.version, change), player)


@router.post("")
async def start_pad(wish: NewPad, site: TheSite, player: ThePlayer, address: TheAddress) -> PadView:
    site.limits.new_tables.spend(address)
    sheet = Sheet(started=time.time(), names=wish.names, rules=wish.rules)
    return _view(await site.database.write(pads.start_pad, player, sheet), player)


@router.get("")
async def kept_pads(site: TheSite, player: ThePlayer) -> list[PadSummary]:
    return [
        PadSummary(
            id=pad_id, started=sheet.started, names=sheet.names, deals=len(sheet.deals), totals=sheet.running_totals[-1]
        )
        for pad_id, _, _, sheet in await site.database.read(pads.kept_pads, player)
    ]


@router.post("/preview")
async def preview(wish: PreviewRequest) -> Preview:
    entry, rules = wish.entry, HouseRules.from_dict(wish.entry.rules)
    answer = Preview(
        rows=jing_rows(entry, rules),
        asks_lower_tile=rules.lower_jing == "song",
        asks_follow=rules.follow_penalty > 0,
        asks_feeder_of=seats_with_feeder(entry, rules),
        jing=jing_pair(BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing else None),
    )
    try:
        answer.reckoning = reckon(entry, wish.names)
    except IncompleteError as error:
        answer.missing = error.text
    except InputError as error:
        answer.refusal = error.text
    return answer


@router.get("/{pad_id}")
async def read_pad(pad_id: str, site: TheSite, player: ThePlayer, known: int | None = None) -> PadView | None:
    """Null while the pad is still at the `known` version."""
    check_id(pad_id)
    if known is not None and known == await site.database.read(pads.pad_version, pad_id):
        return None
    return _view(await site.database.read(pads.load_pad, pad_id), player)


@router.put("/{pad_id}")
async def change_setup(pad_id: str, wish: NewSetup, site: TheSite, player: ThePlayer) -> PadView:
    setup = {"names": wish.names, "rules": wish.rules}
    return await _change(site, pad_id, player, wish, lambda sheet: sheet.model_copy(update=setup))


@router.delete("/{pad_id}")
async def delete_pad(pad_id: str, site: TheSite, player: ThePlayer) -> None:
    await site.database.write(pads.delete_pad, check_id(pad_id), player)


@router.put("/{pad_id}/deals/{deal_id}")
async def enter_deal(pad_id: str, deal_id: DealId, wish: DealChange, site: TheSite, player: ThePlayer) -> PadView:
    return await _change(site, pad_id, player, wish, lambda sheet: sheet.with_deal(deal_id, wish.entry))


@router.delete("/{pad_id}/deals/{deal_id}")
async def undo_deal(pad_id: str, deal_id: DealId, wish: PadChange, site: TheSite, player: ThePlayer) -> PadView:
    return await _change(site, pad_id, player, wish, lambda sheet: sheet.without_deal(deal_id))


@router.get("/{pad_id}/csv")
async def export(pad_id: str, site: TheSite, language: Language = "zh") -> Response:
    pad = await site.database.read(pads.load_pad, check_id(pad_id))
    day = time.strftime("%Y-%m-%d", time.localtime(pad.sheet.started))
    return Response(
        write_csv(pad.sheet, language),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="nanchang-{day}.csv"', "Cache-Control": "no-store"},
    )
