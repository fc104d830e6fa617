"""Keeping one's own voice, and hearing those of a table."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from nanchang.app.base.ids import check_id
from nanchang.app.base.refusals import NotFoundError
from nanchang.app.table.chat import speaker_id
from nanchang.app.voice.messages import TableVoices, Voice
from nanchang.server import allowance
from nanchang.server.clips import check_word, clean_clip
from nanchang.server.limits import address_of
from nanchang.server.services import TheBytes, ThePlayer, TheServices
from nanchang.server.store import voices
from nanchang.server.store.admission import room_for

CACHED_SECONDS = 12 * 3600
"""Long enough for an evening, and short enough that a deleted clip leaves friends' phones."""

router = APIRouter(prefix="/api")


def _voice(player: str, clips: dict[str, str]) -> Voice:
    return Voice(speaker=speaker_id(player), clips=clips)


def _voice_of(connection: Connection, player: str) -> Voice:
    return _voice(player, voices.clip_ids(connection, [player])[player])


def _voices_at(connection: Connection, table_id: str, listener: str) -> TableVoices:
    room = room_for(connection, table_id, listener)
    heard = {player: _voice(player, ids) for player, ids in voices.clip_ids(connection, room.players).items() if ids}
    return TableVoices(seats=[heard.get(seat.player or "") for seat in room.seats])


@router.get("/voice")
async def own_voice(player: ThePlayer, services: TheServices) -> Voice:
    return await services.database.read(_voice_of, player)


@router.get("/deleted-words")
async def deleted_words(player: ThePlayer, services: TheServices) -> list[str]:
    return await services.database.read(voices.deleted_words, player)


@router.put("/voice/{word}")
async def keep_word(word: str, body: TheBytes, request: Request, player: ThePlayer, services: TheServices) -> Voice:
    services.limits.voice_changes.spend(address_of(request))
    word, audio = check_word(word), clean_clip(body)
    services.limits.storage.spend(address_of(request), allowance.clip_bytes(audio))
    await services.database.write(voices.keep_clip, player, word, audio)
    return await own_voice(player, services)


async def _forget(word: str | None, request: Request, player: str, services: TheServices) -> Voice:
    services.limits.voice_changes.spend(address_of(request))
    await services.database.write(voices.forget, player, word)
    return await own_voice(player, services)


@router.delete("/voice/{word}")
async def delete_word(word: str, request: Request, player: ThePlayer, services: TheServices) -> Voice:
    return await _forget(check_word(word), request, player, services)


@router.delete("/voice")
async def delete_voice(request: Request, player: ThePlayer, services: TheServices) -> Voice:
    return await _forget(None, request, player, services)


@router.get("/tables/{table_id}/voices")
async def table_voices(table_id: str, player: ThePlayer, services: TheServices) -> TableVoices:
    return await services.database.read(_voices_at, check_id(table_id), player)


@router.get("/clips/{clip_id}")
async def clip(clip_id: str, services: TheServices) -> Response:
    if (audio := await services.database.read(voices.read_clip, check_id(clip_id))) is None:
        raise NotFoundError("这段录音已经删掉了", "that clip has been deleted")
    return Response(audio, media_type="audio/wav", headers={"Cache-Control": f"private, max-age={CACHED_SECONDS}"})
