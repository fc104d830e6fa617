"""Founding a circle, and coming and going. Each function changes the circle that it is given, or refuses."""

import secrets

from nanchang.app.base.ids import new_id
from nanchang.app.base.json_model import Portrait
from nanchang.app.base.names import LONGEST_NAME, clean_name, clean_text
from nanchang.app.base.refusals import LimitError, RefusedError
from nanchang.app.circle.periods import check_zone
from nanchang.app.circle.roster import Charter, Circle, LostPhone, Member, OutsiderError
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


def _newcomer(number: int, player: str, name: str, portrait: Portrait | None) -> Member:
    return Member(number=number, player=player, name=name, portrait=portrait, portrait_chosen=True, status="left")


def found(charter: Charter, player: str, name: str, portrait: Portrait | None) -> Circle:
    owner = _newcomer(1, player, clean_name(name), portrait)
    owner.status, owner.was_admitted = "member", True
    return Circle(id=new_id(), charter=clean_charter(charter), key=new_id(), owner=owner.number, people=[owner])


def has_key(circle: Circle, key: str) -> bool:
    return secrets.compare_digest(key.encode(errors="replace"), circle.key.encode())


def check_invited(circle: Circle, player: str, key: str) -> None:
    """Members, and those who wait, no longer need the key."""
    if (known := circle.find(player)) and known.status in ("member", "waiting"):
        return
    if not key:
        raise OutsiderError
    if not has_key(circle, key):
        raise RefusedError(
            "这个邀请链接已经失效，请向圈里的人要个新的",
            "that invitation is no longer valid; ask a member for a new one",
        )


def join(circle: Circle, player: str, name: str, portrait: Portrait | None, now: float) -> None:
    """Under somebody else's name, he waits for the owner to say that he is that person. A lost phone waits too."""
    if (person := circle.find(player)) is None:
        if len(circle.people) >= MOST_EVER:
            raise LimitError(
                f"这个圈已经有 {MOST_EVER} 人的战绩，记不下更多的人了",
                f"this circle has {MOST_EVER} members and former members with points, and can hold no more",
            )
        circle.numbered += 1
        circle.people.append(person := _newcomer(circle.numbered, player, name, portrait))
    if person.status in ("member", "waiting"):
        return
    if not person.was_admitted and (namesake := circle.named(name)):
        person.claims = namesake.number
    _dismiss_refusal(circle, player)
    is_lost = not person.was_admitted and any(each.player == player for each in circle.lost_phones)
    if not (circle.charter.approval or person.claims or person.status == "removed" or is_lost):
        _let_in(circle, person, now)
    elif _rivals(circle, person):
        raise RefusedError(
            f"“{person.name}”已经在等圈主同意了。是你的话，请回到申请时用的浏览器，或者请圈主先拒绝那一个",
            f"“{person.name}” is already waiting for the owner; if that is you, "
            "go back to the browser that you applied from, or have the owner turn that one down",
        )
    elif len(circle.having("waiting")) >= MOST_WAITING:
        raise LimitError("等圈主同意的人太多了，请稍后再试", "too many people are waiting for the owner; try later")
    else:
        person.before, person.status = person.status if person.was_admitted else None, "waiting"


def _rivals(circle: Circle, person: Member) -> list[Member]:
    """The other applications to be the same person. The first stands, so that nobody can slip his in its place."""
    namesakes = {each.number for each in circle.waiting_as(person.name)}
    return [
        each
        for each in circle.having("waiting")
        if each is not person
        and (each.number in namesakes or (each.claims or each.number) == (person.claims or person.number))
    ]


def _let_in(circle: Circle, person: Member, now: float) -> None:
    if person.status != "member":
        if len(circle.having("member")) >= MOST_MEMBERS:
            raise LimitError(
                f"这个圈满了，最多 {MOST_MEMBERS} 人", f"the circle is full: {MOST_MEMBERS} members at most"
            )
        person.joined = now
    person.status, person.was_admitted, person.claims, person.before = "member", True, None, None
    for each in _rivals(circle, person):
        remove(circle, each)


def check_name(circle: Circle, person: Member, name: str) -> None:
    if circle.named(name) not in (None, person):
        raise RefusedError(f"圈里已经有人叫“{name}”", f"somebody in the circle is already “{name}”")


def admit(circle: Circle, person: Member, now: float) -> None:
    if person.status not in ("waiting", "member"):
        raise RefusedError("对方没有在等着进圈", "that person is not waiting to join")
    check_name(circle, person, person.name)
    _let_in(circle, person, now)


def restore(circle: Circle, newcomer: Member, former: Member, now: float) -> None:
    """The newcomer is `former` on a new phone. The old phone is shut out as a removed member is."""
    if newcomer is former or not former.was_admitted or newcomer.status not in ("waiting", "member"):
        raise RefusedError("这两个人不能合成一个", "those two cannot be made one")
    if newcomer.number == circle.owner:
        circle.owner = former.number
    circle.forget([newcomer.number])
    _let_in(circle, former, now)
    for each in circle.lost_phones:
        if each.member == newcomer.number:
            each.member = former.number
    lost = LostPhone(player=former.player, member=former.number, restoration=circle.restorations + 1)
    circle.lost_phones = [*circle.lost_phones, lost][-MOST_EVER:]
    former.player, circle.key = newcomer.player, new_id()


def rename(circle: Circle, person: Member, name: str, portrait: Portrait | None) -> None:
    check_name(circle, person, name)
    if circle.named(name) is None and circle.waiting_as(name):
        raise RefusedError(f"有一位“{name}”正等着进圈", f"somebody called “{name}” is waiting to join")
    person.name, person.portrait, person.portrait_chosen = name, portrait, True


def hand_over(circle: Circle, heir: Member) -> None:
    if heir.status != "member":
        raise RefusedError("只能交给圈里的人", "the role can go only to a member")
    circle.owner = heir.number


def remove(circle: Circle, person: Member) -> None:
    """With a member goes the invitation, which would let him back in from another browser."""
    if person.number == circle.owner:
        raise RefusedError("圈主不能把自己移出去", "the owner cannot remove himself")
    if person.status == "waiting":
        circle.refused = [*circle.refused, person.player][-MOST_WAITING:]
        _end_application(circle, person)
        return
    if person.status == "member":
        circle.key = new_id()
    person.status = "removed"


def _end_application(circle: Circle, person: Member) -> None:
    if person.was_admitted:
        person.status, person.before = person.before or "removed", None
    else:
        circle.forget([person.number])


def _dismiss_refusal(circle: Circle, player: str) -> None:
    circle.refused = [each for each in circle.refused if each != player]


def leave(circle: Circle, player: str) -> None:
    """Or withdraw, or dismiss a refusal. When the last member leaves, nobody can get in again."""
    if player in circle.refused:
        _dismiss_refusal(circle, player)
        return
    if (person := circle.find(player)) and person.status == "waiting":
        _end_application(circle, person)
        return
    person = circle.member(player)
    if person.number == circle.owner:
        if len(circle.having("member")) > 1:
            raise RefusedError("请先把圈主交给别人", "hand the owner's role to somebody else first")
        circle.key = new_id()
        for each in circle.having("waiting"):
            remove(circle, each)
    person.status = "left"
