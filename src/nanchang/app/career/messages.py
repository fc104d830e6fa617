"""A career, as one place holds it and as the player sees it."""

from datetime import date
from typing import Annotated

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.history.digest import Prize
from nanchang.app.views.settlement import Settlement
from nanchang.bots.neighbours.cast import NeighbourId
from nanchang.game.text import Text

FORM_DEALS = 400
_Figure = Annotated[float, Field(ge=-1e12, le=1e12)]


class Keepsake(Model):
    deal: str
    finished: float
    gain: int


class Niche(Model):
    count: int
    first: Keepsake
    best: Keepsake
    """Of equals, the earliest."""


class ShelvedHand(Model):
    settlement: Settlement
    seat: int


class Career(Model):
    """The phone and a host each hold a part of a history, and so each gives one of these."""

    wins: int = 0
    shelf: dict[Prize, Niche] = Field(default={})
    stars: dict[str, list[int]] = Field(default={})
    """By stop, the goals that have ever been met."""
    met: list[NeighbourId] = Field(default=[])
    showings: list[tuple[_Figure, _Figure]] = Field(default=[], max_length=FORM_DEALS)
    """When each of the latest measured deals finished, and the strength that it alone would suggest."""
    complete: bool = True
    """If not, asking again brings more."""


class Careers(Model):
    parts: list[Career] = Field(max_length=2)
    day: date


class Rank(Model):
    level: int
    name: Text
    wins: int
    reached_at: int
    next_at: int | None
    next_name: Text | None


class FormBand(Model):
    """Each is a place among the neighbours, from 1 to 12. A strength beyond either end has that end's."""

    low: float
    likeliest: float
    high: float


class FormGuide(Model):
    deals: int
    """Those that were measured."""
    least_deals: int
    band: FormBand | None


class CareerView(Model):
    rank: Rank
    form: FormGuide
    shelf: dict[Prize, Niche | None]
    """Every place, in order."""
    stars: dict[str, list[int]]
    """Of the five stops and this week's table."""
    road_stars: int
    cleared: int
    """How many stops, in a row from the first."""
    weeks_cleared: int
    met: list[NeighbourId]
