"""A circle's tables: how its page lists one, and the seats of those who are no longer in it."""

from nanchang.app.circle.roster import Circle
from nanchang.app.json_model import Model
from nanchang.app.table import seating
from nanchang.app.table.commands import Leave
from nanchang.app.table.decide import decide
from nanchang.app.table.room import Phase, Room
from nanchang.app.table.state import LogEntry, TableState
from nanchang.bots.roster import Level

MOST_OPEN = 80
LISTED_SECONDS = 12 * 3600
LISTED_AFTER_END_SECONDS = 900


class Sitter(Model):
    player: str | None
    bot: Level | None


class TableCard(Model):
    """It is stored beside the table's log, so that no log is read for the page."""

    id: str
    phase: Phase
    seats: list[Sitter]
    played: int
    deals: int

    @classmethod
    def of(cls, table_id: str, room: Room) -> "TableCard":
        seats = [Sitter(player=seat.player, bot=seat.bot) for seat in room.seats]
        return cls(id=table_id, phase=room.phase, seats=seats, played=len(room.results), deals=room.settings.deals)

    @property
    def listed_for(self) -> float:
        """Seconds from its latest change."""
        if not any(seat.player for seat in self.seats):
            return 0
        return LISTED_AFTER_END_SECONDS if self.phase == "over" else LISTED_SECONDS


def reseat(state: TableState, circle: Circle, now: float) -> LogEntry | None:
    """Whoever has gone leaves his seat, and whoever has a new phone keeps his.

    Somebody unknown is let be: he may have joined through another process a moment ago.
    """
    room = state.room
    if room.phase == "playing" and state.deal and state.deal.finished:
        return None
    for index, seat in enumerate(room.seats):
        if seat.player is None or ((known := circle.find(seat.player)) and known.status == "member"):
            continue
        moved = next((each for each in circle.people if each.lost_player == seat.player), None)
        if moved and moved.status == "member" and moved.player not in room.players:
            seating.occupy(draft := room.draft(), index, moved.player, seat.name)
            return LogEntry(at=now, room=draft)
        if known or moved:
            return decide(state, seat.player, Leave(type="leave"), now)
    return None
