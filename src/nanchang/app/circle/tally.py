"""A match in a circle's standings, and what a deal at a table adds to it."""

from datetime import date
from typing import Literal, NamedTuple

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.card.messages import CardHand
from nanchang.app.card.results import match_hands
from nanchang.app.circle.roster import Circle
from nanchang.app.history.figures import DealSums, Showing
from nanchang.app.table.room import Room
from nanchang.app.views.settlement import Player, Settlement

FEWEST_PEOPLE = 2
"""Points won from bots alone would be anybody's for the taking."""

MatchKind = Literal["table", "pad"]


class Entrant(Model):
    """One person's or one bot's own part in a match."""

    shown: Player
    member: int | None = None
    seat: int | None = None
    """At a table, where he sat last."""
    deals: int = 0
    showing: Showing = Field(default_factory=Showing)
    best: CardHand | None = None


class Strike(Model):
    by: int
    at: float
    reason: str


class DealFigures(NamedTuple):
    """All that the standings need of a pad's deal, by seat. It is stored as a list, in this order."""

    people: list[int]
    points: list[int]
    jing_points: list[int]
    adjustment: bool
    winner: int | None
    giver: int | None
    gain: int

    @property
    def result(self) -> DealSums:
        return DealSums(self.points, self.jing_points, self.winner, self.giver, self.gain)


class TalliedMatch(Model):
    id: str
    """Of the match, or of the pad."""
    kind: MatchKind
    at: float
    """The whole of it counts on this day."""
    deals: int = 0
    entrants: list[Entrant] = Field(default_factory=list)
    """A pad's are its people, in its own order."""
    keeper: int | None = None
    strike: Strike | None = None
    title: str = ""
    played: date | None = None
    """The day that a pad's keeper gave."""
    version: int = 0
    """Of the pad, when `figures` were last brought up to date."""
    figures: dict[str, DealFigures] = Field(default_factory=dict)
    """By the ids of a pad's deals, in their order."""

    def is_first(self, entrant: Entrant) -> bool:
        return 0 < entrant.showing.points == max(each.showing.points for each in self.entrants)


def counts(settlement: Settlement) -> bool:
    return sum(not each.bot for each in settlement.players) >= FEWEST_PEOPLE


def add_deal(match: TalliedMatch, circle: Circle, room: Room, settlement: Settlement) -> None:
    """Points go to whoever sat there in this deal, so nobody is given those of a seat that he took over."""
    match.deals += 1
    numbers = circle.numbers()
    for index, seat in enumerate(room.seats):
        member = numbers.get(seat.player)
        same = (each for each in match.entrants if each.member == member and (member or each.seat == index))
        if (entrant := next(same, None)) is None:
            match.entrants.append(entrant := Entrant(shown=seat.shown, member=member))
        entrant.seat, entrant.deals = index, entrant.deals + 1
        entrant.showing.add(DealSums.of(settlement).at(index))
        for hand in match_hands([settlement]):
            if hand.place == index and (entrant.best is None or hand.gain >= entrant.best.gain):
                entrant.best = hand
