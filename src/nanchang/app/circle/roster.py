"""A circle as it is stored: its name and rules, and everybody who is or was in it."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, Self

from pydantic import Field, model_validator

from nanchang.app.base.json_model import Model, Portrait
from nanchang.app.base.names import likeness
from nanchang.app.base.refusals import ExpelledError, NotFoundError, RefusedError
from nanchang.app.circle.periods import CHINA
from nanchang.app.table.room import Settings
from nanchang.app.views.settlement import Player

Status = Literal["member", "waiting", "left", "removed"]

# A name is sought among a thousand while every table waits for the writer.
_likeness = lru_cache(maxsize=20_000)(likeness)


class OutsiderError(ExpelledError):
    """It is the same whether or not the circle exists."""

    def __init__(self) -> None:
        super().__init__(
            "只有亲友圈里的人才能看，请向圈里的人要邀请链接",
            "only members of the circle can see this; ask one of them for an invitation",
        )


class Charter(Model):
    name: str
    settings: Settings = Settings()
    zone: str = Field(default=CHINA, max_length=64)
    approval: bool = False
    """Whether newcomers wait for the owner."""


class Member(Model):
    number: int
    """What the standings know him by, whichever phone he has."""
    player: str
    name: str
    portrait: Portrait | None = None
    status: Status = "waiting"
    was_admitted: bool = False
    claims: int | None = None
    """The member who he says he is, on a new phone."""
    before: Literal["left", "removed"] | None = None
    """How he went, if he waits to come back."""
    joined: float = 0
    portrait_chosen: bool = False
    """Pages of the first release with circles sent 姑娘 for whoever had not picked one."""
    lost_player: str | None = Field(default=None, exclude=True)
    """Who he was on his last phone, as that release stored it. It is read into the circle's `lost_phones`."""

    @property
    def shown(self) -> Player:
        return Player(name=self.name, portrait=self.portrait)


class LostPhone(Model):
    player: str
    member: int
    restoration: int
    """A table that has followed so many of the circle's restorations no longer seats this member as that player."""


class Circle(Model):
    id: str
    charter: Charter
    key: str
    """The secret part of the invitation."""
    owner: int
    people: list[Member]
    numbered: int = 1
    """No number is given twice."""
    lost_phones: list[LostPhone] = Field(default_factory=list)
    """The latest last."""
    refused: list[str] = Field(default_factory=list)
    """The players whom the owner has turned down, until they apply again or dismiss the news."""
    owner_seen: float | None = None
    ballots: dict[int, int] = Field(default_factory=dict)
    """Whom each member wants as the owner."""
    first_ballot: float = 0

    @model_validator(mode="after")
    def _gather_lost_phones(self) -> Self:
        """One that has since joined as somebody else keeps its seats, which may be that person's."""
        for each in self.people:
            if each.lost_player:
                is_back = any(other.player == each.lost_player and other.was_admitted for other in self.people)
                phone = LostPhone(player=each.lost_player, member=each.number, restoration=int(not is_back))
                self.lost_phones, each.lost_player = [*self.lost_phones, phone], None
        return self

    @property
    def restorations(self) -> int:
        return max((each.restoration for each in self.lost_phones), default=0)

    def having(self, status: Status) -> list[Member]:
        return [each for each in self.people if each.status == status]

    def find(self, player: str) -> Member | None:
        return next((each for each in self.people if each.player == player), None)

    def numbers(self) -> dict[str | None, int]:
        """By player. A lost phone may still hold a seat."""
        lost: dict[str | None, int] = {each.player: each.member for each in self.lost_phones}
        return lost | {each.player: each.number for each in self.people if each.was_admitted}

    def loser_of(self, player: str) -> Member | None:
        """The member whose phone this last was."""
        numbers = [each.member for each in self.lost_phones if each.player == player]
        return next((each for each in self.people if each.number in numbers[-1:]), None)

    def named(self, name: str) -> Member | None:
        """Whoever has left keeps his name, as he keeps his row in the standings."""
        look = likeness(name)
        return next((each for each in self.people if each.was_admitted and _likeness(each.name) == look), None)

    def waiting_as(self, name: str) -> list[Member]:
        return [each for each in self.having("waiting") if _likeness(each.name) == _likeness(name)]

    def forget(self, numbers: Collection[int]) -> None:
        self.people = [each for each in self.people if each.number not in numbers]
        for each in self.people:
            if each.claims in numbers:
                each.claims = None

    def person(self, number: int) -> Member:
        if (found := next((each for each in self.people if each.number == number), None)) is None:
            raise NotFoundError("圈里没有这个人", "there is no such person in this circle")
        return found

    def member(self, player: str) -> Member:
        if (found := self.find(player)) is None or found.status != "member":
            raise OutsiderError
        return found

    def check_owner(self, player: str) -> None:
        if self.member(player).number != self.owner:
            raise RefusedError("只有圈主可以这样做", "only the circle's owner can do that")
