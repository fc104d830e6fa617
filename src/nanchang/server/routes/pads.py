"""Score pads. Anyone with a pad's link reads it, and its keeper alone writes."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from nanchang.app.ids import check_id
from nanchang.app.messages.pads import (
    DealChange,
    NewPad,
    NewSetup,
    PadChange,
    PadChanges,
    PadState,
    PadSummary,
    PadView,
    Preview,
    PreviewRequest,
)
from nanchang.app.pad.counts import jing_rows, seats_with_feeder
from nanchang.app.pad.entry import IncompleteError
from nanchang.app.pad.reckoning import reckon
from nanchang.app.pad.sheet import Cover, running_totals
from nanchang.app.pad.spreadsheet import write_csv
from nanchang.app.settlement import jing_pair
from nanchang.game.errors import InputError, Language
from nanchang.game.house_rules import HouseRules
from nanchang.game.tiles import BY_NAME
from nanchang.server import allowance
from nanchang.server.services import Services, TheAddress, ThePlayer, TheServices
from nanchang.server.store import pads

_NEVER_CACHED = {"Cache-Control": "no-store"}
"""A follower polls one address, and a kept answer would freeze the scores."""


async def _never_cached(response: Response) -> None:
    response.headers.update(_NEVER_CACHED)


router = APIRouter(prefix="/api/pads", dependencies=[Depends(_never_cached)])

DealId = Annotated[str, Path(pattern=r"^[0-9a-z]{1,32}$")]
Since = Annotated[int | None, Query(ge=0, lt=2**31)]
"""The version that the reader has. With it, the answer is a `PadChanges` and not a `PadView`."""


def _write_view(connection: Connection, pad_id: str, player: str, since: int | None, known: int | None) -> bytes:
    _, keeper, version, cover = pads.load_pad(connection, pad_id)
    if known == version:
        return to_json(None)
    order, changed, dealer = pads.load_deals(connection, pad_id, since or 0)
    state = PadState(
        id=pad_id, version=version, mine=keeper == player, names=cover.names, rules=cover.rules, dealer=dealer
    )
    if since is None:
        return to_json(PadView(**dict(state), deals=changed, totals=running_totals(changed)))
    return to_json(PadChanges(**dict(state), order=order, changed=changed))


async def _view(
    services: Services, pad_id: str, player: str, since: int | None = None, known: int | None = None
) -> Response:
    """The JSON is written off the event loop: a full pad's is a megabyte."""
    body = await services.database.read(_write_view, pad_id, player, since, known)
    return Response(body, media_type="application/json", headers=_NEVER_CACHED)


@router.post("")
async def start_pad(wish: NewPad, services: TheServices, player: ThePlayer, address: TheAddress) -> Response:
    services.limits.new_tables.spend(address)
    services.limits.storage.spend(address, allowance.PAD_BYTES)
    cover = Cover(started=time.time(), names=wish.names, rules=wish.rules)
    return await _view(services, await services.database.write(pads.start_pad, player, cover), player)


@router.get("")
async def kept_pads(services: TheServices, player: ThePlayer) -> list[PadSummary]:
    kept = await services.database.read(pads.kept_pads, player)
    return [PadSummary(id=pad.id, **dict(pad.cover)) for pad in kept]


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
async def read_pad(
    pad_id: str, services: TheServices, player: ThePlayer, known: int | None = None, since: Since = None
) -> Response:
    """Null while the pad is still at the `known` version."""
    return await _view(services, check_id(pad_id), player, since, known)


@router.put("/{pad_id}")
async def change_setup(
    pad_id: str, wish: NewSetup, services: TheServices, player: ThePlayer, since: Since = None
) -> Response:
    await services.database.write(pads.change_setup, check_id(pad_id), player, wish.version, wish.names, wish.rules)
    return await _view(services, pad_id, player, since)


@router.delete("/{pad_id}")
async def delete_pad(pad_id: str, services: TheServices, player: ThePlayer) -> None:
    await services.database.write(pads.delete_pad, check_id(pad_id), player)


@router.put("/{pad_id}/deals/{deal_id}")
async def enter_deal(
    pad_id: str,
    deal_id: DealId,
    wish: DealChange,
    services: TheServices,
    player: ThePlayer,
    address: TheAddress,
    since: Since = None,
) -> Response:
    services.limits.storage.spend(address, allowance.pad_deal_bytes(wish.entry))
    await services.database.write(pads.change_deal, check_id(pad_id), player, wish.version, deal_id, wish.entry)
    return await _view(services, pad_id, player, since)


@router.delete("/{pad_id}/deals/{deal_id}")
async def undo_deal(
    pad_id: str, deal_id: DealId, wish: PadChange, services: TheServices, player: ThePlayer, since: Since = None
) -> Response:
    await services.database.write(pads.change_deal, check_id(pad_id), player, wish.version, deal_id, None)
    return await _view(services, pad_id, player, since)


def _write_csv(connection: Connection, pad_id: str, language: Language) -> tuple[float, bytes]:
    cover = pads.load_pad(connection, pad_id).cover
    return cover.started, write_csv(cover.names, pads.load_deals(connection, pad_id).changed, language)


@router.get("/{pad_id}/csv")
async def export(pad_id: str, services: TheServices, language: Language = "zh") -> Response:
    started, table = await services.database.read(_write_csv, check_id(pad_id), language)
    day = time.strftime("%Y-%m-%d", time.localtime(started))
    headers = {"Content-Disposition": f'attachment; filename="nanchang-{day}.csv"', **_NEVER_CACHED}
    return Response(table, media_type="text/csv", headers=headers)
