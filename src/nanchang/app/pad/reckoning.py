"""From an entry to its payments, in the same lines as a live table's."""

from collections.abc import Iterator, Sequence
from typing import get_args

from nanchang.app.json_model import Model
from nanchang.app.pad.counts import check_counts, counted_table, tallies
from nanchang.app.pad.entry import NOBODY, DealEntry
from nanchang.app.pad.win import judge
from nanchang.app.settlement import Account, account
from nanchang.game.counted_table import CountedTable
from nanchang.game.errors import IncompleteError, InputError, Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import jing_payments, lower_tile_matters
from nanchang.game.match import DealOutcome, MatchProgress
from nanchang.game.payments import KongKind, dealer_penalty, kong_factor, pay
from nanchang.game.scoring import Way
from nanchang.game.tiles import SEATS, seats_after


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
    table = counted_table(entry, names)
    rules = table.rules
    check_counts(entry, rules)
    table.check_kongs()
    if entry.drawn and entry.winner is not None:
        raise InputError("有人胡就不是臭庄", "a deal with a winner is not drawn")
    verdict = None if entry.drawn else judge(entry, table)
    if lower_tile_matters(rules) and entry.lower_tile is None:
        raise IncompleteError("同一首歌：请选下精翻出的那张牌", "pick the lower tile that was turned up")

    accounts = [account("win", None, list(verdict.payments))] if verdict else []
    accounts += [*_jing_accounts(entry, table), *_kong_accounts(entry, rules)]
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


def _jing_accounts(entry: DealEntry, table: CountedTable) -> Iterator[Account]:
    fed = table.seats_with_feeder(entry.way)
    if any(entry.feeders[seat] == seat for seat in fed):
        raise InputError("不能自己包自己的冲关", "nobody is their own feeder")
    feeders = [entry.feeders[seat] if seat in fed else None for seat in SEATS]
    for tally in tallies(entry, table.rules):
        yield account(tally.reason, tally.jing, jing_payments(tally, table.rules, feeders), tally)


def _kong_accounts(entry: DealEntry, rules: HouseRules) -> Iterator[Account]:
    for kind in get_args(KongKind):
        factor = kong_factor(of_jing=kind == "jing_kong", from_hand=kind == "hand_kong", rules=rules)
        for owner, count in enumerate(entry.kongs.get(kind, NOBODY)):
            payments = [pay("kong", payer, owner, [factor]) for payer in seats_after(owner)]
            yield from [account("kong", None, payments)] * count
