"""The clips of players' own voices: one for each word that a player has recorded."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, insert, select, update

from nanchang.app.base.ids import new_id
from nanchang.server.store.schema import clips

_DELETED = b""
"""A deleted clip leaves its row without the sound, so that his other phones delete their copies too."""
IS_KEPT = func.length(clips.c.audio) > 0


def keep_clip(connection: Connection, player: str, word: str, audio: bytes) -> None:
    """Under a new id each time, so that browsers may cache a clip."""
    connection.execute(delete(clips).where(clips.c.player == player, clips.c.word == word))
    connection.execute(insert(clips), {"player": player, "word": word, "id": new_id(), "audio": audio})


def forget(connection: Connection, player: str, word: str | None) -> None:
    """One word, or with None all of them."""
    his = update(clips).where(clips.c.player == player).values(audio=_DELETED)
    connection.execute(his if word is None else his.where(clips.c.word == word))


def deleted_words(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(clips.c.word).where(clips.c.player == player, ~IS_KEPT)))


def hand_on(connection: Connection, lost_player: str, player: str) -> None:
    """A word that he has recorded again on the new phone stays as it is."""
    connection.execute(delete(clips).where(clips.c.player == player, ~IS_KEPT))
    recorded = clip_ids(connection, [player])[player]
    lost = update(clips).where(clips.c.player == lost_player, clips.c.word.not_in(recorded))
    connection.execute(lost.values(player=player))


def clip_ids(connection: Connection, players: Collection[str]) -> dict[str, dict[str, str]]:
    """By player, then by word."""
    found: dict[str, dict[str, str]] = {player: {} for player in players}
    theirs = select(*clips.c["player", "word", "id"]).where(clips.c.player.in_(players), IS_KEPT)
    for row in connection.execute(theirs):
        found[row.player][row.word] = row.id
    return found


def read_clip(connection: Connection, clip_id: str) -> bytes | None:
    return connection.execute(select(clips.c.audio).where(clips.c.id == clip_id, IS_KEPT)).scalar_one_or_none()
