"""A circle's standings, the matches behind them, and its score pads. All are for members alone."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.ids import Link, check_id, new_id
from nanchang.app.base.names import clean_text
from nanchang.app.base.refusals import NotFoundError, RefusedError
from nanchang.app.base.request import Answer, request
from nanchang.app.card.messages import ResultCard
from nanchang.app.circle import pad_tally, tally
from nanchang.app.circle.messages import (
    CircleStandings,
    DealLine,
    MatchDetail,
    MatchList,
    MemberNumber,
    NameMatches,
    Striking,
)
from nanchang.app.circle.periods import ChosenPeriod, Span
from nanchang.app.circle.requests.policies import CHANGING, READING, STARTING_A_PAD
from nanchang.app.circle.roster import Circle, Member
from nanchang.app.circle.standings import card_of, spreadsheet_of, standings_of
from nanchang.app.circle.store import CircleStore, Only, Rivalry, Sieve
from nanchang.app.circle.views import match_view
from nanchang.app.pad.keeping import first_cover, load_pad
from nanchang.app.pad.messages import NewPad
from nanchang.app.pad.sheet import Pad
from nanchang.game.text import Language

MATCHES_A_PAGE = 20
LONGEST_REASON = 60


def _open(store: CircleStore, player: str, circle_id: str, now: float, chosen: ChosenPeriod) -> tuple[Circle, Span]:
    circle = store.circles.load(circle_id)
    circle.member(player)
    return circle, chosen.span(circle.charter.zone, now)


def _match(store: CircleStore, circle: Circle, match_id: str) -> tally.TalliedMatch:
    if (match := store.ledger.find(circle.id, check_id(match_id))) is None:
        raise NotFoundError("圈里没有这一场", "there is no such match in this circle")
    return match


@request("GET", "/circles/{circle_id}/standings", READING)
def circle_standings(
    store: CircleStore, player: str, now: float, circle_id: str, query: ChosenPeriod
) -> CircleStandings:
    return standings_of(store.ledger, *_open(store, player, circle_id, now, query))


@request("GET", "/circles/{circle_id}/card", READING)
def circle_card(store: CircleStore, player: str, now: float, circle_id: str, query: ChosenPeriod) -> ResultCard:
    circle, span = _open(store, player, circle_id, now, query)
    if not (standings := standings_of(store.ledger, circle, span)).rows:
        raise NotFoundError("这段时间还没有人打过", "nobody played in that time")
    return card_of(circle, standings, now)


@request("GET", "/circles/{circle_id}/csv", READING)
def circle_spreadsheet(
    store: CircleStore, player: str, now: float, circle_id: str, query: ChosenPeriod, language: Language = "zh"
) -> Answer:
    circle, span = _open(store, player, circle_id, now, query)
    period = f"{query.period}-{span.days[0]}" if span.days else query.period
    name = f"{query.first}-to-{query.last}" if query.first else period
    sheet = spreadsheet_of(circle, standings_of(store.ledger, circle, span), language)
    return Answer(sheet, "text/csv", f"nanchang-{name}.csv")


@request("GET", "/circles/{circle_id}/members/{member}/rivals", READING)
def circle_rivals(
    store: CircleStore, player: str, now: float, circle_id: str, member: MemberNumber, query: ChosenPeriod
) -> list[Rivalry]:
    """Those whom he has met most often come first."""
    _, span = _open(store, player, circle_id, now, query)
    return sorted(store.ledger.rivalries(circle_id, member, span), key=lambda each: (-each.matches, each.rival))


@request("GET", "/circles/{circle_id}/matches", READING)
def circle_matches(
    store: CircleStore,
    player: str,
    now: float,
    circle_id: str,
    query: ChosenPeriod,
    member: MemberNumber | None = None,
    rival: MemberNumber | None = None,
    only: Only | None = None,
    skip: Annotated[int, Field(ge=0, le=10**6)] = 0,
) -> MatchList:
    """`rival` and `only` narrow a member's matches."""
    circle, span = _open(store, player, circle_id, now, query)
    matches = store.ledger.matches(circle_id, Sieve(span, member, rival, only), skip, MATCHES_A_PAGE + 1)
    shown = [match_view(circle, match) for match in matches[:MATCHES_A_PAGE]]
    return MatchList(matches=shown, more=len(matches) > MATCHES_A_PAGE)


@request("GET", "/circles/{circle_id}/matches/{match_id}", READING)
def circle_match(store: CircleStore, player: str, circle_id: str, match_id: str) -> MatchDetail:
    circle = store.circles.load(circle_id)
    circle.member(player)
    view = match_view(circle, _match(store, circle, match_id))
    # Its keeper's number changes if two members are made one, or he leaves and comes back.
    if view.kind == "pad" and (pad := store.pads.find(match_id)):
        view.keeper = circle.numbers().get(pad.keeper)
    lines = [
        DealLine(
            id=deal_id,
            players=each.players,
            points=each.points,
            winner=each.win.seat if each.win else None,
            counted=tally.counts(each),
        )
        for deal_id, each, _ in store.history.match_deals(match_id)
    ]
    return MatchDetail(**dict(view), lines=lines)


@request("PUT", "/circles/{circle_id}/matches/{match_id}/strike", CHANGING)
def strike_match(store: CircleStore, player: str, now: float, circle_id: str, match_id: str, body: Striking) -> None:
    """It leaves the standings and stays in the list, with who struck it out and why."""
    reason = clean_text(body.reason, LONGEST_REASON)

    def strike(within: CircleStore) -> None:
        circle = within.circles.load(circle_id, lock=True)
        circle.check_owner(player)
        match = _match(within, circle, match_id)
        match.strike = tally.Strike(by=circle.owner, at=now, reason=reason) if body.struck else None
        within.ledger.save(circle_id, match)

    store.atomically(strike)


def _check_may_count(circle: Circle, pad: Pad, player: str) -> Member:
    member = circle.member(player)
    if pad.circle not in (None, circle.id):
        raise RefusedError("这一本已经算在别的圈里了", "that pad already counts in another circle")
    if pad.keeper != player and not (pad.circle and member.number == circle.owner):
        raise RefusedError("只有记分的人或圈主可以这样做", "only the pad's keeper or the circle's owner can do that")
    return member


def _first_count(store: CircleStore, player: str, circle_id: str, pad_id: str) -> tally.TalliedMatch:
    """It reads every deal, so for a pad that has some it is made before the writer is taken."""
    (circle := store.circles.load(circle_id)).member(player)
    pad = load_pad(store.pads, pad_id)
    keeper = _check_may_count(circle, pad, player)
    match = tally.TalliedMatch(id=pad_id, kind="pad", at=pad.cover.started, keeper=keeper.number)
    if pad.circle is None:
        pad_tally.read_changes(match, pad, store.pads)
    return match


def _count_pad(
    store: CircleStore,
    player: str,
    now: float,
    circle_id: str,
    new: tally.TalliedMatch,
    members: list[int | None] | None,
) -> None:
    # In the order in which a change to the pad takes its locks.
    pad, circle = load_pad(store.pads, new.id, lock=True), store.circles.load(circle_id, lock=True)
    _check_may_count(circle, pad, player)
    match = store.ledger.find(circle_id, pad.id) or new
    pad_tally.count_pad(match, circle, pad, store.pads)
    if members is not None:
        pad_tally.match_names(match, circle, members)
    store.ledger.save(circle_id, match)
    if pad.circle is None:
        store.pads.save(pad._replace(version=pad.version + 1), now)


@request("POST", "/circles/{circle_id}/pads", STARTING_A_PAD)
def start_circle_pad(store: CircleStore, player: str, now: float, circle_id: str, body: NewPad) -> Link:
    pad = Pad(new_id(), player, 1, first_cover(body, now))

    def start(within: CircleStore) -> None:
        within.pads.add(pad, now)
        _count_pad(within, player, now, circle_id, _first_count(within, player, circle_id, pad.id), None)

    store.atomically(start)
    return Link(id=pad.id)


@request("PUT", "/circles/{circle_id}/pads/{pad_id}", CHANGING)
def count_pad_in_circle(
    store: CircleStore, player: str, now: float, circle_id: str, pad_id: str, body: NameMatches
) -> None:
    """Bring one's own pad into the circle for good, or say again who its people are."""
    new = _first_count(store, player, circle_id, pad_id)
    store.atomically(lambda within: _count_pad(within, player, now, circle_id, new, body.members))
