"""A pad as a CSV file for Excel."""

from collections.abc import Sequence
from datetime import date
from itertools import count

from nanchang.app.base.spreadsheets import as_text, csv_bytes
from nanchang.app.pad.sheet import Cover, PadDeal, points_by_person, running_totals
from nanchang.game.terms import TERMS
from nanchang.game.text import Language, Text

_HEADINGS = (
    Text("局", "Deal"),
    Text("庄家", "Dealer"),
    Text("胡牌", "Winner"),
    Text("胡法", "Way"),
    Text("放炮", "From"),
    Text("牌型", "Pattern"),
)
_LAST_HEADINGS = (Text("爬楼", "Level"), Text("日期", "Date"), Text("标题", "Title"))
_RUNNING = Text("累计", "total")
_TOTAL = Text("总分", "Total")
_ADJUSTMENTS = {"false_win": Text("诈胡", "False win"), "agreed": Text("调分", "Adjustment")}


def _described(deal: PadDeal, names: Sequence[str], language: Language) -> list[str]:
    """The cells from the dealer to the pattern."""
    if adjustment := deal.entry.adjustment:
        return ["", "", _ADJUSTMENTS[adjustment.kind].say(language), "", as_text(adjustment.note)]
    seated = [names[person] for person in deal.people]
    dealer = seated[deal.entry.dealer]
    if not (win := deal.reckoning.win):
        return [dealer, "", TERMS["draw"].say(language), "", ""]
    giver = "" if win.giver is None else seated[win.giver]
    pattern = " + ".join(TERMS[each].say(language) for each in win.patterns)
    return [dealer, seated[win.seat], TERMS[win.way].say(language), giver, pattern]


def _level(deal: PadDeal) -> int | None:
    return None if deal.entry.adjustment or deal.entry.house_rules.ladder == "off" else deal.entry.level


def write_csv(cover: Cover, day: date, deals: Sequence[PadDeal], language: Language) -> bytes:
    """Every row has the date and the title, so that several evenings can be pasted into one sheet."""
    # A name's number does for it what `as_text` does for other words.
    names = [f"{chr(ord('①') + person)} {name}" for person, name in enumerate(cover.names)]
    totals, numbers, evening = running_totals(deals, len(names)), count(1), (day, as_text(cover.title))
    running = [f"{name} {_RUNNING.say(language)}" for name in names]
    first, last = ([heading.say(language) for heading in each] for each in (_HEADINGS, _LAST_HEADINGS))
    rows: list[Sequence[object]] = [[*first, *names, *running, *last]]
    for deal, after in zip(deals, totals[1:], strict=True):
        number = "" if deal.entry.adjustment else next(numbers)
        points = map(points_by_person(deal).get, range(len(names)))
        rows.append([number, *_described(deal, names, language), *points, *after, _level(deal), *evening])
    rows.append([_TOTAL.say(language), *[""] * (len(first) - 1), *totals[-1], *[""] * len(running), "", *evening])
    return csv_bytes(rows)
