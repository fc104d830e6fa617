"""Everything about a table but the tiles: who sits where, the settings, and the match so far. It is stored."""

from typing import Literal

from pydantic import Field, field_validator

from nanchang.bots.roster import Level
from nanchang.game.house_rules import HouseRules, RuleValue
from nanchang.game.match import DEFAULT_DEALS
from nanchang.game.tiles import SEATS
from nanchang.tables.model import Model

MOST_DEALS = 64

Phase = Literal["lobby", "playing", "settled", "over"]
Pace = Literal["slow", "normal", "fast"]


class Settings(Model):
    deals: int = Field(default=DEFAULT_DEALS, ge=1, le=MOST_DEALS)
    clock: Literal[40, 15] | None = 40
    pace: Pace = "normal"
    hints: bool = False
    rules: dict[str, RuleValue] = Field(default={}, validate_default=True)

    @field_validator("rules")
    @classmethod
    def _spell_out(cls, rules: dict[str, RuleValue]) -> dict[str, RuleValue]:
        return HouseRules.from_dict(rules).to_dict()


class Seat(Model):
    """A person, a bot, or in the lobby nobody."""

    player: str | None = None
    """The hash of the person's secret."""
    name: str = ""
    bot: Level | None = None
    ready: bool = False
    timeouts: int = 0
    autopilot: bool = False
    shown_away: bool = False
    """Autopilot as others see it in a deal. It follows only the seat's own turns, or it would tell who had a claim."""
    end_vote: bool | None = None
    carried: int = 0
    """Points from this evening's earlier matches."""

    @property
    def empty(self) -> bool:
        return self.player is None and self.bot is None


class SeatRequest(Model):
    """A watcher's wish for a seat: a bot's between deals, or a person's by consent."""

    id: str
    player: str
    name: str
    seat: int
    needs_consent: bool
    consents: list[int] = Field(default_factory=list)


class DealResult(Model):
    id: str
    points: list[int]


class Room(Model):
    phase: Phase = "lobby"
    host: str
    settings: Settings
    seats: list[Seat]
    requests: list[SeatRequest] = Field(default_factory=list)
    removed: list[str] = Field(default_factory=list)
    match: str | None = None
    results: list[DealResult] = Field(default_factory=list)
    dealer: int = 0
    previous_jing: str | None = None
    serial: int = 0
    """How many deals this table has opened."""
    redealt: bool = False

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.player]

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def scores(self) -> list[int]:
        return [sum(result.points[seat] for result in self.results) for seat in SEATS]

    @property
    def clock(self) -> int | None:
        """Seconds for a decision. Against bots alone there is no clock."""
        return self.settings.clock if len(self.people) > 1 else None

    @property
    def hints_allowed(self) -> bool:
        return self.settings.hints or len(self.people) == 1

    def seat_of(self, player: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player == player), None)

    def draft(self) -> "Room":
        """A copy to change. The room in force changes only through the log."""
        return Room.model_validate_json(self.model_dump_json())
