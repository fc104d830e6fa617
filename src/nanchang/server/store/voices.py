"""The clips of players' own voices: one for each word that a player has recorded."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from nanchang.app.base.ids import new_id
from nanchang.server.store.schema import clips


def keep_clip(connection: Connection, player: str, word: str, audio: bytes) -> None:
    """Under a new id each time, so that browsers may cache a clip."""
    forget(connection, player, word)
    connection.execute(insert(clips), {"player": player, "word": word, "id": new_id(), "audio": audio})


def forget(connection: Connection, player: str, word: str | None) -> None:
    """One word, or with None all of them."""
    his = delete(clips).where(clips.c.player == player)
    connection.execute(his if word is None else his.where(clips.c.word == word))


def hand_on(connection: Connection, lost_player: str, player: str) -> None:
    """A word that he has recorded again on the new phone stays as it is."""
    recorded = clip_ids(connection, [player])[player]
    lost = update(clips).where(clips.c.player == lost_player, clips.c.word.not_in(recorded))
    connection.execute(lost.values(player=player))


def clip_ids(connection: Connection, players: Collection[str]) -> dict[str, dict[str, str]]:
    """By player, then by word."""
    found: dict[str, dict[str, str]] = {player: {} for player in players}
    for row in connection.execute(select(*clips.c["player", "word", "id"]).where(clips.c.player.in_(players))):
        found[row.player][row.word] = row.id
    return found


def read_clip(connection: Connection, clip_id: str) -> bytes | None:
    return connection.execute(select(clips.c.audio).where(clips.c.id == clip_id)).scalar_one_or_none()
