"""Who is at a table, and what each of them has been told."""

from collections.abc import Iterator

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.base.quota import Quota
from nanchang.app.base.refusals import ExpelledError, LimitError
from nanchang.app.table import watchers
from nanchang.app.table.chat import Talk
from nanchang.app.table.due import Presence
from nanchang.app.table.hosting.effects import Reply, Show
from nanchang.app.table.messages.socket import Chat
from nanchang.app.table.replies import refusal_of
from nanchang.app.table.room import Room
from nanchang.app.table.snapshots import Snapshots
from nanchang.app.table.state import StoredTable

MOST_WATCHING = 60
MOST_WATCHING_HELD = 8
"""Each costs the holder's phone a message for every move."""
MESSAGES = Quota(100, 5, "操作太快了，请稍等", "too many messages; slow down")
REFUSALS = Quota(200, 20, "被拒绝的消息太多，连接已断开", "too many messages were refused; the connection is closed")
TALK = {
    "say": Quota(10, 20, "说得太快了，歇一下", "you are chatting too fast"),
    "speak": Quota(15, 60, "语音发得太快了，歇一下", "you are sending voice messages too fast"),
    "toss": Quota(10, 20, "扔得太快了，歇一下", "you are tossing too fast"),
}


class Visitor(Model):
    """One connection. A player may have several."""

    player: str
    arrived: bool = False
    """Until the table is ready for him, he is not online and hears nothing of it."""
    snapshot_hash: int = 0
    chat_head: int = -1
    messages: float = 0
    refusals: float = 0
    """How much of each quota is used."""


class Audience(Model):
    """All that a host must remember beside what is stored."""

    visitors: dict[str, Visitor] = Field(default_factory=dict)
    """By connection."""
    elsewhere: frozenset[str] = frozenset()
    """The players who are connected through other hosts of the same table."""
    absent_since: dict[str, float] = Field(default_factory=dict)
    """Only those for whom the table may be waiting."""
    talked: dict[str, float] = Field(default_factory=dict)
    """How much of each quota of talk each player has used."""
    hinted: dict[int, int] = Field(default_factory=dict)
    """By seat, the latest decision that a hint was asked for. To log it at once would show who is weighing a claim."""

    @property
    def here(self) -> set[str]:
        return {visitor.player for visitor in self.visitors.values() if visitor.arrived}

    @property
    def online(self) -> set[str]:
        return self.here | self.elsewhere

    def presence(self, now: float) -> Presence:
        return Presence(self.online, lambda player: self.absent_since.get(player, now))

    def note_absences(self, room: Room, now: float) -> None:
        absent = {*room.players, *(request.player for request in room.requests)} - self.online
        # Never later than now, since the clock may have been set back.
        self.absent_since = {player: min(now, self.absent_since.get(player, now)) for player in absent}

    def let_in(self, connection: str, player: str, room: Room) -> Visitor:
        watchers.admit(room, player)
        # A crowd of watchers must never keep a player from his own seat.
        seated, most = room.players, MOST_WATCHING_HELD if room.held else MOST_WATCHING
        if player not in seated and sum(each.player not in seated for each in self.visitors.values()) >= most:
            raise LimitError("旁观的人太多了", "too many people are watching this table")
        visitor = self.visitors[connection] = Visitor(player=player)
        return visitor

    def count_talk(self, player: str, talk: Talk, now: float) -> None:
        key = f"{talk.type} {player}"
        used = TALK[talk.type].spend(self.talked.get(key, 0), now)
        self.talked = {each: until for each, until in self.talked.items() if until > now} | {key: used}

    def announce(self, stored: StoredTable, now: float, *, cannot_save: bool) -> Iterator[Show | Reply]:
        """Tell each visitor what has changed for him, and nothing else."""
        room = stored.state.room
        yield from self._expel(room)
        self.note_absences(room, now)
        if not (listening := {connection: each for connection, each in self.visitors.items() if each.arrived}):
            return
        snapshots = Snapshots(stored.state, self.online, stored.code, cannot_save, stored.scope)
        for connection, visitor in listening.items():
            # Even a repeated snapshot would tell that somebody had answered a claim.
            if visitor.snapshot_hash != hash(text := snapshots.seen_by(visitor.player)):
                visitor.snapshot_hash = hash(text)
                yield Show(connection, "snapshot", text)
            if visitor.chat_head != stored.chat_head:
                visitor.chat_head = stored.chat_head
                yield Show(connection, "chat", Chat(lines=list(stored.chat)).model_dump_json())

    def _expel(self, room: Room) -> Iterator[Reply]:
        for connection, visitor in list(self.visitors.items()):
            try:
                watchers.admit(room, visitor.player)
            except ExpelledError as error:
                del self.visitors[connection]
                yield Reply(connection, refusal_of(error), last=True)
