"""Worked examples: a small situation, and what the engine says it pays."""

from nanchang.app.guide.payers import DEALER, GIVER, SELF_DRAW, YOU, paid, who_pays
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.game.errors import Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, Tally, jing_counts, jing_payments
from nanchang.game.payments import Payment, dealer_penalty, kong_factor, net_points
from nanchang.game.scoring import Occasion, Pattern, allows_true_german, win_payments
from nanchang.game.tiles import count_tiles

_NO_JING = Holding(0, 0)


def count_jing(yours: Holding, rules: HouseRules, *, alone: bool = False, feeder: int | None = None) -> list[Payment]:
    """Unless you are `alone`, one other player has a jing too, so there is no 霸王精."""
    holdings = [_NO_JING, yours, _NO_JING, _NO_JING if alone else Holding(0, 1)]
    return jing_payments(Tally("upper_jing", None, holdings), rules, [None, feeder, None, None])


def _win(situation: Text, pattern: Pattern, rules: HouseRules, occasion: Occasion = SELF_DRAW) -> Text:
    zh, en = who_pays(occasion, win_payments(pattern, occasion, rules))
    return Text(f"{situation.zh}：{zh}。", f"{situation.en}: {en}.")


def _each_pays(zh: str, en: str, each: int) -> Text:
    if not each:
        return Text(f"{zh}：不算分。", f"{en}: nothing is paid.")
    return Text(f"{zh}：每家付你 {each}。", f"{en}: each pays you {each}.")


def _dealer_pays(zh: str, en: str, payments: list[Payment]) -> Text:
    if not payments:
        return Text(f"{zh}：庄家不用付。", f"{en}: the dealer pays nothing.")
    lost = -net_points(payments)[DEALER]
    return Text(f"{zh}：庄家共付 {lost}。", f"{en}: the dealer pays {lost} in all.")


def lower_jing(rules: HouseRules) -> Text:
    lower, owned = parse_tile("3m"), count_tiles(parse_tiles("34m3p"))
    counts = [count for count in jing_counts(rules, lower) if count.reason == "lower_jing"]
    kinds = [lower if count.kind is None else count.kind for count in counts]
    each = sum(paid(count_jing(Holding.of(owned, kind), rules), DEALER) for kind in kinds)
    return _each_pays(
        "下面那张是三万，你有三万、四万、三筒（不是霸王精）",
        "The lower tile is 3 characters. You hold 3 and 4 characters and 3 dots, and are no overlord",
        each,
    )


def look_back(rules: HouseRules) -> Text:
    each = paid(count_jing(Holding(1, 1), rules), DEALER) if rules.look_back else 0
    return _each_pays(
        "起手有上一局的正精、副精各一张（不是霸王精）",
        "You are dealt one of each of last deal's jing, and are no overlord",
        each,
    )


def discarded_jing_counts(rules: HouseRules) -> Text:
    each = paid(count_jing(Holding(1, int(rules.discarded_jing_counts)), rules), DEALER)
    return _each_pays(
        "手里一张正精，打掉了一张副精（不是霸王精）",
        "You hold a main jing, discarded a second jing, and are no overlord",
        each,
    )


def overlord(rules: HouseRules) -> Text:
    each = paid(count_jing(Holding(1, 1), rules, alone=True), DEALER)
    return _each_pays("只有你有精，正精、副精各一张", "Only you have jing, one main and one second", each)


def feeder_pays(rules: HouseRules) -> Text:
    payments = count_jing(Holding(3, 0), rules, feeder=GIVER)
    feeder, other = paid(payments, GIVER), paid(payments, DEALER)
    return Text(
        f"你碰了正精冲关（不是霸王精）：打给你的人付 {feeder}，另两家各付 {other}。",
        f"You pung the main jing, and are no overlord: the feeder pays {feeder}, each other player {other}.",
    )


def all_pungs(rules: HouseRules) -> Text:
    return _win(Text("闲家自摸大七对", "You self-draw all pungs"), Pattern("all_pungs"), rules)


def jing_wait_bonus(rules: HouseRules) -> Text:
    return _win(Text("闲家精吊自摸", "You self-draw on a jing wait"), Pattern("plain", ("jing_wait",)), rules)


def german_pairs_double(rules: HouseRules) -> Text:
    situation = Text("闲家自摸德国小七对", "You self-draw German seven pairs")
    return _win(situation, Pattern("seven_pairs", ("german",)), rules)


def true_german(rules: HouseRules) -> Text:
    allowed = allows_true_german(rules, winner_owns_jing=True, others_own_jing=False)
    situation = Text("闲家自摸德国，只有自己有精", "You self-draw a German hand, and only you own a jing")
    return _win(situation, Pattern("plain", ("true_german" if allowed else "german",)), rules)


def robbed_kong(rules: HouseRules) -> Text:
    situation = Text("闲家抢闲家的杠，平胡", "You rob a non-dealer's kong with a plain hand")
    return _win(situation, Pattern("plain"), rules, Occasion("robbed_kong", YOU, DEALER, GIVER))


def exposed_kong(rules: HouseRules) -> Text:
    each = kong_factor(of_jing=False, from_hand=False, rules=rules).value
    return Text(
        f"杠别人打的牌：每家付你 {each}，共 {3 * each}。",
        f"You kong a discard: each pays you {each}, {3 * each} in all.",
    )


def follow_penalty(rules: HouseRules) -> Text:
    payments = dealer_penalty("follow", DEALER, rules)
    return _dealer_pays("庄家打北风，三家都跟着打北风", "The dealer discards north and all three follow", payments)


def draw_penalty(rules: HouseRules) -> Text:
    return _dealer_pays("牌摸完了没人胡", "The wall runs out", dealer_penalty("draw", DEALER, rules))
