"""How each deal starts from the one before it, and so what a correction means for those after it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from nanchang.app.pad.seating import seat_after_move
from nanchang.app.pad.sheet import Cover, PadDeal, Start
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules


def _start_after(last: PadDeal | None, people: Sequence[int], rules: HouseRules) -> Start:
    if last is None:
        return Start(dealer=0, level=1)
    dealer = seat_after_move(last.reckoning.next_dealer, last.people, people)
    return Start(dealer=dealer, level=1 if rules.ladder == "off" else last.reckoning.next_level)


def next_start(cover: Cover, last: PadDeal | None) -> Start:
    rules = HouseRules.from_dict(cover.rules)
    start = cover.chosen_start or _start_after(last, cover.seating, rules)
    return Start(dealer=start.dealer, level=1) if rules.ladder == "off" else start


def followers(
    cover: Cover, deals: Sequence[PadDeal], deal_id: str, new: PadDeal | None, before: str | None
) -> Iterator[tuple[PadDeal, PadDeal]]:
    """Each later deal that replacing, undoing or inserting one would change: as it is, and as it would be."""
    order = [deal.id for deal in deals]
    place = next((order.index(each) for each in (deal_id, before) if each in order), len(order))
    later = place + (deal_id in order)
    was, now = deals[later - 1] if later else None, new or (deals[place - 1] if place else None)
    for deal in deals[later:]:
        expected, wanted = (_start_after(last, deal.people, deal.entry.house_rules) for last in (was, now))
        if expected == wanted:
            return
        was, now = deal, _restarted(cover, deal, expected, wanted)
        if now is not was:
            yield was, now


def _restarted(cover: Cover, deal: PadDeal, expected: Start, wanted: Start) -> PadDeal:
    """What the keeper set by hand stays, and so does a dealer that the win itself names, as a 天胡 does."""
    entry = deal.entry
    level = wanted.level if entry.level == expected.level else entry.level
    for dealer in (wanted.dealer if entry.dealer == expected.dealer else entry.dealer, entry.dealer):
        if (dealer, level) != (entry.dealer, entry.level):
            with suppress(InputError):
                return cover.reckoned(deal.id, entry.model_copy(update={"dealer": dealer, "level": level}))
    return deal
