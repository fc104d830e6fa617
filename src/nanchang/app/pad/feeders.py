"""包冲关 on the form: whom it asks about, and the feeds that the answers stand for."""

from nanchang.app.base.json_model import Model
from nanchang.app.pad.entry import DealEntry
from nanchang.game.described.counted_table import CountedTable
from nanchang.game.errors import InputError
from nanchang.game.feeding import Deciding, Feed, deciding_feeds
from nanchang.game.jing import Holding
from nanchang.game.text import Text

_POINTS = {"main": Holding(1, 0).points, "second": Holding(0, 1).points}


class FeedQuestion(Model):
    seat: int
    words: Text
    most: tuple[int, int] | None
    """Where the answer is a list in `fed`: how many 正精 and 副精 it can hold. Otherwise it is a seat in `feeders`."""


def _words(deciding: Deciding, name: str) -> Text:
    match deciding:
        case "breakthrough":
            return Text(f"{name}冲关的那张精，是谁打的？", f"Who gave {name} the jing that broke through?")
        case "first_meld":
            return Text(f"{name}冲关了，第一张吃碰杠的精是谁打的？", f"Who first gave {name} a jing for a meld?")
        case "every":
            return Text(
                f"{name}冲关了，要过别人打的精吗？按先后一张张点",
                f"Whose jing did {name} claim? Tap each one, in order",
            )


def feed_questions(entry: DealEntry, table: CountedTable) -> list[FeedQuestion]:
    deciding = deciding_feeds(table.rules)
    return [
        FeedQuestion(
            seat=seat,
            words=_words(deciding, table.names[seat]),
            most=table.upper[seat] if deciding == "every" else None,
        )
        for seat in table.seats_with_feeder(entry.way, entry.winner)
        if deciding
    ]


def _listed(entry: DealEntry, table: CountedTable, seat: int) -> list[Feed]:
    listed, owned = entry.fed[seat] if entry.fed else [], table.upper[seat]
    roles = [role for _, role in listed]
    if roles.count("main") > owned.main or roles.count("second") > owned.second:
        name = table.names[seat]
        raise InputError(f"{name}吃碰杠胡的精，比记的上精还多", f"{name} claimed more jing than are entered as owned")
    return [Feed(giver, _POINTS[role]) for giver, role in listed]


def entered_feeds(entry: DealEntry, table: CountedTable) -> list[list[Feed]]:
    """By seat. An answer to a question that the form no longer asks is left out."""
    feeds: list[list[Feed]] = [[] for _ in table.rules.seats]
    for question in feed_questions(entry, table):
        seat = question.seat
        if question.most:
            feeds[seat] = _listed(entry, table, seat)
        else:
            # The one feed that the rule looks at. Its worth does not matter.
            feeds[seat] = [Feed(giver, 0) for giver in entry.feeders[seat : seat + 1] if giver is not None]
        if any(feed.giver == seat for feed in feeds[seat]):
            raise InputError("不能自己包自己的冲关", "nobody is their own feeder")
    return feeds
