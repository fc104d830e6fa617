"""A finished deal as it is stored and shown. It is never judged again, so a later fix cannot rewrite a score."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from pydantic import Field

from nanchang.app.base.json_model import Model, Portrait
from nanchang.bots.roster import BotName
from nanchang.game.deal import Deal
from nanchang.game.feeding import Feed
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import JING_REASONS, Tally, jing_counts
from nanchang.game.jing_payments import jing_payments
from nanchang.game.layout import lay_out
from nanchang.game.payments import Payment, Reason, net_points
from nanchang.game.tiles import NAMES, NEXT, Counts, Tile, tile_names
from nanchang.game.view import PublicView, public_view
from nanchang.game.wins import Way, Win


class Player(Model):
    name: str
    portrait: Portrait | None = None
    bot: BotName | None = None


class PaymentLine(Model):
    payer: int
    payee: int
    amount: int
    factors: list[tuple[str, Literal["+", "×"], int]]


class Account(Model):
    """The payments that share one reason: the win, one kong, or one count of jing."""

    reason: Reason
    tiles: list[str]
    """The kong's kind, or the 正精 and 副精 that were counted."""
    points: list[int]
    lines: list[PaymentLine]
    holdings: list[tuple[int, int]] | None = None
    """For jing: how many 正精 and 副精 each seat owned."""
    on_dealt_hands: bool = False
    """Whether that was counted as the deal opened, and not on the final hands."""


class WinSummary(Model):
    seat: int
    way: Way
    giver: int | None
    tile: str
    patterns: list[str]
    gain: int
    groups: list[list[tuple[str, str]]]
    """The concealed sets: each tile, and what it stands for."""


class FinalHand(Model):
    tiles: list[str]
    melds: list[list[str]]
    discards: list[str]
    counted_discards: list[str] = Field(default_factory=list)
    """Those that scored as his jing."""


class Settlement(Model):
    players: list[Player]
    dealer: int
    jing: list[str]
    lower: list[str]
    win: WinSummary | None
    hands: list[FinalHand]
    accounts: list[Account]
    points: list[int]
    level: int | None = None
    """The deal's level, at a table that plays 爬楼."""
    stop: str | None = None
    """The stop of 闯南昌 at which it was played."""


def jing_pair(main: Tile | None) -> list[str]:
    return [] if main is None else [NAMES[main], NAMES[NEXT[main]]]


def shown_level(view: PublicView) -> int | None:
    return None if view.rules.ladder == "off" else view.level


def hand_order(tiles: Iterable[Tile], jing: Tile) -> list[str]:
    """As players hold them: jing gathered at the left."""
    return tile_names(sorted(tiles, key=lambda tile: (tile != jing, tile != NEXT[jing], tile)))


def group_payments(payments: Iterable[Payment]) -> dict[tuple[Reason, Tile | None], list[Payment]]:
    groups: dict[tuple[Reason, Tile | None], list[Payment]] = {}
    for payment in payments:
        groups.setdefault((payment.reason, payment.tile), []).append(payment)
    return groups


def account_tiles(reason: Reason, tile: Tile | None) -> list[str]:
    return jing_pair(tile)[:1] if reason in ("kong", "kong_refund") else jing_pair(tile)


def _on_dealt_hands(reason: Reason, rules: HouseRules) -> bool:
    return any(count.reason == reason and count.on_dealt_hands for count in jing_counts(rules))


def account(reason: Reason, tile: Tile | None, payments: Sequence[Payment], rules: HouseRules) -> Account:
    return Account(
        reason=reason,
        tiles=account_tiles(reason, tile),
        points=net_points(payments, rules),
        lines=[PaymentLine(payer=p.payer, payee=p.payee, amount=p.amount, factors=list(p.factors)) for p in payments],
    )


def jing_account(tally: Tally, rules: HouseRules, feeds: Sequence[Sequence[Feed]], level: int) -> Account:
    """A count that paid nothing is still shown, so that a doubter sees it was made."""
    paid = account(tally.reason, tally.jing, jing_payments(tally, rules, feeds, level), rules)
    paid.holdings, paid.on_dealt_hands = list(tally.holdings), _on_dealt_hands(tally.reason, rules)
    return paid


def _accounts(deal: Deal) -> list[Account]:
    others = group_payments(each for each in deal.payments if each.reason not in JING_REASONS)
    accounts = [account(reason, tile, payments, deal.rules) for (reason, tile), payments in others.items()]
    accounts += [jing_account(tally, deal.rules, deal.feeds, deal.setup.level) for tally in deal.tallies]
    return sorted(accounts, key=lambda each: get_args(Reason).index(each.reason))


def summarise_win(win: Win, deal: Deal) -> WinSummary:
    before = deal.hands[win.occasion.winner].counts.copy()
    before[win.tile] -= 1
    return summarise_wait(win, before, deal.jing)


def summarise_wait(win: Win, before: Counts, jing: Tile) -> WinSummary:
    """The win that a hand with these counts would make."""
    return WinSummary(
        seat=win.occasion.winner,
        way=win.occasion.way,
        giver=win.occasion.giver,
        tile=NAMES[win.tile],
        patterns=win.patterns,
        gain=win.gain,
        groups=[[(NAMES[tile], NAMES[role]) for tile, role in group] for group in lay_out(before, jing, win)],
    )


def annotate(settlement: Settlement, rules: HouseRules) -> Settlement:
    """Say when each count was made and which discards it took in. Older settlements were stored without this."""
    for each in settlement.accounts:
        each.on_dealt_hands = _on_dealt_hands(each.reason, rules)
    final = [each for each in settlement.accounts if each.holdings and not each.on_dealt_hands]
    counted = {tile for each in final for tile in each.tiles} if rules.discarded_jing_counts else set()
    for hand in settlement.hands:
        hand.counted_discards = [tile for tile in hand.discards if tile in counted]
    return settlement


def settle(deal: Deal, players: list[Player], stop: str | None = None) -> Settlement:
    settlement = Settlement(
        players=players,
        dealer=deal.setup.dealer,
        jing=jing_pair(deal.jing),
        lower=jing_pair(public_view(deal).lower),
        win=summarise_win(deal.win, deal) if deal.win else None,
        hands=[
            FinalHand(
                tiles=hand_order(deal.hands[seat].tiles, deal.jing),
                melds=[tile_names(meld.tiles) for meld in deal.hands[seat].melds],
                discards=tile_names(deal.hands[seat].discards),
            )
            for seat in deal.rules.seats
        ],
        accounts=_accounts(deal),
        points=deal.points,
        level=shown_level(public_view(deal)),
        stop=stop,
    )
    return annotate(settlement, deal.rules)
