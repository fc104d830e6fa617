"""Importing a match's finished deals."""

from nanchang.app.backup.messages import Imported
from nanchang.app.base.ids import check_id
from nanchang.phone.history import DealRow, MatchRow, PhoneHistory
from nanchang.phone.rows import Rows, readable


def _sound(text: str | None) -> DealRow | None:
    deal = readable(DealRow, text)
    return deal if deal and 0 <= deal.seat < len(deal.settlement.points) else None


def add_match(here: Rows, there: Rows, imported: Imported) -> None:
    """Its figures are worked out from its deals. Its own row only says which they are, and whether it ended."""
    listed = next(iter(there.all_readable(MatchRow, "match/")), None)
    keys = [f"deal/{each.deal}" for each in listed.played] if listed else list(there.under("deal/"))
    deals, new = [], []
    for key in keys:
        if deal := _sound(here.get(key)):
            deals.append(deal)
        elif deal := _sound(there.get(key)):
            deals.append(deal)
            new.append(deal)
    imported.damaged += len(keys) - len(deals) if keys else 1
    if not deals:
        return
    deals.sort(key=lambda deal: (deal.number, deal.finished))
    match = MatchRow(
        id=check_id(listed.id if listed else deals[-1].match),
        players=deals[-1].settlement.players,
        played=[deal.played for deal in deals],
        ended=bool(listed and listed.ended and listed.played[-1].deal == deals[-1].id),
    )
    history = PhoneHistory(here)
    copies = {each.id for each in history.copies(match.id)}
    kept_as = history.keep(match, new)
    imported.deals += len(new)
    imported.matches_twice += bool(copies) and kept_as not in copies
