"""From one deal to the next."""

from nanchang.game.house_rules import HouseRules

DEFAULT_DEALS = 8


def next_dealer(dealer: int, winner: int | None, rules: HouseRules) -> int:
    if winner is None or winner == dealer:
        return dealer
    return winner if rules.next_dealer == "winner" else (dealer + 1) % 4
