"""Founding a circle, and coming and going. Each function changes the circle that it is given, or refuses."""

import secrets

from nanchang.app.circle.periods import check_zone
from nanchang.app.circle.roster import Charter, Circle, Member, OutsiderError
from nanchang.app.ids import new_id
from nanchang.app.names import LONGEST_NAME, clean_name, clean_text
from nanchang.app.portraits import Portrait
from nanchang.app.refusals import LimitError, RefusedError
from nanchang.game.errors import InputError

MOST_MEMBERS = 300
MOST_WAITING = 50
MOST_EVER = 1000
MOST_CIRCLES = 20
"""Of one player, with those where he waits."""


def clean_charter(charter: Charter) -> Charter:
    if not (name := clean_text(charter.name, LONGEST_NAME)):
        raise InputError("请给亲友圈起个名字", "please give the circle a name")
    return charter.model_copy(update={"name": name, "zone": check_zone(charter.zone)})


def found(charter: Charter, player: str, name: str, portrait: Portrait | None) -> Circle:
    owner = Member(
        number=1, player=player, name=clean_name(name), portrait=portrait, status="member", was_admitted=True
    )
    return Circle(id=new_id(), charter=clean_charter(charter), key=new_id(), owner=owner.number, people=[owner])


def check_invited(circle: Circle, player: str, key: str) -> None:
    """Members, and those who wait, no longer need the key."""
    if (known := circle.find(player)) and known.status in ("member", "waiting"):
        return
    if not key:
        raise OutsiderError
    if not secrets.compare_digest(key.encode(errors="replace"), circle.key.encode()):
        raise RefusedError(
            "这个邀请链接已经失效，请向圈里的人要个新的",
            "that invitation is no longer valid; ask a member for a new one",
        )


def join(circle: Circle, player: str, name: str, portrait: Portrait | None) -> None:
    """Under somebody else's name, he waits for the owner to say that he is that person."""
    if (person := circle.find(player)) is None:
        if len(circle.people) >= MOST_EVER:
            raise LimitError(
                f"一个圈前后最多进 {MOST_EVER} 人", f"a circle can have had {MOST_EVER} people in all, and no more"
            )
        circle.numbered += 1
        person = Member(number=circle.numbered, player=player, name=name, portrait=portrait, status="left")
        circle.people.append(person)
    if person.status in ("member", "waiting"):
        return
    if not person.was_admitted and (namesake := circle.named(name)):
        person.claims = namesake.number
    if not (circle.charter.approval or person.claims or person.status == "removed"):
        _let_in(circle, person)
    elif len(circle.having("waiting")) >= MOST_WAITING:
        raise LimitError("等圈主同意的人太多了，请稍后再试", "too many people are waiting for the owner; try later")
    else:
        person.status = "waiting"


def _let_in(circle: Circle, person: Member) -> None:
    if person.status != "member" and len(circle.having("member")) >= MOST_MEMBERS:
        raise LimitError(f"这个圈满了，最多 {MOST_MEMBERS} 人", f"the circle is full: {MOST_MEMBERS} members at most")
    person.status, person.was_admitted, person.claims = "member", True, None


def _check_name(circle: Circle, person: Member, name: str) -> None:
    if circle.named(name) not in (None, person):
        raise RefusedError(f"圈里已经有人叫“{name}”", f"somebody in the circle is already “{name}”")


def admit(circle: Circle, person: Member) -> None:
    if person.status not in ("waiting", "member"):
        raise RefusedError("对方没有在等着进圈", "that person is not waiting to join")
    _check_name(circle, person, person.name)
    _let_in(circle, person)


def restore(circle: Circle, newcomer: Member, former: Member) -> None:
    """The newcomer is `former` on a new phone. The old phone is shut out."""
    if newcomer is former or not former.was_admitted or newcomer.status not in ("waiting", "member"):
        raise RefusedError("这两个人不能合成一个", "those two cannot be made one")
    if newcomer.number == circle.owner:
        circle.owner = former.number
    circle.people.remove(newcomer)
    _let_in(circle, former)
    former.lost_player, former.player = former.player, newcomer.player
    for each in circle.people:
        if each.claims == newcomer.number:
            each.claims = None


def rename(circle: Circle, person: Member, name: str, portrait: Portrait | None) -> None:
    _check_name(circle, person, name)
    person.name, person.portrait = name, portrait


def hand_over(circle: Circle, heir: Member) -> None:
    if heir.status != "member":
        raise RefusedError("只能交给圈里的人", "the role can go only to a member")
    circle.owner = heir.number


def remove(circle: Circle, person: Member) -> None:
    """With a member goes the invitation, which would let him back in from another browser."""
    if person.number == circle.owner:
        raise RefusedError("圈主不能把自己移出去", "the owner cannot remove himself")
    if person.status == "member":
        circle.key = new_id()
    if person.was_admitted:
        person.status = "removed"
    else:
        circle.people.remove(person)


def leave(circle: Circle, player: str) -> None:
    """When the last member leaves, nobody can get in again."""
    if (person := circle.find(player)) and person.status == "waiting":
        remove(circle, person)
        return
    person = circle.member(player)
    if person.number == circle.owner:
        if len(circle.having("member")) > 1:
            raise RefusedError("请先把圈主交给别人", "hand the owner's role to somebody else first")
        circle.key = new_id()
        for each in circle.having("waiting"):
            remove(circle, each)
    person.status = "left"
