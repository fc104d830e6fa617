"""Replacing an owner who has long been gone. He stays a member, and ends any vote by coming back."""

from collections import Counter
from collections.abc import Collection

from nanchang.app.base.refusals import RefusedError
from nanchang.app.circle.roster import Circle, Member

DAY = 24 * 3600
ABSENT_DAYS = 30
VOTING_DAYS = 7


def is_open(circle: Circle, now: float) -> bool:
    return circle.owner_seen is not None and now - circle.owner_seen >= ABSENT_DAYS * DAY


def has_vote(person: Member, now: float) -> bool:
    """Or anybody with the link could outvote the family from a few browsers."""
    return person.status == "member" and now - person.joined >= ABSENT_DAYS * DAY


def ballots(circle: Circle) -> dict[int, int]:
    """Those whose voter and candidate are both still in the circle."""
    members = {each.number for each in circle.having("member")}
    return {voter: chosen for voter, chosen in circle.ballots.items() if {voter, chosen} <= members}


def closes(circle: Circle) -> float | None:
    return circle.first_ballot + VOTING_DAYS * DAY if ballots(circle) else None


def see_owner(circle: Circle, now: float) -> None:
    circle.owner_seen, circle.ballots = now, {}


def cast(circle: Circle, voter: Member, candidate: Member, now: float) -> None:
    """A vote for the owner is one to wait for him."""
    if voter.number == circle.owner or not is_open(circle, now):
        raise RefusedError(
            f"圈主 {ABSENT_DAYS} 天没来，才能另选圈主",
            f"a new owner can be chosen only once the owner has been away for {ABSENT_DAYS} days",
        )
    if not has_vote(voter, now):
        raise RefusedError(f"进圈满 {ABSENT_DAYS} 天才能投票", f"you can vote after {ABSENT_DAYS} days in the circle")
    if candidate.status != "member":
        raise RefusedError("只能选圈里的人", "only a member can be chosen")
    if not ballots(circle):
        circle.first_ballot = now
    circle.ballots = ballots(circle) | {voter.number: candidate.number}
    _conclude(circle, now)


def _winner(circle: Circle, now: float) -> int | None:
    if (closing := closes(circle)) is None:
        return None
    (leader, most), *others = Counter(ballots(circle).values()).most_common()
    # The owner is counted, so that one vote alone never decides before he has had his week.
    voters = sum(each.number == circle.owner or has_vote(each, now) for each in circle.people)
    leads = now >= closing and all(votes < most for _, votes in others)
    return leader if leads or 2 * most > voters else None


def _conclude(circle: Circle, now: float) -> None:
    if (winner := _winner(circle, now)) == circle.owner:
        circle.ballots = {}
    elif winner:
        circle.owner = winner
        see_owner(circle, now)


def _is_sighting(circle: Circle, online: Collection[str], now: float) -> bool:
    """Once a day is enough. Where nothing is known yet, his absence is counted from now."""
    if circle.owner_seen is None or circle.owner_seen > now + DAY:
        return True
    return now - circle.owner_seen >= DAY and circle.person(circle.owner).player in online


def is_due(circle: Circle, online: Collection[str], now: float) -> bool:
    """Whether `attend` would change anything."""
    return _is_sighting(circle, online, now) or _winner(circle, now) is not None


def attend(circle: Circle, online: Collection[str], now: float) -> None:
    """Note that the owner is here; or else count a vote whose week is over."""
    if _is_sighting(circle, online, now):
        see_owner(circle, now)
    else:
        _conclude(circle, now)
