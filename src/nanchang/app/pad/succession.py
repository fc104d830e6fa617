"""How each deal starts from the one before it, and so what a correction means for those after it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from nanchang.app.base.json_model import Rules
from nanchang.app.pad.entry import DealEntry
from nanchang.app.pad.messages import ForgottenDeal
from nanchang.app.pad.seating import seat_after_move
from nanchang.app.pad.sheet import Cover, DealStart, PadDeal
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules


def _start_after(last: PadDeal | None, people: Sequence[int], rules: HouseRules) -> DealStart:
    if last is None:
        return DealStart(dealer=0, level=1)
    dealer = seat_after_move(last.reckoning.next_dealer, last.people, people)
    return DealStart(dealer=dealer, level=1 if rules.ladder == "off" else last.reckoning.next_level)


def _own_start(deal: PadDeal, people: Sequence[int], rules: HouseRules) -> DealStart:
    """How a deal started, which may have been set by hand, for whichever takes its place."""
    dealer = seat_after_move(deal.entry.dealer, deal.people, people)
    return DealStart(dealer=dealer, level=1 if rules.ladder == "off" else deal.entry.level)


def start_without(cover: Cover, undone: PadDeal, latest_first: Iterator[PadDeal]) -> DealStart | None:
    """The cover's chosen start once a deal is undone. Undoing the last goes back to how it started."""
    rules, last = HouseRules.from_dict(cover.rules), next(latest_first)
    if undone.entry.adjustment and (cover.chosen_start or last.id != undone.id):
        return cover.chosen_start
    if last.id == undone.id:
        start = _own_start(undone, cover.seating, rules)
        return None if start == _start_after(next(latest_first, None), cover.seating, rules) else start
    # The adjustments after the last deal hand its start on, and what was chosen since was for another deal.
    last_played = next(deal for deal in chain([last], latest_first) if not deal.entry.adjustment)
    return None if last_played.id == undone.id else cover.chosen_start


def next_start(cover: Cover, last: PadDeal | None) -> DealStart:
    rules = HouseRules.from_dict(cover.rules)
    start = cover.chosen_start or _start_after(last, cover.seating, rules)
    return DealStart(dealer=start.dealer, level=1) if rules.ladder == "off" else start


def blank_entry(start: DealStart, people: list[int], rules: Rules) -> DealEntry:
    return DealEntry(rules=rules, people=people, dealer=start.dealer, level=start.level)


def forgotten_before(deal: PadDeal, previous: PadDeal | None) -> ForgottenDeal:
    """It follows on from the deal before it, among the people of the deal after it."""

    def following_on(like: PadDeal) -> DealEntry:
        return blank_entry(_start_after(previous, like.people, like.entry.house_rules), like.people, like.entry.rules)

    if previous is None or previous.people == deal.people:
        return ForgottenDeal(entry=following_on(deal), in_earlier_seating=None)
    entry = blank_entry(_own_start(deal, deal.people, deal.entry.house_rules), deal.people, deal.entry.rules)
    return ForgottenDeal(entry=entry, in_earlier_seating=following_on(previous))


def followers(
    cover: Cover, deals: Sequence[PadDeal], deal_id: str, new: PadDeal | None, before: str | None
) -> Iterator[tuple[PadDeal, PadDeal]]:
    """Each later deal that replacing, undoing or inserting one would change: as it is, and as it would be."""
    order = [deal.id for deal in deals]
    place = next((order.index(each) for each in (deal_id, before) if each in order), len(order))
    later = place + (deal_id in order)
    was, now = deals[later - 1] if later else None, new
    for deal in deals[later:]:
        table = deal.people, deal.entry.house_rules
        expected = _start_after(was, *table)
        wanted = _start_after(now, *table) if now else _own_start(deals[place], *table)
        if expected == wanted:
            return
        was, now = deal, _restarted(cover, deal, expected, wanted)
        if now is not was:
            yield was, now


def _restarted(cover: Cover, deal: PadDeal, expected: DealStart, wanted: DealStart) -> PadDeal:
    """What the keeper set by hand stays, and so does a dealer that the win itself names, as a 天胡 does."""
    entry = deal.entry
    level = wanted.level if entry.level == expected.level else entry.level
    for dealer in (wanted.dealer if entry.dealer == expected.dealer else entry.dealer, entry.dealer):
        if (dealer, level) != (entry.dealer, entry.level):
            with suppress(InputError):
                return cover.reckoned(deal.id, entry.model_copy(update={"dealer": dealer, "level": level}))
    return deal
