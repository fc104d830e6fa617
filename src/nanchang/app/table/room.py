"""Everything about a table but the tiles: who sits where, the settings, and the match so far. It is stored."""

from typing import Literal, Self, TypeVar

from pydantic import Field, model_validator

from nanchang.app.base.json_model import Model, Portrait, Rules
from nanchang.app.views.settlement import Player
from nanchang.bots.roster import BotName
from nanchang.formats.shuffle import Shuffle, seal_of
from nanchang.game.house_rules import HouseRules
from nanchang.game.match import DEFAULT_DEALS, MatchProgress
from nanchang.game.text import Text
from nanchang.game.tiles import BY_NAME, NAMES

MOST_DEALS = 64
KEPT_NOTICES = 12

Phase = Literal["lobby", "playing", "settled", "over"]
Pace = Literal["slow", "normal", "fast"]
Sanction = Literal["silenced", "expelled"]
Kept = TypeVar("Kept")


def with_latest(kept: dict[str, Kept], key: str, value: Kept, most: int) -> dict[str, Kept]:
    """The room is logged whole, so it remembers only the latest few."""
    earlier = [item for item in kept.items() if item[0] != key]
    return dict([*earlier, (key, value)][-most:])


class Settings(Model):
    deals: int = Field(default=DEFAULT_DEALS, ge=1, le=MOST_DEALS)
    clock: Literal[40, 15] | None = 40
    pace: Pace = "normal"
    hints: bool = False
    rules: Rules = Field(default={}, validate_default=True)

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules.from_dict(self.rules)


class FormerOwner(Model):
    """Somebody whose seat the others gave away while he was offline. He can take it back."""

    player: str
    name: str


class Seat(Model):
    """A person, a bot, or in the lobby nobody."""

    player: str | None = None
    """The hash of the person's secret."""
    name: str = ""
    portrait: Portrait | None = None
    bot: BotName | None = None
    ready: bool = False
    timeouts: int = 0
    autopilot: bool = False
    shown_away: bool = False
    """Autopilot as others see it in a deal. It follows only the seat's own turns, or it would tell who had a claim."""
    end_vote: bool | None = None
    carried: int = 0
    """The occupant's own points from earlier this evening."""
    inherited: int = 0
    """The part of the seat's score in this match that others made."""
    strangers: list[str] = Field(default_factory=list)
    """Those who have sat down since the owner was last online. They have no say over this seat."""
    former_owners: list[FormerOwner] = Field(default_factory=list)
    expected: bool = False
    """At a held table, he has the seat from an earlier evening, and has not come to this one yet."""

    @property
    def shown(self) -> Player:
        return Player(name=self.name, portrait=self.portrait, bot=self.bot)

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


class DealPoints(Model):
    id: str
    points: list[int]


class Absentee(Model):
    """The points of somebody who has left his seat, kept for his return."""

    name: str
    evening: int
    match: str | None
    seat: int
    points: int
    """The part of `evening` that he made in that match and seat."""


class Vote(Model):
    """A proposal to end the match. The answers are kept with the seats."""

    number: int
    proposer: str
    """A name."""
    at: float


class Knock(Model):
    """A call to those who belong at the table."""

    caller: str
    """A player."""
    until: float
    """When it has grown stale."""


class Placing(Model):
    name: str
    portrait: Portrait | None = None
    bot: BotName | None = None
    score: int
    inherited: int = 0
    evening: int


class Standings(Model):
    """A match as it ended. Nothing changes it."""

    match: str | None
    results: list[DealPoints]
    seats: list[Placing]
    left: list[Placing]
    """Those who left before the end, with the points that they had made."""


class PastEvening(Model):
    """The totals of one evening at a held table."""

    at: int
    """When its first deal finished."""
    people: list[tuple[str, int]]
    bots: list[int]


class Notice(Model):
    number: int
    text: Text
    to: str | None = None
    """A player, or else everybody."""


class Cutter(Model):
    pledge: str
    """The hash of his cut."""
    pledges: int = 1
    """How many he has made for this shuffle."""
    cut: str | None = None


class SealedShuffle(Model):
    """That of the deal in play, or else of the next one."""

    secret: str = Field(repr=False)
    cutters: dict[str, Cutter] = Field(default_factory=dict)
    """By player."""
    order: list[str | None] = Field(default_factory=list)
    """Once no more pledges are taken, who is to cut for each seat."""
    dealt: bool = False

    @property
    def seal(self) -> str:
        return seal_of(self.secret)

    @property
    def closed(self) -> bool:
        return bool(self.order)

    @property
    def opened(self) -> Shuffle:
        return Shuffle(self.secret, tuple(cut for each in self.order if each and (cut := self.cutters[each].cut)))


class Room(Model):
    phase: Phase = "lobby"
    host: str
    settings: Settings
    seats: list[Seat]
    requests: list[SeatRequest] = Field(default_factory=list)
    newcomers: list[str] = Field(default_factory=list)
    """Those who have a seat, but have yet to be dealt in or to be met in the lobby."""
    removed: list[str] = Field(default_factory=list)
    match: str | None = None
    results: list[DealPoints] = Field(default_factory=list)
    dealer: int = 0
    previous_jing: str | None = None
    level: int = 1
    serial: int = 0
    """How many deals this table has opened."""
    redealt: bool = False
    shuffle: SealedShuffle | None = None
    absent_host: str | None = None
    """The role is only lent to somebody who came while the host was offline."""
    absentees: dict[str, Absentee] = Field(default_factory=dict)
    refused: dict[str, float] = Field(default_factory=dict)
    """When each watcher's last request for a seat was refused."""
    sanctions: dict[str, Sanction] = Field(default_factory=dict)
    """By watcher's id."""
    vote: Vote | None = None
    votes: int = 0
    """How many votes this table has opened."""
    standings: Standings | None = None
    """The last match's, until the next one starts."""
    finishers: list[str | None] = Field(default_factory=list)
    """Who sat in each seat of the standings."""
    notices: list[Notice] = Field(default_factory=list)
    circle: str | None = None
    """Only its members may come."""
    restorations: int = 0
    """How many of its circle's changes of phone the seats have followed."""
    knock: Knock | None = None
    knocks_whole_at: float = 0
    """When its quota of knocks is whole again."""
    stop: str | None = None
    """The stop of 闯南昌 that its matches are played at, until it goes back to its lobby."""
    held: bool = False
    """Whether the host's own phone runs it for his friends. The fields below are used only then."""
    expelled_names: dict[str, str] = Field(default_factory=dict)
    """Of those who were expelled from a seat, by watcher's id, so that the host knows whom he would let back."""
    last_match: str | None = None
    last_play: float = 0
    """When a deal last opened or ended."""
    evening_began: float | None = None
    """None until a deal of this evening has finished."""
    evenings: list[PastEvening] = Field(default_factory=list)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        """The first release stored neither standings nor a vote's time. Its open vote has lapsed."""
        if self.phase == "over" and self.standings is None:
            self.fix_standings()
        if self.vote is None and any(seat.end_vote is not None for seat in self.seats):
            self.vote = Vote(number=0, proposer="", at=0)
        return self

    @property
    def progress(self) -> MatchProgress:
        return MatchProgress(
            self.dealer, None if self.previous_jing is None else BY_NAME[self.previous_jing], self.level
        )

    @progress.setter
    def progress(self, progress: MatchProgress) -> None:
        self.dealer, jing, self.level = progress
        self.previous_jing = None if jing is None else NAMES[jing]

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.player]

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def regulars(self) -> list[str]:
        """The players whose match it is."""
        return [player for player in self.players if player not in self.newcomers]

    @property
    def owners(self) -> list[str]:
        """The players, and those who can take a seat back."""
        return [*self.players, *(former.player for seat in self.seats for former in seat.former_owners)]

    @property
    def expected(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.expected]

    @property
    def adjourned(self) -> bool:
        """A match from an earlier evening stands still until its people have come, or are done without."""
        return self.phase in ("playing", "settled") and any(seat.expected for seat in self.seats)

    @property
    def cutting(self) -> bool:
        """The deal is about to open, and waits for a cut."""
        return self.phase == "playing" and self.shuffle is not None and not self.shuffle.dealt

    @property
    def scores(self) -> list[int]:
        return [sum(result.points[seat] for result in self.results) for seat in range(len(self.seats))]

    @property
    def clock(self) -> int | None:
        """Seconds for a decision. Against bots alone there is no clock."""
        return self.settings.clock if len(self.people) > 1 else None

    @property
    def hints_allowed(self) -> bool:
        return self.settings.hints or len(self.people) == 1

    def seat_of(self, player: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.player == player), None)

    def lost_seat_of(self, player: str) -> int | None:
        held = ((index, former) for index, seat in enumerate(self.seats) for former in seat.former_owners)
        return next((index for index, former in held if former.player == player), None)

    def evening(self, index: int) -> int:
        """What a seat's occupant has made himself, in all of this evening's matches."""
        return self.seats[index].carried + self.scores[index] - self.seats[index].inherited

    def fix_standings(self) -> None:
        self.finishers = [seat.player for seat in self.seats]
        self.standings = Standings(
            match=self.match,
            results=list(self.results),
            seats=[
                Placing(
                    name=seat.name,
                    portrait=seat.portrait,
                    bot=seat.bot,
                    score=score,
                    inherited=seat.inherited,
                    evening=self.evening(index),
                )
                for index, (seat, score) in enumerate(zip(self.seats, self.scores, strict=True))
            ],
            left=[
                Placing(name=each.name, score=each.points, evening=each.evening)
                for each in self.absentees.values()
                if each.match == self.match and each.points
            ],
        )

    def tell(self, zh: str, en: str, *, to: str | None = None) -> None:
        number = self.notices[-1].number + 1 if self.notices else 1
        self.notices = [*self.notices, Notice(number=number, text=Text(zh, en), to=to)][-KEPT_NOTICES:]

    def draft(self) -> "Room":
        """A copy to change. The room in force changes only through the log."""
        return Room.model_validate_json(self.model_dump_json())
