"""All that a table does, with no I/O and no clock."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from math import nan
from typing import NamedTuple

from nanchang.app.base.refusals import LimitError, RefusedError, StoreError
from nanchang.app.table.chat import ChatLine, Talk, line_of
from nanchang.app.table.commands import Act, Command
from nanchang.app.table.decide import decide
from nanchang.app.table.due import AutoPlay, Change, due, on_waking
from nanchang.app.table.hints import view_to_advise
from nanchang.app.table.hosting.audience import MESSAGES, REFUSALS, Audience, Visitor
from nanchang.app.table.hosting.effects import Advise, Commit, Effect, Post, Reply, Think, Wake
from nanchang.app.table.hosting.thoughts import Thoughts
from nanchang.app.table.messages.socket import Ask, AskHint, Done, Pong, Wish
from nanchang.app.table.replies import parse_message, refusal_of
from nanchang.app.table.state import LogEntry, StoredTable, TableState
from nanchang.app.views.advice import Hint
from nanchang.game.actions import Action
from nanchang.game.errors import NanchangError

MOST_CONFLICTS = 20
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Errand(NamedTuple):
    """Something that may need storing. Errands are run one at a time, and decided again after a conflict."""

    decide: Callable[[float], LogEntry | ChatLine | None]
    finish: Callable[[Exception | None], None]


class TableHost:
    """Each public method is told what has happened and the time, and returns what its driver must now do.

    It never changes the stored table, so it can show only what its driver has stored.
    """

    def __init__(self, stored: StoredTable, audience: Audience) -> None:
        self.stored, self.audience = stored, audience
        self.amend: Callable[[TableState, float], LogEntry | None] | None = None
        """Changes that come from outside the table, as from its circle. They go before anything else."""
        self._thoughts = Thoughts()
        self._errands: deque[Errand] = deque()
        self._storing: Errand | None = None
        self._conflicts = 0
        self._effects: list[Effect] = []
        self._changed = False
        self._wake: float | None = None
        self._retry_at: float | None = None
        """Set when the table's own step has failed. It takes no other until the next tick."""
        self._cannot_save = False

    def joined(self, connection: str, player: str, now: float) -> list[Effect]:
        try:
            visitor = self.audience.let_in(connection, player, self.stored.state.room)
        except NanchangError as error:
            return [Reply(connection, refusal_of(error), last=True)]

        def wake(now: float) -> LogEntry | None:
            return on_waking(self.stored.state, player, self.audience.here, self.audience.elsewhere, now)

        def arrive(_: Exception | None) -> None:
            visitor.arrived = self._changed = True

        self._errands.append(Errand(wake, arrive))
        return self._go_on(now)

    def left(self, connection: str, now: float) -> list[Effect]:
        """What he has asked is still carried out."""
        self.audience.visitors.pop(connection, None)
        self._changed = True
        return self._go_on(now)

    def seen_elsewhere(self, players: frozenset[str], now: float) -> list[Effect]:
        self.audience.elsewhere, self._changed = players, True
        return self._go_on(now)

    def received(
        self, connection: str, data: str | bytes, now: float, vet: Callable[[Wish], Wish] = lambda wish: wish
    ) -> list[Effect]:
        """Each message gets one reply. `vet` lets the driver refuse or reword a wish by rules of its own."""
        if (visitor := self.audience.visitors.get(connection)) is None:
            return []
        request = None
        try:
            try:
                message = parse_message(data)
                request = message.id if isinstance(message, Ask) else None
            finally:
                visitor.messages = MESSAGES.spend(visitor.messages, now)
        except NanchangError as error:
            return self._turn_down(connection, visitor, request, error, now)
        if not isinstance(message, Ask):
            return [Reply(connection, Pong(now=now))]
        try:
            self._take_up(connection, visitor.player, message.id, vet(message.command), now)
        except Exception as error:
            self._answer(connection, message.id, error)
        return self._go_on(now)

    def read(self, stored: StoredTable, now: float) -> list[Effect]:
        """The store holds more than it did, perhaps through another host."""
        self.stored, self._changed, self._cannot_save = stored, True, False
        return self._go_on(now)

    def resumed(self, now: float) -> list[Effect]:
        """For a driver that has made this host afresh, and whose audience has heard all that is stored."""
        return self._go_on(now)

    def committed(self, stored: StoredTable, now: float) -> list[Effect]:
        self._finish_storing(None)
        return self.read(stored, now)

    def conflicted(self, stored: StoredTable, now: float) -> list[Effect]:
        """Another host got there first, and `stored` holds what it added."""
        assert self._storing is not None
        self._conflicts += 1
        if self._conflicts < MOST_CONFLICTS:
            self._errands.appendleft(self._storing)
            self._storing = None
        else:
            self._finish_storing(RefusedError("牌桌正忙，请再试一次", "the table is busy; please try again"))
        return self.read(stored, now)

    def failed(self, error: Exception, now: float) -> list[Effect]:
        self._finish_storing(error)
        return self._go_on(now)

    def thought(self, think: Think, outcome: Action | Exception, now: float) -> list[Effect]:
        self._thoughts.note(think, outcome)
        return self.tick(now)

    def advised(self, advise: Advise, outcome: Hint | Exception, now: float) -> list[Effect]:
        self._answer(advise.connection, advise.request, outcome)
        return self._go_on(now)

    def tick(self, now: float) -> list[Effect]:
        """Only now does the table take a step by itself, so a driver stops its clock by not ticking."""
        # The driver's timer is spent, so the next `Wake` is news whatever it says.
        self._retry_at, self._wake = None, nan
        self.audience.note_absences(self.stored.state.room, now)
        if (step := self._due(now)) and step.at <= now:
            if isinstance(step, AutoPlay):
                self._effects += self._thoughts.ask(self.stored.state, step)
            else:
                head, entry = self.stored.state.head, step.entry
                self._errands.append(self._own(lambda state, now: entry(now) if state.head == head else None, now))
        return self._go_on(now)

    def _turn_down(
        self, connection: str, visitor: Visitor, request: int | None, error: NanchangError, now: float
    ) -> list[Effect]:
        """A message that is malformed or comes too fast. A flood of them ends the connection."""
        try:
            visitor.refusals = REFUSALS.spend(visitor.refusals, now)
        except LimitError as flood:
            return [Reply(connection, refusal_of(flood), last=True), *self.left(connection, now)]
        return [Reply(connection, refusal_of(error, request))]

    def _take_up(self, connection: str, player: str, request: int, wish: Wish, now: float) -> None:
        answer = partial(self._answer, connection, request)
        if isinstance(wish, AskHint):
            view = view_to_advise(self.stored.state, player)
            self.audience.hinted[view.seat] = self.stored.state.decision(view.seat)
            self._effects.append(Advise(connection, request, view))
        elif isinstance(wish, Talk):
            line = line_of(self.stored.state.room, player, wish, self.stored.scope)
            self.audience.count_talk(player, wish, now)
            self._errands.append(Errand(lambda _: line, answer))
        else:
            self._errands.append(Errand(partial(self._decide, player, wish), answer))

    def _decide(self, player: str, command: Command, now: float) -> LogEntry | None:
        entry = decide(self.stored.state, player, command, now)
        if entry and isinstance(command, Act) and self.audience.hinted.get(entry.moves[0].seat) == command.decision:
            return entry.model_copy(update={"hinted": True})
        return entry

    def _answer(self, connection: str, request: int, outcome: Hint | Exception | None) -> None:
        if not isinstance(outcome, Exception):
            self._effects.append(Reply(connection, Done(id=request, hint=outcome)))
            return
        if not isinstance(outcome, NanchangError):
            logger.error("a command failed", exc_info=outcome)
            outcome = NanchangError("出错了，请再试一次", "that failed; please try again")
        self._effects.append(Reply(connection, refusal_of(outcome, request)))

    def _own(self, step: Callable[[TableState, float], LogEntry | None], now: float) -> Errand:
        """An errand that nobody has asked for, and that is tried again if it fails."""

        def finish(error: Exception | None) -> None:
            self._retry_at = now + RETRY_SECONDS if error else None
            if isinstance(error, StoreError):
                self._cannot_save = self._changed = True
            elif error:
                logger.error("a table could not take its next step", exc_info=error)

        return Errand(lambda now: step(self.stored.state, now), finish)

    def _finish_storing(self, error: Exception | None) -> None:
        assert self._storing is not None
        errand, self._storing, self._conflicts = self._storing, None, 0
        errand.finish(error)

    def _run_errands(self, now: float) -> None:
        """Until one needs the store."""
        if self.amend and not self._storing and not self._retry_at:
            self._errands.appendleft(self._own(self.amend, now))
        while self._errands and not self._storing:
            self._storing = self._errands.popleft()
            try:
                change = self._storing.decide(now)
            except Exception as error:
                self._finish_storing(error)
                continue
            if change is None:
                self._finish_storing(None)
            else:
                self._effects.append(Post(change) if isinstance(change, ChatLine) else Commit(change))

    def _due(self, now: float) -> Change | AutoPlay | None:
        """With no seated player here, the table sleeps."""
        state = self.stored.state
        if self._storing or self.audience.here.isdisjoint(state.room.players):
            return None
        step = due(state, self.audience.presence(now), now)
        return self._thoughts.advance(state, step) if isinstance(step, AutoPlay) else step

    def _go_on(self, now: float) -> list[Effect]:
        self._run_errands(now)
        if self._changed:
            # A reply always follows the snapshot that shows its effect.
            self._effects[:0] = self.audience.announce(self.stored, now, cannot_save=self._cannot_save)
            self._changed = False
        wake = self._retry_at or (step.at if (step := self._due(now)) else None)
        if wake != self._wake:
            self._wake = wake
            self._effects.append(Wake(wake))
        effects, self._effects = self._effects, []
        return effects
