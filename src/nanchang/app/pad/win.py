"""The entered win: whether it can have happened, what it is called, and what it pays."""

from collections.abc import Sequence
from typing import NamedTuple

from nanchang.app.pad.counts import upper_holdings
from nanchang.app.pad.entry import DealEntry, IncompleteError, TappedHand
from nanchang.formats.positions import waiting_position
from nanchang.game.described_win import judge_described
from nanchang.game.errors import InputError, Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.impossible import NO_KONG, kongs_fault, pattern_fault, seats_fault
from nanchang.game.jing import Holding, tile_points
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
from nanchang.game.terms import BARS
from nanchang.game.tiles import BY_NAME, SEATS, count_tiles, seats_after


class Verdict(NamedTuple):
    occasion: Occasion
    patterns: list[str]
    """The shape's id, then those of its extras. Empty for an opening win, which pays a flat sum."""
    payments: Sequence[Payment]
    remark: Text | None = None
    """Why the pattern is not the one that was picked."""


def judge(entry: DealEntry, rules: HouseRules, names: Sequence[str]) -> Verdict:
    occasion = _occasion(entry)
    fault = seats_fault(occasion) or kongs_fault(occasion, list(map(entry.kongs_of, SEATS)), followed=entry.follow)
    if fault is NO_KONG:
        name = names[occasion.winner]
        raise IncompleteError(f"杠开要先有杠，请记上{name}的杠", f"enter the kong that {name} drew for")
    if fault:
        raise InputError(*fault)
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
    on_discard, waited = occasion.way == "discard", "jing_wait" in pattern.extras
    if on_discard and waited and not rules.jing_wait_on_discard:
        raise InputError(*BARS["jing_wait_on_discard"])
    if fault := pattern_fault(pattern, occasion, entry.kongs_of(occasion.winner)):
        raise InputError(*fault)
    if waited:
        _check_spare_jing(entry, occasion.winner, names)
    if on_discard and pattern == Pattern("plain") and not rules.wild_plain_on_discard:
        raise InputError(*BARS["wild_plain_on_discard"])


def _judge_tapped(entry: DealEntry, hand: TappedHand, occasion: Occasion, rules: HouseRules, name: str) -> Verdict:
    if hand.jing is None or hand.tile is None:
        raise IncompleteError("牌还没点完", "some tiles are still to be tapped")
    position, tile = waiting_position(hand.tiles, hand.melds, hand.jing, rules), BY_NAME[hand.tile]
    barred = _bars_true_german(entry, occasion.winner, rules) is not None
    win = judge_described(position, tile, occasion, others_own_jing=barred)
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
    robbed_jing = occasion.way == "robbed_kong" and tile_points(tile, position.jing)
    if robbed_jing and occasion.giver is not None and upper_holdings(entry)[occasion.giver].second < 3:
        raise IncompleteError(
            "抢的是副精的杠，请记上对方碰的 3 张副精", "the robbed pung is 3 second jing: enter them for its owner"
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
