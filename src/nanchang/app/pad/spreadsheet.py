"""A pad as a CSV file for Excel."""

from collections.abc import Sequence
from itertools import count

from nanchang.app.pad.sheet import PadDeal, points_by_person, running_totals
from nanchang.app.spreadsheets import csv_bytes
from nanchang.game.errors import Language, Text
from nanchang.game.terms import TERMS

_HEADINGS = (
    Text("局", "Deal"),
    Text("庄家", "Dealer"),
    Text("胡牌", "Winner"),
    Text("胡法", "Way"),
    Text("放炮", "From"),
    Text("牌型", "Pattern"),
)
_RUNNING = Text("累计", "total")
_TOTAL = Text("总分", "Total")
_ADJUSTMENTS = {"false_win": Text("诈胡", "False win"), "agreed": Text("调分", "Adjustment")}


def _described(deal: PadDeal, names: Sequence[str], language: Language) -> list[str]:
    """The cells from the dealer to the pattern."""
    if adjustment := deal.entry.adjustment:
        return ["", "", _ADJUSTMENTS[adjustment.kind].say(language), "", adjustment.note and f"※ {adjustment.note}"]
    seated = [names[person] for person in deal.people]
    dealer = seated[deal.entry.dealer]
    if not (win := deal.reckoning.win):
        return [dealer, "", TERMS["draw"].say(language), "", ""]
    giver = "" if win.giver is None else seated[win.giver]
    pattern = " + ".join(TERMS[each].say(language) for each in win.patterns)
    return [dealer, seated[win.seat], TERMS[win.way].say(language), giver, pattern]


def write_csv(people: Sequence[str], deals: Sequence[PadDeal], language: Language) -> bytes:
    # CSV cannot mark a cell as text. Behind a sign, no name or note can be read as a formula, number or date.
    names = [f"{chr(ord('①') + person)} {name}" for person, name in enumerate(people)]
    totals, numbers = running_totals(deals, len(people)), count(1)
    running = [f"{name} {_RUNNING.say(language)}" for name in names]
    rows: list[Sequence[object]] = [[*(heading.say(language) for heading in _HEADINGS), *names, *running]]
    for deal, after in zip(deals, totals[1:], strict=True):
        number, points = "" if deal.entry.adjustment else next(numbers), points_by_person(deal)
        rows.append([number, *_described(deal, names, language), *map(points.get, range(len(people))), *after])
    rows.append([_TOTAL.say(language), *[""] * (len(_HEADINGS) - 1), *totals[-1], *[""] * len(running)])
    return csv_bytes(rows)
