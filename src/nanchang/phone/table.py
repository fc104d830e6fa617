"""Drives a `TableHost` for the length of one job, over the browser's rows. The page keeps its audience between jobs."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar, assert_never

from pydantic import Field

from nanchang.app.base.quota import Quota
from nanchang.app.base.refusals import RefusedError
from nanchang.app.table.bot_moves import bot_move
from nanchang.app.table.chat import ChatLine, Talk, with_clip
from nanchang.app.table.commands import Routine
from nanchang.app.table.hosting.audience import Audience
from nanchang.app.table.hosting.effects import Advise, Commit, Effect, Post, Reply, Show, Think, Wake
from nanchang.app.table.hosting.host import TableHost
from nanchang.app.table.messages.socket import AskHint, Wish
from nanchang.app.views.advice import hint_for
from nanchang.phone import OWNER
from nanchang.phone.logs import PhoneTables

Made = TypeVar("Made")

GUEST_HINTS = Quota(20, 60, "提示要得太快了，请稍等", "too many hints; wait a moment")
"""The whole table waits while the coach thinks."""
GUEST_CHANGES = Quota(40, 400, "座位和设置改得太频繁，请稍等", "too many changes to seats and settings")
"""Each logs the whole room, and every later job of that deal reads it."""


class PhoneAudience(Audience):
    heard: int | None = None
    """The digest of the stored table that they were last told of."""
    spent: dict[str, float] = Field(default_factory=dict)
    """How much of the guests' quotas is used."""


def _attempt(work: Callable[..., Made], *arguments: object) -> Made | Exception:
    try:
        return work(*arguments)
    except Exception as error:
        return error


class PhoneTable:
    """An entry counts as committed at once, since the page sends nothing on until the job's changes are stored."""

    def __init__(self, tables: PhoneTables, table_id: str, audience: str, now: float) -> None:
        self._tables, self._id, self._now = tables, table_id, now
        stored, self._audience = tables.stored(table_id), PhoneAudience.model_validate_json(audience)
        self._host = TableHost(stored, self._audience)
        self._sent: list[dict[str, object]] = []
        self._wake: float | None = None
        self._clip_bytes: int | None = None
        """The size of the clip that the message in hand names, if the page has it from that sender."""

    def run(self, events: Iterable[dict[str, Any]]) -> dict[str, object]:
        """`TableEvent` and `TableNews` in the page's `jobs.ts` give the shapes."""
        host, audience, now = self._host, self._audience, self._now
        # Another tab may have played on. If none has, nobody's snapshot need be made again.
        up_to_date = audience.heard == self._tables.digest(self._id)
        self._carry_out(host.resumed(now) if up_to_date else host.read(host.stored, now))
        for event in events:
            self._carry_out(self._tell(event))
        audience.heard = self._tables.digest(self._id)
        return {"now": now, "sent": self._sent, "wake": self._wake, "audience": audience.model_dump_json()}

    def _vet(self, connection: str, wish: Wish) -> Wish:
        room, player = self._host.stored.state.room, self._audience.visitors[connection].player
        free = isinstance(wish, Routine | Talk if player in room.players else Talk)
        if room.held and player != OWNER and not free:
            kind, quota = ("hints", GUEST_HINTS) if isinstance(wish, AskHint) else ("changes", GUEST_CHANGES)
            # Those with no seat share theirs, since anybody can come again as somebody new.
            key, spent = f"{kind} {player if player in room.owners else ''}", self._audience.spent
            spent[key] = quota.spend(spent.get(key, 0), self._now)
            self._audience.spent = {each: until for each, until in spent.items() if until > self._now}
        return wish

    def _tell(self, event: dict[str, Any]) -> list[Effect]:
        match event["type"]:
            case "joined":
                return self._host.joined(event["connection"], event.get("player", OWNER), self._now)
            case "left":
                return self._host.left(event["connection"], self._now)
            case "received":
                self._clip_bytes = event.get("clip_bytes")
                vet = partial(self._vet, event["connection"])
                return self._host.received(event["connection"], event["text"], self._now, vet)
            case "tick":
                return self._host.tick(self._now)
            case unknown:
                raise ValueError(unknown)

    def _post(self, line: ChatLine) -> list[Effect]:
        try:
            self._tables.add_line(self._id, with_clip(line, self._clip_bytes) if line.speech else line)
        except RefusedError as error:
            return self._host.failed(error, self._now)
        return self._host.committed(self._tables.stored(self._id), self._now)

    def _carry_out(self, effects: list[Effect]) -> None:
        host, now, waiting = self._host, self._now, deque(effects)
        while waiting:
            match effect := waiting.popleft():
                case Show(connection, _, text):
                    self._sent.append({"to": connection, "text": text})
                case Reply(connection, message, last):
                    self._sent.append({"to": connection, "text": message.model_dump_json(), "last": last})
                case Commit(entry):
                    self._tables.append(self._id, entry)
                    waiting += host.committed(self._tables.stored(self._id), now)
                case Post(line):
                    waiting += self._post(line)
                case Think(bot, view, seed):
                    waiting += host.thought(effect, _attempt(bot_move, bot, view, seed), now)
                case Advise(view=view):
                    waiting += host.advised(effect, _attempt(hint_for, view), now)
                case Wake(at):
                    self._wake = at
                case _:
                    assert_never(effect)
