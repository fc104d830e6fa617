"""What members are told of their circle. No player's hash is among it."""

from collections.abc import Collection, Iterable

from nanchang.app.circle.periods import wall_clock
from nanchang.app.circle.roster import Circle, Member
from nanchang.app.circle.tables import TableCard
from nanchang.app.circle.tally import Match
from nanchang.app.messages.circles import (
    Applicant,
    CircleNews,
    CircleView,
    EntrantView,
    MatchView,
    MemberView,
    OpenSeat,
    OpenTable,
)


def circle_view(circle: Circle, reader: Member) -> CircleView:
    waiting = circle.having("waiting") if reader.number == circle.owner else []
    return CircleView(
        charter=circle.charter,
        key=circle.key,
        owner=circle.owner,
        me=reader.number,
        people=[
            MemberView(number=each.number, name=each.name, portrait=each.portrait, gone=each.status != "member")
            for each in circle.people
            if each.was_admitted
        ],
        applicants=[
            Applicant(number=each.number, name=each.name, portrait=each.portrait, claims=each.claims)
            for each in waiting
        ],
    )


def circle_news(
    circle: Circle, cards: Iterable[TableCard], online: Collection[str], tally: int, now: float
) -> CircleNews:
    numbers = circle.numbers()
    members = {each.number for each in circle.having("member")}
    tables = [
        OpenTable(
            **card.model_dump(exclude={"seats"}),
            seats=[OpenSeat(member=numbers.get(seat.player), bot=seat.bot) for seat in card.seats],
        )
        for card in cards
        if any(numbers.get(seat.player) in members for seat in card.seats)
    ]
    return CircleNews(
        online=[each.number for each in circle.having("member") if each.player in online],
        tables=tables,
        tally=tally,
        today=wall_clock(now, circle.charter.zone).date(),
    )


def match_view(circle: Circle, match: Match) -> MatchView:
    entrants = [
        EntrantView(
            shown=each.shown,
            member=each.member,
            seat=each.seat,
            points=each.showing.points,
            wins=each.showing.wins,
            best=each.best,
            best_deal=each.best_deal,
        )
        for each in match.entrants
    ]
    return MatchView(
        id=match.id,
        kind=match.kind,
        when=wall_clock(match.at, circle.charter.zone),
        deals=match.deals,
        entrants=entrants,
        keeper=match.keeper,
        strike=match.strike,
    )
