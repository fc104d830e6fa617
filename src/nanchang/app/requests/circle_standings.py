"""A circle's standings, the matches behind them, and its score pads. All are for members alone."""

from typing import Annotated

from pydantic import Field

from nanchang.app.call import Answer, request
from nanchang.app.circle import tally
from nanchang.app.circle.periods import Period, Span, span_of
from nanchang.app.circle.roster import Circle
from nanchang.app.circle.standings import card_of, spreadsheet_of, standings_of
from nanchang.app.circle.store import HostStore, Only, Sieve
from nanchang.app.circle.views import match_view
from nanchang.app.ids import check_id, new_id
from nanchang.app.messages.cards import ResultCard
from nanchang.app.messages.circles import (
    DealLine,
    Link,
    MatchDetail,
    MatchList,
    MemberNumber,
    NameMatches,
    Rivalries,
    Standings,
    Striking,
)
from nanchang.app.messages.pads import NewPad
from nanchang.app.names import clean_text
from nanchang.app.pad.keeping import load_pad
from nanchang.app.pad.seating import new_cover
from nanchang.app.pad.sheet import Pad
from nanchang.app.refusals import NotFoundError, RefusedError
from nanchang.game.errors import Language

MATCHES_A_PAGE = 20
LONGEST_REASON = 60

Back = Annotated[int, Field(ge=0, le=600)]
"""How many days, weeks or months ago."""


def _open(store: HostStore, player: str, circle_id: str, period: Period, back: int, now: float) -> tuple[Circle, Span]:
    circle = store.circles.load(circle_id)
    circle.member(player)
    return circle, span_of(period, back, circle.charter.zone, now)


def _match(store: HostStore, circle: Circle, match_id: str) -> tally.Match:
    if (match := store.ledger.find(circle.id, check_id(match_id))) is None:
        raise NotFoundError("圈里没有这一场", "there is no such match in this circle")
    return match


@request("GET", "/circles/{circle_id}/standings")
def circle_standings(
    store: HostStore, player: str, now: float, circle_id: str, period: Period = "month", back: Back = 0
) -> Standings:
    return standings_of(store.ledger, *_open(store, player, circle_id, period, back, now))


@request("GET", "/circles/{circle_id}/card")
def circle_card(
    store: HostStore, player: str, now: float, circle_id: str, period: Period = "month", back: Back = 0
) -> ResultCard:
    circle, span = _open(store, player, circle_id, period, back, now)
    if not (standings := standings_of(store.ledger, circle, span)).rows:
        raise NotFoundError("这段时间还没有人打过", "nobody played in that time")
    return card_of(circle, standings, now)


@request("GET", "/circles/{circle_id}/csv")
def circle_spreadsheet(
    store: HostStore,
    player: str,
    now: float,
    circle_id: str,
    period: Period = "month",
    back: Back = 0,
    language: Language = "zh",
) -> Answer:
    circle, span = _open(store, player, circle_id, period, back, now)
    name = f"{period}-{span.days[0]}" if span.days else period
    sheet = spreadsheet_of(circle, standings_of(store.ledger, circle, span), language)
    return Answer(sheet, "text/csv", f"nanchang-{name}.csv")


@request("GET", "/circles/{circle_id}/members/{member}/rivals")
def circle_rivals(
    store: HostStore,
    player: str,
    now: float,
    circle_id: str,
    member: MemberNumber,
    period: Period = "month",
    back: Back = 0,
) -> Rivalries:
    _, span = _open(store, player, circle_id, period, back, now)
    rivals = store.ledger.rivalries(circle_id, member, span)
    return Rivalries(rivals=sorted(rivals, key=lambda each: (-each.matches, each.rival)))


@request("GET", "/circles/{circle_id}/matches")
def circle_matches(
    store: HostStore,
    player: str,
    now: float,
    circle_id: str,
    period: Period = "month",
    back: Back = 0,
    member: MemberNumber | None = None,
    rival: MemberNumber | None = None,
    only: Only | None = None,
    skip: Annotated[int, Field(ge=0, le=10**6)] = 0,
) -> MatchList:
    """`rival` and `only` narrow a member's matches."""
    circle, span = _open(store, player, circle_id, period, back, now)
    matches = store.ledger.matches(circle_id, Sieve(span, member, rival, only), skip, MATCHES_A_PAGE + 1)
    shown = [match_view(circle, match) for match in matches[:MATCHES_A_PAGE]]
    return MatchList(matches=shown, more=len(matches) > MATCHES_A_PAGE)


@request("GET", "/circles/{circle_id}/matches/{match_id}")
def circle_match(store: HostStore, player: str, circle_id: str, match_id: str) -> MatchDetail:
    circle = store.circles.load(circle_id)
    circle.member(player)
    view = match_view(circle, _match(store, circle, match_id))
    lines = [
        DealLine(id=deal_id, players=each.players, points=each.points, winner=each.win.seat if each.win else None)
        for deal_id, each, _ in store.history.match_deals(match_id)
    ]
    return MatchDetail(**dict(view), lines=lines)


@request("PUT", "/circles/{circle_id}/matches/{match_id}/strike")
def strike_match(store: HostStore, player: str, now: float, circle_id: str, match_id: str, body: Striking) -> None:
    """It leaves the standings and stays in the list, with who struck it out and why."""
    reason = clean_text(body.reason, LONGEST_REASON)

    def strike(within: HostStore) -> None:
        circle = within.circles.load(circle_id, lock=True)
        circle.check_owner(player)
        match = _match(within, circle, match_id)
        match.strike = tally.Strike(by=circle.owner, at=now, reason=reason) if body.struck else None
        within.ledger.save(circle_id, match)

    store.atomically(strike)


def _count_pad(
    store: HostStore, player: str, now: float, circle_id: str, pad_id: str, members: list[int | None] | None
) -> None:
    store.circles.load(circle_id).member(player)
    # In the order in which a change to the pad takes its locks.
    pad, circle = load_pad(store.pads, pad_id, lock=True), store.circles.load(circle_id, lock=True)
    member = circle.member(player)
    if pad.circle not in (None, circle_id):
        raise RefusedError("这一本已经算在别的圈里了", "that pad already counts in another circle")
    if pad.keeper != player and not (pad.circle and member.number == circle.owner):
        raise RefusedError("只有记分的人或圈主可以这样做", "only the pad's keeper or the circle's owner can do that")
    new = tally.Match(id=pad_id, kind="pad", at=pad.cover.started, keeper=member.number)
    match = store.ledger.find(circle_id, pad_id) or new
    tally.count_pad(match, circle, pad, store.pads.deals(pad_id).changed)
    if members is not None:
        tally.match_names(match, circle, members)
    store.ledger.save(circle_id, match)
    if pad.circle is None:
        store.pads.save(pad._replace(version=pad.version + 1), now)


@request("POST", "/circles/{circle_id}/pads")
def start_circle_pad(store: HostStore, player: str, now: float, circle_id: str, body: NewPad) -> Link:
    pad = Pad(new_id(), player, 1, new_cover(now, body.names, body.rules))

    def start(within: HostStore) -> None:
        within.pads.add(pad, now)
        _count_pad(within, player, now, circle_id, pad.id, None)

    store.atomically(start)
    return Link(id=pad.id)


@request("PUT", "/circles/{circle_id}/pads/{pad_id}")
def count_pad_in_circle(
    store: HostStore, player: str, now: float, circle_id: str, pad_id: str, body: NameMatches
) -> None:
    """Bring one's own pad into the circle for good, or say again who its people are."""
    store.atomically(lambda within: _count_pad(within, player, now, circle_id, pad_id, body.members))
