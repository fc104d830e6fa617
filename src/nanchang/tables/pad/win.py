"""The entered win: whether it can have happened, what it is called, and what it pays."""

from collections.abc import Sequence
from typing import NamedTuple

from nanchang.game.appraisal import appraise, waiting_position
from nanchang.game.errors import InputError, Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding
from nanchang.game.payments import Payment
from nanchang.game.scoring import (
    ON_ANOTHERS_TILE,
    ORDINARY_WAY,
    Extra,
    Occasion,
    Pattern,
    Win,
    allows_true_german,
    win_payments,
)
from nanchang.game.terms import BARS, TERMS
from nanchang.game.tiles import BY_NAME, count_tiles, seats_after
from nanchang.tables.pad.counts import upper_holdings
from nanchang.tables.pad.entry import DealEntry, IncompleteError, TappedHand


class Verdict(NamedTuple):
    occasion: Occasion
    patterns: list[str]
    """The shape's id, then those of its extras. Empty for an opening win, which pays a flat sum."""
    payments: Sequence[Payment]
    remark: Text | None = None
    """Why the pattern is not the one that was picked."""


def judge(entry: DealEntry, rules: HouseRules, names: Sequence[str]) -> Verdict:
    occasion = _occasion(entry)
    _check_seats(occasion, names)
    _check_kongs(entry, occasion, names)
    if entry.hand:
        return _judge_tapped(entry, entry.hand, occasion, rules, names[occasion.winner])
    if occasion.way in ORDINARY_WAY:
        waited = "jing_wait" in entry.extras or occasion.way == "first_draw"
        if waited:
            _check_spare_jing(entry, occasion.winner, names)
        return Verdict(occasion, [], win_payments(Pattern("plain"), occasion, rules, opening_jing_wait=waited))
    extras, remark = _german(entry, occasion.winner, rules, names)
    if "jing_wait" in entry.extras:
        extras.append("jing_wait")
    pattern = Pattern(entry.shape, tuple(extras))
    _check_pattern(entry, pattern, occasion, rules, names)
    return Verdict(occasion, [pattern.shape, *extras], win_payments(pattern, occasion, rules), remark)


def _occasion(entry: DealEntry) -> Occasion:
    if entry.winner is None:
        raise IncompleteError("请先点谁胡了，或者臭庄", "tap who won, or that nobody did")
    if entry.way is None:
        raise IncompleteError("是自摸，还是谁点的炮？", "was it a self-draw, or whose discard?")
    if entry.way not in ON_ANOTHERS_TILE:
        return Occasion(entry.way, entry.winner, entry.dealer)
    giver = entry.dealer if entry.way == "earthly" and entry.giver is None else entry.giver
    if giver is None:
        raise IncompleteError("胡的是谁的牌？", "whose tile was it?")
    return Occasion(entry.way, entry.winner, entry.dealer, giver)


def _check_seats(occasion: Occasion, names: Sequence[str]) -> None:
    way, winner, dealer, giver = occasion
    if way == "heavenly" and winner != dealer:
        raise InputError(
            f"只有庄家能天胡，这局是{names[dealer]}坐庄", f"only the dealer, {names[dealer]}, can have a heavenly win"
        )
    if way in ("earthly", "first_draw") and winner == dealer:
        raise InputError(f"庄家不能{TERMS[way].zh}", f"the dealer cannot have the {TERMS[way].en.lower()}")
    if way == "earthly" and giver != dealer:
        raise InputError("地胡胡的是庄家打的第一张牌", "an earthly win is on the dealer's first discard")
    if giver == winner:
        raise InputError("不能胡自己打的牌", "nobody wins on their own discard")


def _check_kongs(entry: DealEntry, occasion: Occasion, names: Sequence[str]) -> None:
    way, winner, _, giver = occasion
    name = TERMS[way]
    if way in ORDINARY_WAY:
        if entry.follow:
            raise InputError(f"{name.zh}时还来不及抄庄", f"the {name.en.lower()} comes before the dealer is followed")
        if entry.kongs_of(winner) or (way != "first_draw" and any(map(entry.kongs_of, seats_after(winner)))):
            raise InputError(f"{name.zh}时还来不及杠", f"the {name.en.lower()} comes before any such kong")
    if way == "kong_draw" and not entry.kongs_of(winner):
        raise IncompleteError(
            f"杠开要先有杠，请记上{names[winner]}的杠", f"enter the kong that {names[winner]} drew for"
        )
    if way == "robbed_kong" and giver is not None and entry.kongs_of(giver) == 4:
        raise InputError("被抢的杠不算杠，不用记", "a robbed kong stays a pung, so leave it out")


def _check_spare_jing(entry: DealEntry, winner: int, names: Sequence[str]) -> None:
    if not upper_holdings(entry)[winner].points:
        raise IncompleteError(
            f"精吊手里要有精，请记上{names[winner]}的上精", f"a jing wait needs a jing: enter those of {names[winner]}"
        )


def _bars_true_german(entry: DealEntry, winner: int, rules: HouseRules) -> int | None:
    """A seat whose jing keeps a 德国 hand from being 德中德."""
    holdings = upper_holdings(entry)
    other = next((seat for seat in seats_after(winner) if holdings[seat].points), None)
    if allows_true_german(rules, winner_owns_jing=holdings[winner].points > 0, others_own_jing=other is not None):
        return None
    return winner if other is None else other


def _german(entry: DealEntry, winner: int, rules: HouseRules, names: Sequence[str]) -> tuple[list[Extra], Text | None]:
    """德国 and 德中德 follow from the counts of jing wherever they can, picked or not."""
    owner = _bars_true_german(entry, winner, rules)
    if "true_german" in entry.extras:
        if owner is not None:
            raise InputError(f"{names[owner]}有精，不能算德中德", f"it is no True German: {names[owner]} owns a jing")
        return ["true_german"], None
    picked = "german" in entry.extras
    if not picked and upper_holdings(entry)[winner].points:
        return [], None
    if owner is None and picked:
        return ["true_german"], Text("别家都没有上精，算德中德", "nobody else has an upper jing, so it is True German")
    if owner is None:
        return ["true_german"], Text("四家都没记上精，算德中德", "no upper jing is entered, so it is True German")
    if picked:
        return ["german"], None
    return ["german"], Text(f"{names[winner]}没有上精，算德国", f"with no upper jing, {names[winner]} is German")


def _check_pattern(
    entry: DealEntry, pattern: Pattern, occasion: Occasion, rules: HouseRules, names: Sequence[str]
) -> None:
    (shape, extras), way, name = pattern, occasion.way, TERMS[pattern.shape]
    if shape not in ("plain", "all_pungs") and entry.kongs_of(occasion.winner):
        raise InputError(f"杠过就不能胡{name.zh}", f"a hand with a kong cannot be {name.en}")
    if "jing_wait" in extras:
        if shape in ("scattered", "seven_stars"):
            raise InputError(f"{name.zh}没有精吊", f"{name.en} has no jing wait")
        if way == "discard" and not rules.jing_wait_on_discard:
            raise InputError(*BARS["jing_wait_on_discard"])
        if way in ON_ANOTHERS_TILE:
            raise InputError(
                "自己摸到的才算精吊，请去掉精吊", "a jing wait counts only when self-drawn, so leave it out"
            )
        _check_spare_jing(entry, occasion.winner, names)
    if way == "discard" and pattern == Pattern("plain") and not rules.wild_plain_on_discard:
        raise InputError(*BARS["wild_plain_on_discard"])
    if way == "robbed_kong" and shape in ("seven_pairs", "all_pungs") and extras:
        raise InputError(
            f"抢杠的那张是最后一张，{name.zh}要用精来配，不会是德国",
            f"a robbed tile is the last of its kind, so {name.en} needs a wild jing and cannot be German",
        )


def _judge_tapped(entry: DealEntry, hand: TappedHand, occasion: Occasion, rules: HouseRules, name: str) -> Verdict:
    if hand.jing is None or hand.tile is None:
        raise IncompleteError("牌还没点完", "some tiles are still to be tapped")
    position, tile = waiting_position(hand.tiles, hand.melds, hand.jing, rules), BY_NAME[hand.tile]
    barred = _bars_true_german(entry, occasion.winner, rules) is not None
    win = appraise(position, tile, occasion, others_own_jing=barred)
    if win is None:
        raise InputError("这手牌胡不了，请核对一下", "these tiles do not win that way; please check them")
    if not isinstance(win, Win):
        raise InputError(*BARS[win])
    held = Holding.of(count_tiles([*position.owned, tile]), position.jing)
    entered = upper_holdings(entry)[occasion.winner]
    may_have_discarded = rules.discarded_jing_counts and entered.main >= held.main and entered.second >= held.second
    if entered != held and not may_have_discarded:
        raise InputError(
            f"点的牌里有 {held.main} 张正精、{held.second} 张副精，和{name}记的上精对不上",
            f"the tiles hold {held.main} main and {held.second} second jing, unlike the counts entered for {name}",
        )
    kongs, listed = sum(len(meld) == 4 for meld in hand.melds), entry.kongs_of(occasion.winner)
    if kongs > listed:
        raise IncompleteError(f"牌里有杠，请记上{name}是哪种杠", f"the tiles hold a kong: enter its kind for {name}")
    if kongs < listed:
        raise InputError(
            f"点的牌里有 {kongs} 个杠，{name}却记了 {listed} 个",
            f"kongs: {kongs} in the tiles, but {listed} entered for {name}",
        )
    return Verdict(occasion, [] if occasion.way in ORDINARY_WAY else win.patterns, win.payments)
