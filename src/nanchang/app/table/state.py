"""A table is its log: the entries, and the state that they add up to."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from nanchang.app.base.json_model import Model
from nanchang.app.table.chat import ChatLine
from nanchang.app.table.room import Room, SealedShuffle
from nanchang.app.views.settlement import Settlement
from nanchang.formats.record import Record
from nanchang.game.actions import parse_action
from nanchang.game.deal import Deal
from nanchang.game.errors import NanchangError

OPENING_SECONDS = 4.4


class Move(NamedTuple):
    seat: int
    action: str
    auto: bool = False


class LogEntry(Model):
    """One accepted change. It holds outcomes, so applying it decides nothing."""

    at: float
    checkpoint: bool = False
    """Loading can start here."""
    room: Room | None = None
    record: dict[str, Any] | None = None
    """A deal that opens; or, beside its settlement, one that has finished."""
    settlement: Settlement | None = None
    moves: tuple[Move, ...] = ()
    hinted: bool = False
    """The first of those moves was made after a hint."""
    ready: tuple[int, ...] = ()
    """Seats that have become ready. It happens eight times a deal, too often to log the whole room for."""
    shuffle: SealedShuffle | None = None
    """The room's, for the same reason."""
    clock: Literal["restart", "expire"] | None = None

    @property
    def outdates_log(self) -> bool:
        """Nothing before a checkpoint is read again; but the log of a voided deal is all that there is of it."""
        return bool(self.checkpoint and self.room and not (self.room.redealt and self.room.phase == "playing"))

    @property
    def record_line(self) -> str:
        return json.dumps(self.record, separators=(",", ":"))

    def to_json(self) -> str:
        """Empty parts are left out. Within a part every default is spelt out, so that a later one cannot alter it."""
        return self.model_dump_json(exclude={name for name, value in self if not value and name != "at"})


UNREADABLE = LogEntry(at=0)
"""Stands for an entry that is garbled in the store. The deal that it belonged to is void."""


class TableState:
    since: float
    """When the table began to wait for what it waits for now."""

    def __init__(self, sequence: int, checkpoint: LogEntry) -> None:
        assert checkpoint.room is not None
        self.room = checkpoint.room
        self.apply(sequence, checkpoint)

    def apply(self, sequence: int, entry: LogEntry) -> None:
        self.head, self.updated = sequence, entry.at
        if entry.room:
            if (vote := self.room.vote) and not entry.room.vote and not entry.checkpoint:
                # The time that a vote took is on nobody's clock.
                self.since += max(0, entry.at - max(vote.at, self.since))
            if self.room.adjourned and not entry.room.adjourned:
                self._start_waiting(entry.at)
            self.room = entry.room
        if entry.ready:
            seats = [
                seat.model_copy(update={"ready": True}) if index in entry.ready else seat
                for index, seat in enumerate(self.room.seats)
            ]
            self.room = self.room.model_copy(update={"seats": seats})
        if entry.shuffle:
            self.room = self.room.model_copy(update={"shuffle": entry.shuffle})
        if entry.checkpoint:
            self.deal: Deal | None = None
            """While playing and not cutting, None means that the logged deal no longer replays."""
            self.auto: list[int] = []
            self.hinted: list[int] = []
            self.moved = 0.0
            """When the last move of this deal was made."""
            self.settlement = entry.settlement
            self.finished_record = entry.record if entry.settlement else None
            opens = self.room.phase == "playing" and not self.room.cutting
            self._start_waiting(entry.at + OPENING_SECONDS if opens else entry.at)
        if entry is UNREADABLE:
            self.deal = None
        try:
            self._play(entry)
        except NanchangError:
            self.deal = None
        if entry.clock == "restart":
            self._start_waiting(entry.at)
        elif entry.clock == "expire":
            self.expired = True

    def _play(self, entry: LogEntry) -> None:
        if entry.record and not entry.settlement:
            self.deal = Deal(Record.from_json(entry.record).setup)
        if self.deal and entry.moves:
            self.moved = entry.at
            if entry.hinted:
                self.hinted.append(len(self.deal.actions))
            for seat, action, auto in entry.moves:
                if auto:
                    self.auto.append(len(self.deal.actions))
                self.deal.act(seat, parse_action(action))
            # One seat's answer to an offer must not show on the others' clocks.
            if not (self.deal.offer and self.deal.answers):
                self._start_waiting(entry.at)

    def _start_waiting(self, at: float) -> None:
        self.since = at
        self.expired = False

    @property
    def deadline(self) -> float | None:
        """When the present decision is made for whoever is late. The clock stands still during a vote."""
        room = self.room
        runs = room.phase == "playing" and not (room.vote or room.adjourned or room.cutting)
        return self.since + room.clock if room.clock and runs else None

    def decision(self, seat: int) -> int:
        """The number of a seat's next decision. It counts only that seat's own actions."""
        made = sum(actor == seat for actor, _ in self.deal.actions) if self.deal else 0
        return 1000 * self.room.serial + made


class StoredTable(NamedTuple):
    """All that a store holds of a table."""

    state: TableState
    chat: Sequence[ChatLine] = ()
    code: str | None = None
    scope: str = ""
    """Part of each speaker's id, where a player's id is not his alone: every phone calls its owner the same."""

    @property
    def chat_head(self) -> int:
        return self.chat[-1].number if self.chat else 0
