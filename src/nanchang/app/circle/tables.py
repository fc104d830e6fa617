"""A circle's tables: how its page lists one, and the seats of those who are no longer in it."""

import re
from collections.abc import Iterable

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.circle.roster import Circle
from nanchang.app.table import knocks, seating
from nanchang.app.table.commands import Leave
from nanchang.app.table.decide import decide
from nanchang.app.table.room import Knock, Phase, Room
from nanchang.app.table.state import LogEntry, TableState
from nanchang.bots.roster import BotName

MOST_OPEN = 80
LISTED_SECONDS = 12 * 3600
LISTED_AFTER_END_SECONDS = 900


class Sitter(Model):
    player: str | None
    bot: BotName | None


class TableCard(Model):
    """It is stored beside the table's log, so that no log is read for the page."""

    id: str
    phase: Phase
    seats: list[Sitter]
    played: int
    deals: int
    knock: Knock | None = None
    spared: list[str] = Field(default_factory=list)
    """Those with no seat whom the knock is not for: they have asked for one, or were sent from theirs."""

    @classmethod
    def of(cls, table_id: str, room: Room, now: float) -> "TableCard":
        seats = [Sitter(player=seat.player, bot=seat.bot) for seat in room.seats]
        card = cls(id=table_id, phase=room.phase, seats=seats, played=len(room.results), deals=room.settings.deals)
        if knock := knocks.standing(room, now):
            card.knock, card.spared = knock, [*room.removed, *(request.player for request in room.requests)]
        return card

    @property
    def loner(self) -> tuple[str, bool] | None:
        """Its only person, if it has just one, and whether he is in the lobby."""
        people = [seat.player for seat in self.seats if seat.player]
        return (people[0], self.phase == "lobby") if len(people) == 1 else None

    @property
    def listed_for(self) -> float:
        """Seconds from its latest change."""
        if not any(seat.player for seat in self.seats):
            return 0
        return LISTED_AFTER_END_SECONDS if self.phase == "over" else LISTED_SECONDS


def of_members(circle: Circle, cards: Iterable[TableCard]) -> list[TableCard]:
    """A sleeping table may still seat only people who have gone."""
    numbers, members = circle.numbers(), {each.number for each in circle.having("member")}
    return [card for card in cards if any(numbers.get(seat.player) in members for seat in card.seats)]


def superseded(card: TableCard, listed: Iterable[TableCard]) -> list[str]:
    """Where somebody sits alone, only his latest lobby and his latest match are listed, so he cannot fill the page."""
    return [each.id for each in listed if each.id != card.id and card.loner and each.loner == card.loner]


def outsiders(circle: Circle, players: Iterable[str]) -> list[str]:
    members = {each.player for each in circle.having("member")}
    return [player for player in players if player not in members]


def reseat(state: TableState, circle: Circle, now: float) -> LogEntry | None:
    """Whoever has a new phone keeps his seat, and whoever is no longer a member leaves his."""
    room = state.room
    if room.phase == "playing" and state.deal and state.deal.finished:
        return None
    if room.restorations < circle.restorations:
        return _follow_phones(state, circle, now)
    leaver = next(iter(outsiders(circle, room.players)), None)
    return decide(state, leaver, Leave(type="leave"), now) if leaver else None


def _follow_phones(state: TableState, circle: Circle, now: float) -> LogEntry | None:
    """Each restoration is followed once, since a lost phone may later be let in as somebody else."""
    room, players = state.room.draft(), {each.number: each.player for each in circle.people}
    unfollowed = [each for each in circle.lost_phones if each.restoration > room.restorations]
    moves = {each.player: players[each.member] for each in reversed(unfollowed) if each.member in players}
    after = [moves.get(player, player) for player in room.players]
    for old, new in zip(room.players, after, strict=True):
        if new != old and after.count(new) > 1:
            return decide(state, old, Leave(type="leave"), now)
    for seat in room.seats:
        if seat.player and (new := moves.get(seat.player, seat.player)) != seat.player:
            seat.autopilot, seat.shown_away, seat.timeouts = False, False, 0
            if new not in moves:
                seating.forget_wishes(room, new)
    room.restorations = circle.restorations
    # With the seat go the host's role, the evening's points, and whatever else the room holds under a player's hash.
    moved = re.sub(r"[0-9a-f]{64}", lambda found: moves.get(found[0], found[0]), room.model_dump_json())
    return LogEntry(at=now, room=Room.model_validate_json(moved))
