"""What an action would leave of a seat's hand and bring it at once, as far as that seat can know."""

from collections.abc import Sequence

from nanchang.game.actions import Action, Meld
from nanchang.game.bars import Bar, open_ways, throw_bar
from nanchang.game.hand import Hand
from nanchang.game.jing import Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.payments import kong_kind, kong_payments, net_points
from nanchang.game.tiles import NEXT, Counts, Tile
from nanchang.game.view import SeatView
from nanchang.game.wins import Way


def seen_hand(view: SeatView, seat: int) -> Hand:
    """A copy to try actions on. Another seat's has no concealed tiles."""
    hand = Hand(view.tiles if seat == view.seat else ())
    hand.melds, hand.discards = view.melds[seat], view.discards[seat]
    return hand


def own_throw_bar(view: SeatView, discard: Tile | None = None) -> Bar | None:
    """What bars the seat's wins with a jing, once it has also thrown `discard`."""
    return throw_bar(view.boost(view.seat, discard).thrown, view.rules)


def owed_throw(view: SeatView, counts: Counts) -> Tile | None:
    """The cheapest jing among these tiles, if the seat cannot win with them until it has discarded one."""
    if not own_throw_bar(view):
        return None
    return next((tile for tile in (NEXT[view.jing], view.jing) if counts[tile]), None)


def tile_taken(view: SeatView, action: Action) -> Tile | None:
    """The tile on offer, if the action claims it."""
    match action.verb:
        case "chow" | "pung" | "kong" | "win":
            return view.offer.tile if view.offer else None
        case "discard" | "pass":
            return None


def tile_offered(view: SeatView, action: Action) -> Tile | None:
    """The tile that the action lets the others win on: a discard, or a kong that can be robbed."""
    if action.verb == "discard" or (adds_to_pung(view, action) and "robbed_kong" in open_ways(view.rules)):
        return action.tiles[0]
    return None


def _play(hand: Hand, view: SeatView, action: Action) -> None:
    if (taken := tile_taken(view, action)) is not None:
        hand.add(taken)
    match action.verb:
        case "discard":
            hand.discard(action.tiles[0])
        case "kong" if adds_to_pung(view, action):
            hand.remove(action.tiles[0])
            hand.extend_pung(action.tiles[0])
        case "chow" | "pung" | "kong":
            hand.lay(action, view.offer.seat if view.offer else None)
        case "win" | "pass":
            pass


def adds_to_pung(view: SeatView, action: Action) -> bool:
    return action.verb == "kong" and any(meld.tiles == action.tiles * 3 for meld in view.melds[view.seat])


def hand_after(view: SeatView, action: Action) -> tuple[bytearray, tuple[Meld, ...]]:
    """The concealed counts and the melds, before the discard or the replacement draw that follows a meld."""
    hand = seen_hand(view, view.seat)
    _play(hand, view, action)
    return hand.counts, hand.melds


def next_draw(view: SeatView, action: Action) -> Way:
    """How a win on the seat's next draw would count."""
    match action.verb:
        case "kong":
            return "kong_draw"
        case "discard" | "chow" | "pung" | "win":
            return "self_draw"
        case "pass":
            hand = seen_hand(view, view.seat)
            hand.has_drawn = any(seat == view.seat for seat, _ in view.plays)
            return hand.way_of_draw(view.jing)


def paid_for(view: SeatView, action: Action) -> int:
    """What the others pay for a win or a kong."""
    match action.verb:
        case "win":
            return view.win.gain if view.win else 0
        case "kong":
            from_hand = not view.offer and not adds_to_pung(view, action)
            kind = kong_kind(action.tiles[0], view.jing, from_hand=from_hand, rules=view.rules)
            return net_points(kong_payments(view.seat, kind, view.rules), view.rules)[view.seat]
        case "discard" | "chow" | "pung" | "pass":
            return 0


def changing_hands(view: SeatView, action: Action) -> Tile | None:
    """The tile that the seat comes to own by the action, or ceases to."""
    if action.verb == "discard" and not view.rules.discarded_jing_counts:
        return action.tiles[0]
    return tile_taken(view, action)


def jing_swing(view: SeatView, action: Action, supposed: Sequence[tuple[int, Tile]] = ()) -> int:
    """How the action moves the seat's jing payments, if the hidden hands hold only the `supposed` (seat, tile)s."""
    hands = [seen_hand(view, seat) for seat in view.rules.seats]
    for seat, tile in supposed:
        hands[seat].add(tile)

    def settled() -> int:
        tally = Tally("upper_jing", view.jing, [Holding.of(hand.owned(view.rules), view.jing) for hand in hands])
        return net_points(jing_payments(tally, view.rules, level=view.level), view.rules)[view.seat]

    before = settled()
    if view.offer and tile_taken(view, action) is not None:
        hands[view.offer.seat].give_up(view.offer)
    _play(hands[view.seat], view, action)
    return settled() - before
