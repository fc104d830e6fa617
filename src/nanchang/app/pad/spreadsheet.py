"""A pad as a CSV file for Excel."""

import csv
import io
from collections.abc import Sequence

from nanchang.app.pad.sheet import PadDeal, running_totals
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


def write_csv(players: Sequence[str], deals: Sequence[PadDeal], language: Language) -> bytes:
    # CSV cannot mark a cell as text. Behind its seat's number, no name can be read as a formula, number or date.
    names = [f"{seat} {name}" for seat, name in zip("①②③④", players, strict=True)]
    totals = running_totals(deals)
    text = io.StringIO()
    rows = csv.writer(text)
    running = [f"{name} {_RUNNING.say(language)}" for name in names]
    rows.writerow([*(heading.say(language) for heading in _HEADINGS), *names, *running])
    for number, deal in enumerate(deals, 1):
        outcome = ["", TERMS["draw"].say(language), "", ""]
        if win := deal.reckoning.win:
            giver = "" if win.giver is None else names[win.giver]
            pattern = " + ".join(TERMS[each].say(language) for each in win.patterns)
            outcome = [names[win.seat], TERMS[win.way].say(language), giver, pattern]
        rows.writerow([number, names[deal.entry.dealer], *outcome, *deal.reckoning.points, *totals[number]])
    rows.writerow([_TOTAL.say(language), *[""] * (len(_HEADINGS) - 1), *totals[-1], *[""] * len(running)])
    # Without the byte order mark, Excel reads UTF-8 as the system's own code page.
    return text.getvalue().encode("utf-8-sig")
