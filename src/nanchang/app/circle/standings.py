"""A circle's standings: for its page, as a result card, and as a CSV file."""

from nanchang.app.base.spreadsheets import csv_bytes
from nanchang.app.card.honours import ranked
from nanchang.app.card.messages import ResultCard
from nanchang.app.circle.messages import CircleStandings, MembersBestHand, StandingRow
from nanchang.app.circle.periods import Span
from nanchang.app.circle.roster import Circle
from nanchang.app.circle.store import Ledger, Sieve
from nanchang.app.history.figures import Showing
from nanchang.game.text import Language, Text

ROWS_ON_A_CARD = 20

_COLUMNS = {
    "points": Text("总分", "Points"),
    "matches": Text("场数", "Matches"),
    "firsts": Text("赢的场数", "Matches won"),
    "deals": Text("局数", "Deals"),
    "wins": Text("胡牌", "Wins"),
    "self_draws": Text("自摸", "Self-draws"),
    "wins_given": Text("点炮", "Wins given"),
    "jing_points": Text("精分", "Points from jing"),
    "best_gain": Text("最大一手", "Best hand"),
}


def standings_of(ledger: Ledger, circle: Circle, span: Span) -> CircleStandings:
    """Equal points share a rank."""
    sums = sorted(ledger.sums(circle.id, span), key=lambda each: (-each.points, each.member))
    ranks: dict[int, int] = {}
    rows = [StandingRow(rank=ranks.setdefault(each.points, at), **dict(each)) for at, each in enumerate(sums, 1)]
    matches, struck = ledger.count(circle.id, span)
    holder = max(rows, key=lambda row: row.best_gain, default=None)
    best = _best_hand(ledger, circle, span, holder.member) if holder else None
    return CircleStandings(days=span.days, matches=matches, struck=struck, rows=rows, best=best)


def _best_hand(ledger: Ledger, circle: Circle, span: Span, member: int) -> MembersBestHand | None:
    for match in ledger.matches(circle.id, Sieve(span, member, only="best"), 0, 1):
        for each in match.entrants:
            if each.member == member and each.best:
                return MembersBestHand(member=member, match=match.id, hand=each.best)
    return None


def card_of(circle: Circle, standings: CircleStandings, now: float) -> ResultCard:
    """The titles are earned against everybody, though only the first rows are shown."""
    showings = [
        Showing(**row.model_dump(include={"points", "jing_points", "wins", "self_draws", "wins_given"}))
        for row in standings.rows
    ]
    members, hand = [row.member for row in standings.rows], None
    if best := standings.best:
        place, winner = members.index(best.member), circle.person(best.member).shown
        hand = best.hand.model_copy(update={"place": place, "winner": winner})
    return ResultCard(
        at=now,
        deals=max(row.deals for row in standings.rows),
        players=[circle.person(number).shown for number in members],
        rows=ranked(dict(enumerate(showings)))[:ROWS_ON_A_CARD],
        best=hand,
    )


def spreadsheet_of(circle: Circle, standings: CircleStandings, language: Language) -> bytes:
    headings = [Text("名次", "Rank"), Text("成员", "Member"), *_COLUMNS.values(), Text("从", "From"), Text("到", "To")]
    days = standings.days or ("", "")
    # CSV cannot mark a cell as text. Behind a sign, no name can be read as a formula, number or date.
    rows = [
        [row.rank, f"· {circle.person(row.member).name}", *(getattr(row, name) for name in _COLUMNS), *days]
        for row in standings.rows
    ]
    return csv_bytes([[heading.say(language) for heading in headings], *rows])
