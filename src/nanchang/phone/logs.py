"""The tables' logs on a phone: a row for each entry since the last checkpoint, and one to list the table by."""

from collections.abc import Callable
from functools import partial

from nanchang.app.base.ids import check_id, new_id
from nanchang.app.base.json_model import Model
from nanchang.app.base.refusals import GarbledError, NotFoundError
from nanchang.app.table.chat import ChatLine, kept_of
from nanchang.app.table.listing import ListedTable, latest_room
from nanchang.app.table.room import Phase, Room
from nanchang.app.table.state import UNREADABLE, LogEntry, StoredTable, TableState
from nanchang.app.table.store import MOST_UNFINISHED
from nanchang.phone import OWNER
from nanchang.phone.guests import note_guests
from nanchang.phone.history import DealRow, PhoneHistory
from nanchang.phone.rows import Rows, readable


class TableRow(Model):
    id: str
    phase: Phase
    head: int
    updated: float
    dismissed: bool = False
    """Left off the home page, until the next entry."""
    held: bool = False


_latest: tuple[list[str], TableState] | None = None
"""The log that was read last, and what it adds up to. It is used only for a log that begins with the same texts."""


def _no_such_table() -> NotFoundError:
    return NotFoundError(
        "这个浏览器里没有这一桌。要是在微信或别的浏览器里打的，请在那边点“设置 → 备份和导入 → 把牌局带走”",
        "this browser has no such table. If you played it in WeChat or another browser, "
        "tap Settings → Back up or import → Take my games along there",
    )


def _add_up(texts: list[str]) -> TableState:
    global _latest
    known, _latest = _latest, None
    if known is None or texts[: len(known[0])] != known[0]:
        first = readable(LogEntry, texts[0])
        if first is None or not (first.checkpoint and first.room):
            raise GarbledError
        known = texts[:1], TableState(1, first)
    applied, state = known
    for text in texts[len(applied) :]:
        state.apply(state.head + 1, readable(LogEntry, text) or UNREADABLE)
    _latest = texts, state
    return state


def _finished_deal(entry: LogEntry, room: Room) -> DealRow | None:
    if entry.settlement is None or (seat := room.seat_of(OWNER)) is None:
        return None
    assert room.match is not None
    return DealRow(
        id=room.results[-1].id,
        match=room.match,
        number=len(room.results),
        finished=entry.at,
        seat=seat,
        record=entry.record_line,
        settlement=entry.settlement,
    )


class PhoneTables:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def create(self, first: LogEntry) -> str:
        assert first.room is not None
        self._write(table_id := new_id(), 1, first.to_json(), first.at, first.room)
        return table_id

    def unfinished(self, player: str, most: int) -> list[ListedTable]:
        return self._listed(lambda row: row.phase != "over", most)

    def ended(self, player: str, since: float) -> list[ListedTable]:
        return self._listed(lambda row: row.phase == "over" and (row.held or row.updated >= since), MOST_UNFINISHED)

    def _listed(self, wanted: Callable[[TableRow], bool], most: int) -> list[ListedTable]:
        listed = (row for row in self._rows.all_readable(TableRow, "table/") if wanted(row) and not row.dismissed)
        latest = {f"log/{row.id}/": row for row in sorted(listed, key=lambda row: (not row.held, -row.updated))[:most]}
        self._rows.need(*latest)
        return [
            ListedTable(row.id, room, row.updated)
            for prefix, row in latest.items()
            if (room := latest_room(list(self._rows.under(prefix).values()), partial(readable, LogEntry)))
        ]

    def set_dismissed(self, table_id: str, player: str, *, dismissed: bool) -> None:
        if (row := readable(TableRow, self._rows.get(f"table/{table_id}"))) is None:
            raise _no_such_table()
        self._rows.put(f"table/{table_id}", row.model_copy(update={"dismissed": dismissed}))

    def find_lobby(self, code: str) -> str | None:
        """A code cannot carry a key, so a table on a phone has none."""
        return None

    def log(self, table_id: str) -> dict[str, str]:
        return self._rows.under(f"log/{check_id(table_id)}/")

    def state(self, table_id: str) -> TableState:
        if not (log := self.log(table_id)):
            raise _no_such_table()
        return _add_up(list(log.values()))

    def stored(self, table_id: str) -> StoredTable:
        self._rows.need(f"log/{check_id(table_id)}/", f"chat/{table_id}/")
        return StoredTable(self.state(table_id), self._rows.all_readable(ChatLine, f"chat/{table_id}/"), scope=table_id)

    def digest(self, table_id: str) -> int:
        """It changes with the log and with the chat. It holds only for the life of one worker."""
        return hash((*self.log(table_id).values(), *self._rows.under(f"chat/{table_id}/")))

    def add_line(self, table_id: str, line: ChatLine) -> None:
        number = self.stored(table_id).chat_head + 1
        self._rows.put(f"chat/{table_id}/{number:09}", line.model_copy(update={"number": number}))
        kept = {f"chat/{table_id}/{each.number:09}" for each in kept_of(self.stored(table_id).chat)}
        self._rows.delete(*self._rows.under(f"chat/{table_id}/").keys() - kept)

    def append(self, table_id: str, entry: LogEntry) -> None:
        """It follows the log as this transaction has read it, so two tabs cannot fork a match."""
        log, room = self.log(table_id), entry.room or self.state(table_id).room
        if room.held and room.phase == "lobby" and entry.room:
            # A lobby is all in its room, and this one lasts for weeks, in which every job would read its whole log.
            entry = entry.model_copy(update={"checkpoint": True})
        if entry.outdates_log:
            self._rows.delete(*log)
        text = entry.to_json()
        if entry.settlement or (entry.checkpoint and room.phase == "over"):
            text = self.in_history(room, text, deal := _finished_deal(entry, room))
            if deal and room.held:
                note_guests(self._rows, table_id, room, self._rows.intact(DealRow, f"deal/{deal.id}"))
        self._write(table_id, int(max(log).rpartition("/")[2]) + 1, text, entry.at, room)

    def in_history(self, room: Room, entry: str, new_deal: DealRow | None = None) -> str:
        """Keep the room's match, and make the entry name it: if an import took it elsewhere, it gets a new id."""
        kept_as = PhoneHistory(self._rows).follow(room, new_deal)
        return entry.replace(room.match, kept_as) if room.match and kept_as else entry

    def _write(self, table_id: str, sequence: int, entry: str, at: float, room: Room) -> None:
        self._rows.changes[f"log/{table_id}/{sequence:09}"] = entry
        self._rows.put(
            f"table/{table_id}", TableRow(id=table_id, phase=room.phase, head=sequence, updated=at, held=room.held)
        )
