"""Who pays for a win, named by their part in it rather than by seat."""

from collections.abc import Iterable, Sequence

from nanchang.game.house_rules import HouseRules
from nanchang.game.payments import Payment
from nanchang.game.text import Text
from nanchang.game.wins import ON_ANOTHERS_TILE, Occasion, Way

DEALER, YOU, GIVER, THIRD = range(4)
"""The seats in an example."""
SELF_DRAW = Occasion("self_draw", YOU, DEALER)

_OTHERS = {
    (1, False): Text("对方", "the other player"),
    (1, True): Text("另一家", "the third player"),
    (2, False): Text("两家各", "each of the two"),
    (2, True): Text("另两家各", "each of the others"),
    (3, False): Text("三家各", "each of the three"),
}
"""By how many they are, and whether anybody was named before them."""


def occasion_of(way: Way) -> Occasion:
    """You win this way, from a player who is not the dealer if from anybody."""
    return Occasion(way, YOU, DEALER, GIVER if way in ON_ANOTHERS_TILE else None)


def paid(payments: Iterable[Payment], payer: int, payee: int = YOU) -> int:
    return sum(each.amount for each in payments if (each.payer, each.payee) == (payer, payee))


def payers(occasion: Occasion, rules: HouseRules) -> dict[Text, int]:
    """Each part that pays a sum of its own, and a seat that has that part."""
    way, winner, dealer, giver = occasion
    named: dict[int, Text] = {}
    if way in ("discard", "robbed_kong") and giver is not None:
        named[giver] = Text("点炮的", "the discarder") if way == "discard" else Text("被抢的", "the kong's owner")
    if dealer != winner and way not in ("earthly", "first_draw"):
        named[dealer] = Text("庄家", "the dealer")
    others = [seat for seat in rules.seats_after(winner) if seat not in named]
    parts = {part: seat for seat, part in named.items()}
    if others:
        parts[_OTHERS[len(others), bool(named)]] = others[0]
    return parts


def who_pays(occasion: Occasion, payments: Sequence[Payment], rules: HouseRules) -> Text:
    amounts = {part: paid(payments, seat, occasion.winner) for part, seat in payers(occasion, rules).items()}
    paying = {part: amount for part, amount in amounts.items() if amount}
    zh, en = (
        "，".join(f"{part.zh}付 {n}" for part, n in paying.items()),
        ", ".join(f"{part.en} pays {n}" for part, n in paying.items()),
    )
    return Text(zh, en) if paying == amounts else Text(f"{zh}，别人不付", f"{en}, and nobody else pays")
