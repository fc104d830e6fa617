"""What a match or a score pad adds to a circle's standings."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from nanchang.app.cards import best_of, match_hands, pad_hands, pad_showings
from nanchang.app.circle.roster import Circle
from nanchang.app.honours import Showing
from nanchang.app.json_model import Model
from nanchang.app.messages.cards import CardHand
from nanchang.app.pad.sheet import Pad, PadDeal
from nanchang.app.settlement import Player, Settlement
from nanchang.app.table.room import Room
from nanchang.game.errors import InputError

FEWEST_PEOPLE = 2
"""Points won from bots alone would be anybody's for the taking."""


class Entrant(Model):
    """One person's or one bot's own part in a match."""

    shown: Player
    member: int | None = None
    seat: int | None = None
    """At a table, where he sat last."""
    deals: int = 0
    showing: Showing = Field(default_factory=Showing)
    best: CardHand | None = None
    best_deal: str | None = None
    """The id of that hand's replay. A pad has none."""


class Strike(Model):
    by: int
    at: float
    reason: str


class Match(Model):
    id: str
    """Of the match, or of the pad."""
    kind: Literal["table", "pad"]
    at: float
    """The whole of it counts on this day."""
    deals: int = 0
    entrants: list[Entrant] = Field(default_factory=list)
    """A pad's are its people, in its own order."""
    keeper: int | None = None
    strike: Strike | None = None

    def is_first(self, entrant: Entrant) -> bool:
        return 0 < entrant.showing.points == max(each.showing.points for each in self.entrants)


def counts(room: Room) -> bool:
    return len(room.people) >= FEWEST_PEOPLE


def add_deal(match: Match, circle: Circle, room: Room, settlement: Settlement) -> None:
    """Points go to whoever sat there in this deal, so nobody is given those of a seat that he took over."""
    match.deals += 1
    numbers = circle.numbers()
    for index, seat in enumerate(room.seats):
        member = numbers.get(seat.player)
        same = (each for each in match.entrants if each.member == member and (member or each.seat == index))
        if (entrant := next(same, None)) is None:
            match.entrants.append(entrant := Entrant(shown=seat.shown, member=member))
        entrant.seat, entrant.deals = index, entrant.deals + 1
        entrant.showing.add(index, settlement.points, settlement.accounts, settlement.win)
        for hand in match_hands([settlement]):
            if hand.place == index and (entrant.best is None or hand.gain >= entrant.best.gain):
                entrant.best, entrant.best_deal = hand, room.results[-1].id


def count_pad(match: Match, circle: Circle, pad: Pad, deals: Sequence[PadDeal]) -> None:
    """Afresh, so that a correction counts. A new name that is a member's is matched to him."""
    players = [Player(name=name) for name in pad.cover.names]
    showings, hands = pad_showings(deals), list(pad_hands(deals, players))
    before, members = dict(enumerate(match.entrants)), _kept_members(match, players)
    for person, player in enumerate(players):
        is_new = person not in before or before[person].shown.name != player.name
        if is_new and (namesake := circle.named(player.name)) and namesake.number not in members:
            members[person] = namesake.number
    match.deals = pad.cover.deals
    match.entrants = [
        Entrant(
            shown=player,
            member=members[person],
            deals=sum(person in deal.people and not deal.entry.adjustment for deal in deals),
            showing=showings.get(person, Showing()),
            best=best_of(hand for hand in hands if hand.place == person),
        )
        for person, player in enumerate(players)
    ]


def _kept_members(match: Match, players: Sequence[Player]) -> list[int | None]:
    """Once a person has played, a new name is still his. Until then it may be somebody else's."""
    pairs = zip(match.entrants, players, strict=False)
    kept = [each.member if each.deals or each.shown == player else None for each, player in pairs]
    return kept + [None] * (len(players) - len(kept))


def match_names(match: Match, circle: Circle, members: Sequence[int | None]) -> None:
    if len(members) != len(match.entrants):
        raise InputError("记分本的人刚变过，请再对一次", "the pad's people have just changed; match them again")
    for entrant, number in zip(match.entrants, members, strict=True):
        if number is not None and not (person := circle.person(number)).was_admitted:
            raise InputError(f"{person.name} 还没有进圈", f"{person.name} has not joined yet")
        if number is not None and members.count(number) > 1:
            raise InputError(f"有两个名字都对到了 {person.name}", f"two names are matched to {person.name}")
        entrant.member = number
