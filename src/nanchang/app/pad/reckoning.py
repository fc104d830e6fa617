"""From an entry to its payments, in the same lines as a live table's."""

from collections.abc import Iterator, Sequence
from typing import get_args

from nanchang.app.base.json_model import Model
from nanchang.app.pad.counts import check_counts, counted_table, tallies
from nanchang.app.pad.entry import Adjustment, DealEntry
from nanchang.app.pad.feeders import entered_feeds
from nanchang.app.pad.win import judge
from nanchang.app.views.settlement import Account, account, jing_account
from nanchang.game.described.counted_table import CountedTable
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.match import DealOutcome, MatchProgress
from nanchang.game.payments import KongKind, Payment, dealer_penalty, kong_payments, kong_refunds
from nanchang.game.text import Text
from nanchang.game.wins import Way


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
    next_level: int = 1


def reckon(entry: DealEntry, names: Sequence[str]) -> Reckoning:
    """Raises InputError, with the reason, if the deal cannot have happened or is not all entered."""
    table = counted_table(entry, names)
    if entry.adjustment:
        return _adjusted(entry, entry.adjustment)
    rules = table.rules
    check_counts(entry, rules)
    table.check_kongs()
    if entry.drawn and entry.winner is not None:
        raise InputError("有人胡就不是臭庄", "a deal with a winner is not drawn")
    verdict = None if entry.drawn else judge(entry, table)

    accounts = [account("win", None, verdict.payments, rules)] if verdict else []
    kongs = list(_kongs(entry, rules))
    accounts += [*_jing_accounts(entry, table), *(account("kong", None, payments, rules) for payments in kongs)]
    refunds = (kong_refunds(payments, rules) for payments in kongs if entry.drawn)
    accounts += [account("kong_refund", None, payments, rules) for payments in refunds if payments]
    if entry.follow and (penalty := dealer_penalty("follow", entry.dealer, rules)):
        accounts.append(account("follow", None, penalty, rules))
    if entry.drawn and (penalty := dealer_penalty("draw", entry.dealer, rules)):
        accounts.append(account("draw", None, penalty, rules))

    win = None
    if verdict:
        way, winner, _, giver = verdict.occasion
        win = PadWin(seat=winner, way=way, giver=giver, patterns=verdict.patterns)
    following = MatchProgress(entry.dealer, level=entry.level).after(DealOutcome(rules, entry.winner))
    return Reckoning(
        win=win,
        remark=verdict.remark if verdict else None,
        accounts=accounts,
        points=[sum(each.points[seat] for each in accounts) for seat in table.rules.seats],
        next_dealer=following.dealer,
        next_level=following.level,
    )


def _adjusted(entry: DealEntry, adjustment: Adjustment) -> Reckoning:
    if excess := sum(adjustment.points):
        raise InputError(f"加减起来应该是 0，现在是 {excess:+}", f"the points must add up to 0, and come to {excess:+}")
    if not any(adjustment.points):
        raise IncompleteError("还没填分数", "no points are entered yet")
    return Reckoning(
        win=None, remark=None, accounts=[], points=adjustment.points, next_dealer=entry.dealer, next_level=entry.level
    )


def _jing_accounts(entry: DealEntry, table: CountedTable) -> Iterator[Account]:
    feeds = entered_feeds(entry, table)
    for tally in tallies(entry, table.rules):
        yield jing_account(tally, table.rules, feeds, entry.level)


def _kongs(entry: DealEntry, rules: HouseRules) -> Iterator[list[Payment]]:
    for kind in get_args(KongKind):
        for owner, count in enumerate(entry.kongs.get(kind, ())):
            yield from [kong_payments(owner, kind, rules)] * count
