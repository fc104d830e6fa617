"""The clips of voice messages. They pass beside a table's socket, so that no move waits behind one."""

import time

from fastapi import APIRouter, Request, Response

from nanchang.app.base.ids import Link, check_id
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.table import watchers
from nanchang.app.table.chat import speaker_id
from nanchang.app.table.speech import check_clip
from nanchang.server import allowance
from nanchang.server.limits import address_of
from nanchang.server.services import TheBytes, ThePlayer, TheServices
from nanchang.server.store import speech
from nanchang.server.store.admission import room_for

router = APIRouter(prefix="/api")


@router.post("/tables/{table_id}/speech")
async def upload_speech(
    table_id: str, body: TheBytes, request: Request, player: ThePlayer, services: TheServices
) -> Link:
    services.limits.speech.spend(address_of(request))
    check_clip(body)
    watchers.check_may_chat(await services.database.read(room_for, check_id(table_id), player), player)
    services.limits.storage.spend(address_of(request), allowance.clip_bytes(body))
    return Link(id=await services.database.write(speech.keep, table_id, speaker_id(player), body, time.time()))


@router.get("/tables/{table_id}/speech/{clip_id}")
async def fetch_speech(table_id: str, clip_id: str, player: ThePlayer, services: TheServices) -> Response:
    await services.database.read(room_for, check_id(table_id), player)
    if (clip := await services.database.read(speech.read, table_id, check_id(clip_id), time.time())) is None:
        raise NotFoundError("这条语音已经过期了", "that voice message is no longer kept")
    return Response(clip, media_type="application/octet-stream")
