"""The rulebook's tables of sums."""

from collections.abc import Callable
from itertools import product, starmap

from nanchang.app.guide.messages import Chart
from nanchang.app.guide.payers import DEALER, GIVER, SELF_DRAW, YOU, paid, payers
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import BREAKTHROUGH, Holding, Tally
from nanchang.game.jing_payments import jing_payments
from nanchang.game.shares import win_payments
from nanchang.game.terms import TERMS
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES
from nanchang.game.wall import most_owned
from nanchang.game.wins import Occasion, Pattern

_HANDS = {
    Text("平胡", "Plain"): Pattern("plain"),
    Text("小七对 十三烂", "7 pairs, scattered"): Pattern("seven_pairs"),
    TERMS["all_pungs"]: Pattern("all_pungs"),
    TERMS["german"]: Pattern("plain", ("german",)),
    Text("德国 七星", "German 7 stars"): Pattern("seven_stars", ("german",)),
}
_OCCASIONS = {
    Text("庄家自摸", "The dealer self-draws"): Occasion("self_draw", DEALER, DEALER),
    Text("闲家自摸", "A non-dealer self-draws"): SELF_DRAW,
    Text("闲家点炮给庄家", "The dealer wins on a discard"): Occasion("discard", DEALER, DEALER, YOU),
    Text("闲家点炮给闲家", "One non-dealer wins from another"): Occasion("discard", YOU, DEALER, GIVER),
    Text("庄家点炮", "A non-dealer wins from the dealer"): Occasion("discard", YOU, DEALER, DEALER),
}


def _common_wins(rules: HouseRules) -> Chart:
    rows: list[tuple[Text, list[int]]] = []
    for heading, occasion in _OCCASIONS.items():
        if (occasion.giver or 0) not in rules.seats:
            continue
        rows.append((heading, []))
        wins = [win_payments(pattern, occasion, rules) for pattern in _HANDS.values()]
        for part, seat in payers(occasion, rules).items():
            rows.append((Text(f"{part.zh}付", part.en), [paid(payments, seat, occasion.winner) for payments in wins]))
    return Chart(head=[Text("常见的牌", "Who pays"), *_HANDS], rows=rows)


def _collects(yours: Holding, rules: HouseRules) -> int:
    """The dealer has a jing too, so there is no 霸王精."""
    holdings = [{DEALER: Holding(0, 1), YOU: yours}.get(seat, Holding(0, 0)) for seat in rules.seats]
    return paid(jing_payments(Tally("upper_jing", None, holdings), rules), DEALER)


def _breakthroughs(rules: HouseRules) -> Chart:
    every = starmap(Holding, product(range(most_owned(rules, turned=1) + 1), range(COPIES + 1)))
    holdings = {each.points: each for each in every}
    points = sorted(each for each in holdings if each >= BREAKTHROUGH)
    return Chart(
        head=[Text("精分", "Points"), *(Text(str(each), str(each)) for each in points)],
        rows=[(Text("每家付", "Each pays"), [_collects(holdings[each], rules) for each in points])],
    )


CHARTS: dict[str, Callable[[HouseRules], Chart]] = {"common_wins": _common_wins, "breakthroughs": _breakthroughs}
