"""Founding and running a circle, joining it, and opening a table there."""

from collections.abc import Callable

from nanchang.app.base.ids import Link, new_id
from nanchang.app.base.names import clean_name
from nanchang.app.base.refusals import LimitError, RefusedError
from nanchang.app.base.request import request
from nanchang.app.circle import election, membership
from nanchang.app.circle.messages import (
    Admission,
    Chosen,
    CircleKey,
    Introduction,
    Invitation,
    Joining,
    MemberNumber,
    NewCircle,
    OwnCircle,
)
from nanchang.app.circle.requests.policies import CHANGING, FOUNDING, JOINING, OPENING_A_TABLE, READING
from nanchang.app.circle.roster import Charter, Circle
from nanchang.app.circle.store import CircleStore, Ledger
from nanchang.app.circle.tables import MOST_OPEN, of_members
from nanchang.app.table import match_steps
from nanchang.app.table.room import Room, Seat


def _change(store: CircleStore, circle_id: str, change: Callable[[CircleStore, Circle], object]) -> Circle:
    def changed(within: CircleStore) -> Circle:
        circle = within.circles.load(circle_id, lock=True)
        change(within, circle)
        within.circles.save(circle)
        return circle

    return store.atomically(changed)


def _as_owner(
    store: CircleStore, player: str, now: float, circle_id: str, change: Callable[[CircleStore, Circle], object]
) -> None:
    def checked(within: CircleStore, circle: Circle) -> None:
        circle.check_owner(player)
        election.see_owner(circle, now)
        change(within, circle)

    _change(store, circle_id, checked)


def _check_room_for_another(store: CircleStore, player: str) -> None:
    his = [circle for circle in store.circles.of_player(player) if player not in circle.refused]
    if len(his) >= (most := membership.MOST_CIRCLES):
        raise LimitError(f"一个人最多进 {most} 个圈", f"one person can be in {most} circles at most")


def _forget_passers_by(ledger: Ledger, circle: Circle) -> None:
    """Whoever left and is in no match, so that the roster never fills for good.

    In a full roster, also the first who has gone and has no match that counts.
    """
    gone = [each for each in circle.people if each.status in ("left", "removed") and each.number != circle.owner]
    counts = ledger.appearances(circle.id, [each.number for each in gone])
    forgotten = {each.number for each in gone if each.status == "left" and each.number not in counts}
    idle = [each.number for each in gone if not counts.get(each.number)]
    if idle and len(circle.people) - len(forgotten) >= membership.MOST_EVER:
        ledger.merge(circle.id, idle[0], None)
        forgotten.add(idle[0])
    circle.forget(forgotten)


@request("POST", "/circles", FOUNDING)
def found_circle(store: CircleStore, player: str, body: NewCircle) -> Link:
    _check_room_for_another(store, player)
    circle = membership.found(body.charter, player, body.name, body.portrait)
    store.atomically(lambda within: within.circles.add(circle))
    return Link(id=circle.id)


@request("GET", "/circles", READING)
def own_circles(store: CircleStore, player: str, now: float) -> list[OwnCircle]:
    """Those with open tables come first."""

    def listed(circle: Circle) -> OwnCircle:
        members = circle.having("member")
        if (me := circle.find(player)) is None or me.status != "member":
            return OwnCircle(id=circle.id, name=circle.charter.name, waiting=True, refused=player in circle.refused)
        return OwnCircle(
            id=circle.id,
            name=circle.charter.name,
            waiting=False,
            electing=bool(election.ballots(circle)),
            members=len(members),
            faces=list(dict.fromkeys(each.portrait for each in members if each.portrait))[:3],
            tables=len(of_members(circle, store.circles.open_tables(circle.id, now))),
            applicants=len(circle.having("waiting")) * (me.number == circle.owner),
        )

    circles = map(listed, store.circles.of_player(player))
    return sorted(circles, key=lambda each: (each.waiting, -each.tables, -each.members, each.id))


def _invitation(circle: Circle, player: str) -> Invitation:
    known = circle.find(player)
    status = known.status if known and known.status in ("member", "waiting") else "invited"
    return Invitation(
        name=circle.charter.name,
        owner=circle.person(circle.owner).name,
        status=status,
        refused=player in circle.refused,
        portraits=sorted({each.portrait for each in circle.having("member") if each.portrait}),
    )


# A POST, so that the key stays out of proxies' logs.
@request("POST", "/circles/{circle_id}/invitation", CHANGING)
def read_invitation(store: CircleStore, player: str, circle_id: str, body: CircleKey) -> Invitation:
    circle = store.circles.load(circle_id)
    if player in circle.refused and not membership.has_key(circle, body.key):
        return Invitation(name=circle.charter.name, owner="", status="refused", refused=True, portraits=[])
    membership.check_invited(circle, player, body.key)
    return _invitation(circle, player)


@request("POST", "/circles/{circle_id}/members", JOINING)
def join_circle(store: CircleStore, player: str, now: float, circle_id: str, body: Joining) -> Invitation:
    """Under a name that is taken, nothing happens unless he says that he is that person."""
    invitation, name = read_invitation(store, player, circle_id, body), clean_name(body.name)
    if invitation.status in ("member", "waiting"):
        return invitation
    _check_room_for_another(store, player)

    def join(within: CircleStore, circle: Circle) -> None:
        membership.check_invited(circle, player, body.key)
        if len(circle.people) >= membership.MOST_EVER and not circle.find(player):
            _forget_passers_by(within.ledger, circle)
        if body.same_person or circle.find(player) or not circle.named(name):
            membership.join(circle, player, name, body.portrait, now)

    invitation = _invitation(_change(store, circle_id, join), player)
    return invitation.model_copy(update={"status": "name_taken"}) if invitation.status == "invited" else invitation


@request("PUT", "/circles/{circle_id}/me", CHANGING)
def rename_member(store: CircleStore, player: str, circle_id: str, body: Introduction) -> None:
    name = clean_name(body.name)
    _change(store, circle_id, lambda _, circle: membership.rename(circle, circle.member(player), name, body.portrait))


@request("DELETE", "/circles/{circle_id}/me", CHANGING)
def leave_circle(store: CircleStore, player: str, circle_id: str) -> None:
    def leave(within: CircleStore, circle: Circle) -> None:
        membership.leave(circle, player)
        _forget_passers_by(within.ledger, circle)

    _change(store, circle_id, leave)


@request("PUT", "/circles/{circle_id}", CHANGING)
def change_charter(store: CircleStore, player: str, now: float, circle_id: str, body: Charter) -> None:
    charter = membership.clean_charter(body)

    def change(within: CircleStore, circle: Circle) -> None:
        if charter.zone != circle.charter.zone:
            within.ledger.keep_dates(circle_id, charter.zone)
        circle.charter = charter

    _as_owner(store, player, now, circle_id, change)


@request("POST", "/circles/{circle_id}/key", CHANGING)
def renew_invitation(store: CircleStore, player: str, now: float, circle_id: str) -> None:
    _as_owner(store, player, now, circle_id, lambda _, circle: setattr(circle, "key", new_id()))


@request("PUT", "/circles/{circle_id}/owner", CHANGING)
def hand_over_circle(store: CircleStore, player: str, now: float, circle_id: str, body: Chosen) -> None:
    _as_owner(store, player, now, circle_id, lambda _, circle: membership.hand_over(circle, circle.person(body.member)))


@request("PUT", "/circles/{circle_id}/ballot", CHANGING)
def vote_for_owner(store: CircleStore, player: str, now: float, circle_id: str, body: Chosen) -> None:
    """In place of one who has long been gone. A member can change his vote."""
    _change(
        store,
        circle_id,
        lambda _, circle: election.cast(circle, circle.member(player), circle.person(body.member), now),
    )


@request("DELETE", "/circles/{circle_id}/members/{member}", CHANGING)
def remove_member(store: CircleStore, player: str, now: float, circle_id: str, member: MemberNumber) -> None:
    """Or turn down somebody who waits."""
    _as_owner(store, player, now, circle_id, lambda _, circle: membership.remove(circle, circle.person(member)))


@request("PUT", "/circles/{circle_id}/members/{member}", CHANGING)
def admit_member(
    store: CircleStore, player: str, now: float, circle_id: str, member: MemberNumber, body: Admission
) -> None:
    """With `same_as`, a newcomer is given back the place and the history that he had on a lost phone."""

    def admit(within: CircleStore, circle: Circle) -> None:
        if body.same_as is None:
            membership.admit(circle, circle.person(member), now)
            return
        newcomer, former = circle.person(member), circle.person(body.same_as)
        lost_player = former.player
        membership.restore(circle, newcomer, former, now)
        if within.ledger.have_met(circle_id, member, former.number):
            raise RefusedError(
                "这两个人同桌打过，不是同一个人", "those two have played each other, so they are not one"
            )
        within.ledger.merge(circle_id, member, former.number)
        within.ledger.give_back(circle_id, lost_player, newcomer.player)

    _as_owner(store, player, now, circle_id, admit)


@request("POST", "/circles/{circle_id}/tables", OPENING_A_TABLE)
def open_circle_table(store: CircleStore, player: str, now: float, circle_id: str) -> Link:
    """Somebody who already waits at a new table of his own is led back to it."""

    def open_table(within: CircleStore) -> str:
        circle = within.circles.load(circle_id, lock=True)
        member, settings = circle.member(player), circle.charter.settings
        cards = of_members(circle, within.circles.open_tables(circle_id, now))
        lobbies = (card.id for card in cards if card.phase == "lobby")
        rooms = {each.id: each.room for each in within.tables.unfinished(player, MOST_OPEN) if each.room.host == player}
        if waiting := next((each for each in lobbies if each in rooms and rooms[each].settings == settings), None):
            return waiting
        if len(cards) >= MOST_OPEN:
            raise LimitError(f"一个圈最多同时开 {MOST_OPEN} 桌", f"a circle can have {MOST_OPEN} tables open at most")
        seats = [Seat() for _ in settings.house_rules.seats]
        seats[0] = Seat(player=player, name=member.name, portrait=member.portrait)
        room = Room(host=player, settings=settings, seats=seats, circle=circle_id, restorations=circle.restorations)
        return within.tables.create(match_steps.open_lobby(room, now))

    return Link(id=store.atomically(open_table))
