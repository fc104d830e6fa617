"""What members are told of their circle. No player's hash is among it."""

from collections.abc import Collection, Iterable, Iterator

from nanchang.app.circle import election
from nanchang.app.circle.messages import (
    Applicant,
    Ballot,
    CircleKnock,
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
from nanchang.app.circle.tables import Sitter, TableCard, of_members
from nanchang.app.circle.tally import TalliedMatch
from nanchang.app.views.settlement import Player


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


def _sitting(circle: Circle, seat: Sitter) -> Player | None:
    """A sleeping table may still seat somebody who has gone, and whose seat is freed when it wakes."""
    if seat.bot:
        return Player(name="", bot=seat.bot)
    person = circle.find(seat.player) if seat.player else None
    return person.shown if person and person.status == "member" else None


def knocks_for(circle: Circle, cards: Iterable[TableCard], player: str, now: float) -> Iterator[CircleKnock]:
    """None for an outsider, and none from a table where he is already."""
    for card in cards:
        if not card.knock or now >= card.knock.until:
            continue
        reader, players = circle.find(player), [seat.player for seat in card.seats]
        seats, caller = [_sitting(circle, seat) for seat in card.seats], players.index(card.knock.caller)
        if reader and reader.status == "member" and player not in (*players, *card.spared) and seats[caller]:
            yield CircleKnock(
                table=card.id,
                circle=circle.charter.name,
                caller=caller,
                until=card.knock.until,
                seats=seats,
                phase=card.phase,
                own_name=reader.name,
            )


def match_view(circle: Circle, match: TalliedMatch) -> MatchView:
    return MatchView(
        **match.model_dump(exclude={"entrants", "figures"}),
        entrants=[EntrantView(**dict(each), points=each.showing.points) for each in match.entrants],
        when=wall_clock(match.at, circle.charter.zone),
    )
