"""What members are told of their circle. No player's hash is among it."""

from collections.abc import Collection, Iterable

from nanchang.app.circle import election
from nanchang.app.circle.messages import (
    Applicant,
    Ballot,
    CircleNews,
    CircleView,
    Election,
    EntrantView,
    MatchView,
    MemberView,
    OpenSeat,
    OpenTable,
)
from nanchang.app.circle.periods import wall_clock
from nanchang.app.circle.roster import Circle, Member
from nanchang.app.circle.tables import TableCard, of_members
from nanchang.app.circle.tally import TalliedMatch


def _applicant(circle: Circle, person: Member) -> Applicant:
    former, loser = circle.person(person.claims or person.number), circle.loser_of(person.player)
    return Applicant(
        number=person.number,
        name=person.name,
        portrait=former.portrait,
        claims=person.claims,
        removed="removed" in (former.status, former.before),
        returning=former.was_admitted and former.status != "member",
        lost_by=loser.name if loser and not person.was_admitted else None,
    )


def applicants_for(circle: Circle, reader: Member) -> list[Applicant]:
    return [_applicant(circle, each) for each in circle.having("waiting")] if reader.number == circle.owner else []


def _election(circle: Circle, reader: Member, now: float) -> Election | None:
    if circle.owner_seen is None or not election.is_open(circle, now):
        return None
    closes = election.closes(circle)
    return Election(
        days_away=int((now - circle.owner_seen) / election.DAY),
        ballots=[Ballot(voter=voter, candidate=chosen) for voter, chosen in election.ballots(circle).items()],
        closes=wall_clock(closes, circle.charter.zone) if closes else None,
        may_vote=election.has_vote(reader, now),
    )


def circle_view(circle: Circle, reader: Member, now: float) -> CircleView:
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
        applicants=applicants_for(circle, reader),
        election=_election(circle, reader, now),
        ask_portrait=reader.portrait == "girl" and not reader.portrait_chosen,
    )


def circle_news(
    circle: Circle, cards: Iterable[TableCard], online: Collection[str], tally: int, now: float
) -> CircleNews:
    numbers = circle.numbers()
    tables = [
        OpenTable(
            **card.model_dump(exclude={"seats"}),
            seats=[OpenSeat(member=numbers.get(seat.player), bot=seat.bot) for seat in card.seats],
        )
        for card in of_members(circle, cards)
    ]
    return CircleNews(
        online=[each.number for each in circle.having("member") if each.player in online],
        tables=tables,
        tally=tally,
        today=wall_clock(now, circle.charter.zone).date(),
    )


def match_view(circle: Circle, match: TalliedMatch) -> MatchView:
    return MatchView(
        **match.model_dump(exclude={"entrants", "figures"}),
        entrants=[EntrantView(**dict(each), points=each.showing.points) for each in match.entrants],
        when=wall_clock(match.at, circle.charter.zone),
    )
