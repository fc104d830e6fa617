"""The result card of a match or a score pad, from its deals as they were stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from nanchang.app.base.names import likeness
from nanchang.app.card.honours import ranked
from nanchang.app.card.messages import CardHand, ResultCard
from nanchang.app.history.figures import DealSums, PastDeal, Showing
from nanchang.app.pad.sheet import Cover, PadDeal
from nanchang.app.views.settlement import Player, Settlement, hand_order, jing_pair
from nanchang.game.tiles import BY_NAME


def best_of(hands: Iterable[CardHand]) -> CardHand | None:
    """Of equals, the latest, as in a history."""
    return max(reversed(list(hands)), key=lambda hand: hand.gain, default=None)


def match_hands(settlements: Iterable[Settlement]) -> Iterator[CardHand]:
    for each in settlements:
        if win := each.win:
            concealed = [tile for group in win.groups for tile, _ in group]
            concealed.remove(win.tile)
            yield CardHand(
                place=win.seat,
                winner=each.players[win.seat],
                as_dealer=win.seat == each.dealer,
                way=win.way,
                patterns=win.patterns,
                gain=win.gain,
                tiles=[*chain(*each.hands[win.seat].melds), *concealed, win.tile],
                jing=each.jing,
            )


def _same(one: Player, other: Player) -> bool:
    """As at the table, where one name is one person."""
    return bool(one.bot) == bool(other.bot) and likeness(one.name) == likeness(other.name)


def card_of_match(deals: Sequence[PastDeal]) -> ResultCard:
    """A row is a seat, as in the standings, under the name of whoever played its last deal."""
    settlements = [deal.settlement for deal in deals]
    players = settlements[-1].players
    showings = {seat: Showing() for seat in range(len(players))}
    for each in settlements:
        for seat, showing in showings.items():
            if _same(each.players[seat], players[seat]):
                showing.add(DealSums.of(each).at(seat))
            else:
                showing.inherited += each.points[seat]
    best = best_of(match_hands(settlements))
    return ResultCard(at=deals[-1].finished, deals=len(deals), players=players, rows=ranked(showings), best=best)


def pad_hands(deals: Iterable[PadDeal], players: Sequence[Player]) -> Iterator[CardHand]:
    for deal in deals:
        if not (win := deal.reckoning.win):
            continue
        tiles, jing = [], []
        if (hand := deal.entry.hand) and hand.jing and hand.tile:
            concealed = hand_order((BY_NAME[tile] for tile in hand.tiles), BY_NAME[hand.jing])
            tiles, jing = [*chain(*hand.melds), *concealed, hand.tile], jing_pair(BY_NAME[hand.jing])
        yield CardHand(
            place=deal.people[win.seat],
            winner=players[deal.people[win.seat]],
            as_dealer=win.seat == deal.entry.dealer,
            way=win.way,
            patterns=win.patterns,
            gain=DealSums.of(deal.reckoning).gain,
            tiles=tiles,
            jing=jing,
        )


def pad_showings(deals: Iterable[PadDeal]) -> dict[int, Showing]:
    """By person, wherever he sat. Somebody who has only just sat down has none."""
    showings: dict[int, Showing] = defaultdict(Showing)
    for deal in deals:
        result = DealSums.of(deal.reckoning)
        for seat, person in enumerate(deal.people):
            showings[person].add(result.at(seat))
    return showings


def card_of_pad(cover: Cover, deals: Sequence[PadDeal]) -> ResultCard:
    players = [Player(name=name) for name in cover.names]
    rows, best = ranked(pad_showings(deals)), best_of(pad_hands(deals, players))
    return ResultCard(at=cover.started, played=cover.played, deals=cover.deals, players=players, rows=rows, best=best)
