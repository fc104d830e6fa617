"""What one seat, or a watcher, may know. Views are built up from those facts, never cut down from the deal."""

from dataclasses import dataclass, field

from nanchang.game.actions import Action, Meld
from nanchang.game.bars import Bar
from nanchang.game.claims import Offer
from nanchang.game.deal import Deal
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.payments import Payment
from nanchang.game.tiles import COPIES, KINDS, Tile, count_tiles, list_tiles
from nanchang.game.wins import Boost, Win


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
        """What would raise that seat's win, once it has also thrown `discard`."""
        if not self.rules.thrown_jing:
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
    """What kept this seat from winning on the latest tile offered, or on the one it has just drawn."""
    passed_worth: int

    def unseen(self) -> list[int]:
        """How many of each kind this seat cannot see."""
        unseen = [COPIES] * KINDS
        seen = [*self.tiles, self.jing]
        if self.lower is not None:
            seen.append(self.lower)
        if self.offer and self.offer.by == "robbed_kong":
            seen.append(self.offer.tile)
        for melds, discards in zip(self.melds, self.discards, strict=True):
            seen += discards
            for meld in melds:
                seen += meld.tiles
        for tile in seen:
            unseen[tile] -= 1
        return unseen


def public_view(deal: Deal) -> PublicView:
    lower_rule = deal.rules.lower_jing
    lower_turned = lower_rule == "opening" or (deal.finished and lower_rule != "off")
    return PublicView(
        rules=deal.rules,
        dealer=deal.setup.dealer,
        jing=deal.jing,
        lower=deal.setup.lower if lower_turned else None,
        wall=deal.live_tiles,
        turn=deal.turn,
        offer=deal.offer,
        melds=tuple([tuple(hand.melds) for hand in deal.hands]),
        discards=tuple([tuple(hand.discards) for hand in deal.hands]),
        plays=tuple(deal.plays),
        payments=tuple(deal.payments),
        level=deal.setup.level,
    )


def seat_view(deal: Deal, seat: int) -> SeatView:
    hand, legal = deal.hands[seat], deal.legal(seat)
    chance = deal.chances.get(seat) if legal else None
    return SeatView(
        **vars(public_view(deal)),
        seat=seat,
        tiles=list_tiles(hand.counts),
        drawn=deal.drawn if deal.turn == seat else None,
        legal=legal,
        win=chance.win if chance else None,
        barred=deal.bars.get(seat),
        passed_worth=hand.passed_worth,
    )
