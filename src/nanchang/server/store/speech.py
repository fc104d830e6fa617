"""The clips of voice messages. They are here for a few minutes, so that every process can serve them."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from nanchang.app.base.ids import new_id
from nanchang.app.table.chat import KEPT_LINES
from nanchang.app.table.speech import KEPT_SECONDS
from nanchang.server.store.schema import speech

UNSEEN_SECONDS = 5
"""For so long, another process may not have told of the speaker's coming."""


def _age(now: float) -> ColumnElement[float]:
    """The clock may have been set back."""
    return func.abs(speech.c.at - now)


def keep(connection: Connection, table_id: str, speaker: str, audio: bytes, now: float) -> str:
    """Nobody can fetch it until it is claimed. One speaker has no more clips than the chat has lines."""
    his = select(speech.c.id).where(speech.c.table_id == table_id, speech.c.speaker == speaker)
    connection.execute(delete(speech).where(speech.c.id.in_(his.order_by(speech.c.at.desc()).offset(KEPT_LINES - 1))))
    clip_id = new_id()
    row = {"id": clip_id, "table_id": table_id, "speaker": speaker, "at": now, "said": False, "audio": audio}
    connection.execute(insert(speech), row)
    return clip_id


def claim(connection: Connection, table_id: str, speaker: str | None, clip_id: str) -> int | None:
    """The clip's size; or None unless he has uploaded it to this table, and has not yet said it."""
    his = speech.c.id == clip_id, speech.c.table_id == table_id, speech.c.speaker == speaker, ~speech.c.said
    saying = update(speech).where(*his).values(said=True)
    return connection.execute(saying.returning(func.length(speech.c.audio))).scalar_one_or_none()


def read(connection: Connection, table_id: str, clip_id: str, now: float) -> bytes | None:
    heard_here = speech.c.id == clip_id, speech.c.table_id == table_id, speech.c.said, _age(now) < KEPT_SECONDS
    return connection.execute(select(speech.c.audio).where(*heard_here)).scalar_one_or_none()


def outdated(connection: Connection, attended: Collection[str], now: float) -> list[str]:
    """The clips that are old, or whose table is empty."""
    rows = connection.execute(select(speech.c.id, speech.c.table_id, _age(now)))
    return [each for each, table_id, age in rows if age >= (KEPT_SECONDS if table_id in attended else UNSEEN_SECONDS)]


def forget(connection: Connection, clip_ids: Collection[str]) -> None:
    connection.execute(delete(speech).where(speech.c.id.in_(clip_ids)))


def forget_all(connection: Connection) -> None:
    connection.execute(delete(speech))
