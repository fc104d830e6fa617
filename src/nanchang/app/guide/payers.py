"""Who pays for a win, named by their part in it rather than by seat."""

from collections.abc import Iterable, Sequence

from nanchang.game.errors import Text
from nanchang.game.payments import Payment
from nanchang.game.scoring import Occasion
from nanchang.game.tiles import seats_after

DEALER, YOU, GIVER = range(3)
"""The seats in an example."""
SELF_DRAW = Occasion("self_draw", YOU, DEALER)

_OTHERS = {
    1: Text("另一家", "the third player"),
    2: Text("另两家各", "each of the others"),
    3: Text("三家各", "each of the three"),
}


def paid(payments: Iterable[Payment], payer: int, payee: int = YOU) -> int:
    return sum(each.amount for each in payments if (each.payer, each.payee) == (payer, payee))


def payers(occasion: Occasion) -> dict[Text, int]:
    """Each part that pays a sum of its own, and a seat that has that part."""
    way, winner, dealer, giver = occasion
    named: dict[int, Text] = {}
    if way in ("discard", "robbed_kong") and giver is not None:
        named[giver] = Text("点炮的", "the discarder") if way == "discard" else Text("被抢的", "the kong's owner")
    if dealer != winner and way not in ("earthly", "first_draw"):
        named[dealer] = Text("庄家", "the dealer")
    others = [seat for seat in seats_after(winner) if seat not in named]
    return {part: seat for seat, part in named.items()} | {_OTHERS[len(others)]: others[0]}


def who_pays(occasion: Occasion, payments: Sequence[Payment]) -> Text:
    amounts = {part: paid(payments, seat, occasion.winner) for part, seat in payers(occasion).items()}
    return Text(
        "，".join(f"{part.zh}付 {amount}" for part, amount in amounts.items() if amount),
        ", ".join(f"{part.en} pays {amount}" for part, amount in amounts.items() if amount),
    )
