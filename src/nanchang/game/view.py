"""What one seat, or a watcher, may know. Views are built up from those facts, never cut down from the deal."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from nanchang.game.actions import Action, Meld
from nanchang.game.bars import Bar, minds_thrown_jing
from nanchang.game.claims import Offer
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.payments import Payment
from nanchang.game.tiles import COPIES, KINDS, Tile, count_tiles
from nanchang.game.wall import out_of_play
from nanchang.game.wins import Boost, Win

_MELDS, _DISCARDS = attrgetter("melds"), attrgetter("discards")


@dataclass(frozen=True)
class PublicView:
    """What lies open on the table."""

    rules: HouseRules
    dealer: int
    jing: Tile
    lower: Tile | None
    """The lower 正精, once it is turned."""
    wall: int
    """Live tiles left."""
    turn: int
    """Who is to discard, or whose tile is on offer. It never tells who is weighing a claim."""
    offer: Offer | None
    melds: tuple[tuple[Meld, ...], ...]
    discards: tuple[tuple[Tile, ...], ...]
    """Unclaimed tiles only; a discard on offer is still the last of its row."""
    plays: tuple[tuple[int, Action], ...]
    payments: tuple[Payment, ...]
    level: int = field(default=1, kw_only=True)
    """The level of 爬楼."""

    def boost(self, seat: int, discard: Tile | None = None) -> Boost:
        """What would bear on that seat's win, once it has also thrown `discard`."""
        if not minds_thrown_jing(self.rules):
            return Boost(self.level)
        thrown = [action.tiles[0] for player, action in self.plays if player == seat and action.verb == "discard"]
        return Boost(self.level, Holding.of(count_tiles(thrown if discard is None else [*thrown, discard]), self.jing))


@dataclass(frozen=True)
class SeatView(PublicView):
    """All that a player knows: the open table, and his own hand."""

    seat: int
    tiles: tuple[Tile, ...]
    """The concealed hand, `drawn` included."""
    drawn: Tile | None
    legal: tuple[Action, ...]
    win: Win | None
    """The win on offer. It never counts on 德中德, which depends on hidden tiles."""
    barred: Bar | None
    """What kept this seat from claiming the latest tile offered, or from winning on the one it has just drawn."""
    passed_worth: int

    def unseen(self) -> list[int]:
        """How many of each kind this seat cannot see. A turned tile that may yet be drawn is among them."""
        unseen = [COPIES] * KINDS
        seen = out_of_play([self.jing] if self.lower is None else [self.jing, self.lower], self.rules)
        seen += self.tiles
        if self.offer and self.offer.by == "robbed_kong":
            seen.append(self.offer.tile)
        for melds, discards in zip(self.melds, self.discards, strict=True):
            seen += discards
            for meld in melds:
                seen += meld.tiles
        for tile in seen:
            unseen[tile] -= 1
        return unseen


class _Draft:
    """A view's fields are set on this, and then it takes the view's class.

    A frozen dataclass's own `__init__` would take longer than the move that the view is built for.
    """


def _open_table(deal: Deal) -> Any:
    view: Any = _Draft()
    setup, hands = deal.setup, deal.hands
    view.rules = deal.rules
    view.dealer = setup.dealer
    view.jing = deal.jing
    view.lower = deal.open_lower
    view.wall = deal.live_tiles
    view.turn = deal.turn
    view.offer = deal.offer
    if len(hands) == 4:
        # Spelt out for the usual table: the loops would take a third of the time that a view does.
        a, b, c, d = hands
        view.melds = a.melds, b.melds, c.melds, d.melds
        view.discards = a.discards, b.discards, c.discards, d.discards
    else:
        view.melds = tuple(map(_MELDS, hands))
        view.discards = tuple(map(_DISCARDS, hands))
    view.plays = tuple(deal.plays)
    view.payments = tuple(deal.payments)
    view.level = setup.level
    return view


def public_view(deal: Deal) -> PublicView:
    view = _open_table(deal)
    view.__class__ = PublicView
    return view  # type: ignore[no-any-return]


def seat_view(deal: Deal, seat: int) -> SeatView:
    view, hand = _open_table(deal), deal.hands[seat]
    view.seat = seat
    view.tiles = tuple(hand.tiles)
    view.drawn = deal.drawn if deal.turn == seat else None
    view.legal = legal = deal.waiting.get(seat, ())
    view.win = deal.chances[seat].win if seat in deal.chances and legal else None
    view.barred = deal.bars.get(seat)
    view.passed_worth = hand.passed_worth
    view.__class__ = SeatView
    return view  # type: ignore[no-any-return]
