"""Drives a `TableHost` for the length of one job, over the browser's rows. The page keeps its audience between jobs."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, assert_never

from nanchang.app.table.bot_moves import bot_move
from nanchang.app.table.hints import hints_for
from nanchang.app.table.hosting.audience import Audience
from nanchang.app.table.hosting.effects import Advise, Commit, Effect, Post, Reply, Show, Think, Wake
from nanchang.app.table.hosting.host import TableHost
from nanchang.phone import OWNER
from nanchang.phone.logs import PhoneTables

Made = TypeVar("Made")


def _attempt(work: Callable[..., Made], *arguments: object) -> Made | Exception:
    try:
        return work(*arguments)
    except Exception as error:
        return error


class PhoneTable:
    """An entry counts as committed at once, since the page sends nothing on until the job's changes are stored."""

    def __init__(self, tables: PhoneTables, table_id: str, audience: str, now: float) -> None:
        self._tables, self._id, self._now = tables, table_id, now
        self._host = TableHost(tables.stored(table_id), Audience.model_validate_json(audience))
        self._sent: list[dict[str, object]] = []
        self._wake: float | None = None

    def run(self, events: Iterable[dict[str, Any]]) -> dict[str, object]:
        """`TableEvent` and `TableNews` in the page's `jobs.ts` give the shapes."""
        host, before = self._host, self._host.stored
        for event in events:
            self._carry_out(self._tell(event))
        if host.stored is before:
            # Another tab may have played on.
            self._carry_out(host.read(before, self._now))
        return {"now": self._now, "sent": self._sent, "wake": self._wake, "audience": host.audience.model_dump_json()}

    def _tell(self, event: dict[str, Any]) -> list[Effect]:
        match event["type"]:
            case "joined":
                return self._host.joined(event["connection"], event.get("player", OWNER), self._now)
            case "left":
                return self._host.left(event["connection"], self._now)
            case "received":
                return self._host.received(event["connection"], event["text"], self._now)
            case "tick":
                return self._host.tick(self._now)
            case unknown:
                raise ValueError(unknown)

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
                    self._tables.add_line(self._id, line)
                    waiting += host.committed(self._tables.stored(self._id), now)
                case Think(level, view, seed):
                    waiting += host.thought(effect, _attempt(bot_move, level, view, seed), now)
                case Advise(view=view):
                    waiting += host.advised(effect, _attempt(hints_for, view), now)
                case Wake(at):
                    self._wake = at
                case _:
                    assert_never(effect)
