"""Which of a stop's goals a match has met."""

from collections.abc import Sequence

from nanchang.app.history.digest import Digest
from nanchang.app.road.messages import Goal, Stop


def _is_met(goal: Goal, deals: Sequence[Digest], *, whole: bool) -> bool:
    """What a later deal could still undo counts only in a `whole` match."""
    if not deals or sum(deal.won for deal in deals) < goal.wins:
        return False
    if goal.one_of and not any(prize in deal.prizes for deal in deals for prize in goal.one_of):
        return False
    if goal.place is None and goal.points is None and not goal.never_feeds:
        return True
    totals = [sum(points) for points in zip(*(deal.points for deal in deals), strict=True)]
    own = totals[deals[0].seat]
    return (
        whole
        and (goal.place is None or sum(total > own for total in totals) < goal.place)
        and (goal.points is None or own >= goal.points)
        and not (goal.never_feeds and any(deal.fed for deal in deals))
    )


def goals_met(stop: Stop, match: Sequence[Digest]) -> list[bool]:
    """A deal in which somebody else had a neighbour's seat is no part of the attempt."""
    deals = [deal for deal in match if deal.stop == stop.id and deal.bots == [None, *stop.neighbours]]
    return [_is_met(goal, deals, whole=len(deals) >= stop.deals) for goal in stop.goals]
