"""The stops, their goals, and the neighbours' cards."""

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.history.digest import Prize
from nanchang.app.history.figures import OwnDeal
from nanchang.bots.neighbours.cast import NeighbourId
from nanchang.game.house_rules import RuleValue
from nanchang.game.text import Text


class Goal(Model):
    """All that it names must be done in one match."""

    words: Text
    wins: int = 0
    one_of: list[Prize] = Field(default=[])
    place: int | None = None
    """At worst. A shared place is the better one."""
    points: int | None = None
    """At least."""
    never_feeds: bool = False


class Stop(Model):
    id: str
    name: Text
    neighbours: list[NeighbourId]
    deals: int
    rules: dict[str, RuleValue]
    rules_name: Text
    lesson: Text
    """The rules, in a line."""
    goals: list[Goal]
    """A star for each. The first clears the stop."""


class NeighbourCard(Model):
    id: NeighbourId
    trade: Text
    habit: Text
    manner: Text
    motto: Text


class RoadMap(Model):
    stops: list[Stop]
    weekly: Stop
    neighbours: list[NeighbourCard]


class StopAttempt(Model):
    """One match at a stop, as far as it has come."""

    stop: Stop
    met: list[bool]
    """By goal."""
    costliest: OwnDeal | None
    """The deal to review first."""
