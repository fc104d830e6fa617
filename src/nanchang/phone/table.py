"""A table with one person and no clock of its own: the page looks, asks, and says when to move on."""

from pydantic_core import to_json

from nanchang.app.base.refusals import RefusedError
from nanchang.app.table import match_steps
from nanchang.app.table.bot_moves import bot_move, plain_move, seed_of
from nanchang.app.table.decide import decide
from nanchang.app.table.due import Change, Presence, Think, due
from nanchang.app.table.hints import hints_for, view_to_advise
from nanchang.app.table.messages.socket import Ask, AskHint, Done, Say
from nanchang.app.table.snapshots import Snapshots
from nanchang.game.actions import Action
from nanchang.game.view import seat_view
from nanchang.phone import OWNER
from nanchang.phone.logs import PhoneTables


class PhoneTable:
    def __init__(self, tables: PhoneTables, table_id: str, now: float) -> None:
        self._tables, self._id, self._now = tables, table_id, now
        self._state = tables.state(table_id)

    def look(self) -> str:
        """The snapshot of what is stored, and when `advance` has something to do."""
        step, snapshot = self._due(), Snapshots(self._state, {OWNER}).seen_by(OWNER)
        return f'{{"now":{self._now},"due":{to_json(step and step.at).decode()},"snapshot":{snapshot}}}'

    def obey(self, ask: Ask) -> Done:
        if isinstance(ask.command, AskHint):
            return Done(id=ask.id, hints=hints_for(view_to_advise(self._state, OWNER)))
        if isinstance(ask.command, Say):
            raise RefusedError("这一桌只有你和电脑", "only you and the bots are at this table")
        if entry := decide(self._state, OWNER, ask.command, self._now):
            self._tables.append(self._id, entry)
        return Done(id=ask.id)

    def advance(self) -> float | None:
        """Take the step that is due. If it must wait, as after another tab took it, say until when."""
        if (step := self._due()) is None or step.at > self._now:
            return step.at if step else None
        if isinstance(step, Change):
            self._tables.append(self._id, step.entry(self._now))
            return None
        actions = {seat: self._think(seat) for seat in step.seats}
        if step.claim_at > self._now and any(action.verb != "pass" for action in actions.values()):
            return step.claim_at
        self._tables.append(self._id, match_steps.play(self._state, actions, self._now))
        return None

    def _due(self) -> Change | Think | None:
        if OWNER not in self._state.room.players:
            return None
        return due(self._state, Presence({OWNER}, lambda _: self._now), self._now)

    def _think(self, seat: int) -> Action:
        assert self._state.deal is not None
        level, view = self._state.room.seats[seat].bot, seat_view(self._state.deal, seat)
        try:
            return bot_move(level, view, seed_of(self._state, view))
        except Exception as error:
            return plain_move(level, view, error)
