"""From an entry to its payments, in the same lines as a live table's."""

from collections.abc import Iterator, Sequence
from typing import get_args

from nanchang.app.json_model import Model
from nanchang.app.pad.counts import check_counts, seats_with_feeder, tallies, upper_holdings
from nanchang.app.pad.entry import NOBODY, DealEntry, IncompleteError, KongKind
from nanchang.app.pad.win import judge
from nanchang.app.settlement import Account, account
from nanchang.game.errors import InputError, Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import NO_FEEDERS, jing_payments
from nanchang.game.match import DealOutcome, MatchProgress
from nanchang.game.payments import dealer_penalty, kong_factor, pay
from nanchang.game.scoring import Way
from nanchang.game.tiles import COPIES, SEATS, seats_after


class PadWin(Model):
    seat: int
    way: Way
    giver: int | None
    patterns: list[str]


class Reckoning(Model):
    win: PadWin | None
    remark: Text | None
    accounts: list[Account]
    points: list[int]
    next_dealer: int


def reckon(entry: DealEntry, names: Sequence[str]) -> Reckoning:
    """Raises InputError, with the reason, if the deal cannot have happened or is not all entered."""
    rules = HouseRules.from_dict(entry.rules)
    check_counts(entry, rules)
    _check_kongs(entry, names)
    if entry.drawn and entry.winner is not None:
        raise InputError("有人胡就不是臭庄", "a deal with a winner is not drawn")
    verdict = None if entry.drawn else judge(entry, rules, names)
    if rules.lower_jing == "song" and entry.lower_tile is None:
        raise IncompleteError("同一首歌：请选下精翻出的那张牌", "pick the lower tile that was turned up")

    accounts = [account("win", None, list(verdict.payments))] if verdict else []
    accounts += [*_jing_accounts(entry, rules), *_kong_accounts(entry, rules)]
    if entry.follow and (penalty := dealer_penalty("follow", entry.dealer, rules)):
        accounts.append(account("follow", None, penalty))
    if entry.drawn and (penalty := dealer_penalty("draw", entry.dealer, rules)):
        accounts.append(account("draw", None, penalty))

    win = None
    if verdict:
        way, winner, _, giver = verdict.occasion
        win = PadWin(seat=winner, way=way, giver=giver, patterns=verdict.patterns)
    return Reckoning(
        win=win,
        remark=verdict.remark if verdict else None,
        accounts=accounts,
        points=[sum(each.points[seat] for each in accounts) for seat in SEATS],
        next_dealer=MatchProgress(entry.dealer).after(DealOutcome(rules, entry.winner)).dealer,
    )


def _check_kongs(entry: DealEntry, names: Sequence[str]) -> None:
    of_jing = entry.kongs.get("jing_kong", NOBODY)
    if sum(of_jing) > 1:
        raise InputError("只有副精凑得齐四张，一局最多一个杠精", "only the second jing can make a kong, so one at most")
    for seat, name in enumerate(names):
        if entry.kongs_of(seat) > 4:
            raise InputError(f"一个人最多 4 个杠，{name}记多了", f"four kongs are the most, and {name} has more")
        if of_jing[seat] and upper_holdings(entry)[seat].second < COPIES:
            raise InputError(
                f"杠精是 4 张副精，{name}的上精里也要记 4 张",
                f"a kong of jing is 4 second jing, so enter 4 in the upper jing of {name}",
            )


def _jing_accounts(entry: DealEntry, rules: HouseRules) -> Iterator[Account]:
    fed = seats_with_feeder(entry, rules)
    if any(entry.feeders[seat] == seat for seat in fed):
        raise InputError("不能自己包自己的冲关", "nobody is their own feeder")
    feeders = [entry.feeders[seat] if seat in fed else None for seat in SEATS]
    for tally in tallies(entry, rules):
        payments = jing_payments(tally, rules, feeders if tally.reason == "upper_jing" else NO_FEEDERS)
        yield account(tally.reason, tally.jing, payments, tally)


def _kong_accounts(entry: DealEntry, rules: HouseRules) -> Iterator[Account]:
    for kind in get_args(KongKind):
        factor = kong_factor(of_jing=kind == "jing_kong", from_hand=kind == "hand_kong", rules=rules)
        for owner, count in enumerate(entry.kongs.get(kind, NOBODY)):
            payments = [pay("kong", payer, owner, [factor]) for payer in seats_after(owner)]
            yield from [account("kong", None, payments)] * count
