"""A circle as it is stored: its name and rules, and everybody who is or was in it."""

from typing import Literal

from pydantic import Field

from nanchang.app.circle.periods import CHINA
from nanchang.app.json_model import Model
from nanchang.app.names import likeness
from nanchang.app.portraits import Portrait
from nanchang.app.refusals import ExpelledError, NotFoundError, RefusedError
from nanchang.app.settlement import Player
from nanchang.app.table.room import Settings

Status = Literal["member", "waiting", "left", "removed"]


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
    lost_player: str | None = None
    """Who he was on his last phone."""

    @property
    def shown(self) -> Player:
        return Player(name=self.name, portrait=self.portrait)


class Circle(Model):
    id: str
    charter: Charter
    key: str
    """The secret part of the invitation."""
    owner: int
    people: list[Member]
    numbered: int = 1
    """No number is given twice."""

    def having(self, status: Status) -> list[Member]:
        return [each for each in self.people if each.status == status]

    def find(self, player: str) -> Member | None:
        return next((each for each in self.people if each.player == player), None)

    def numbers(self) -> dict[str | None, int]:
        """By player. A lost phone may still hold a seat."""
        lost: dict[str | None, int] = {each.lost_player: each.number for each in self.people if each.lost_player}
        return lost | {each.player: each.number for each in self.people}

    def named(self, name: str) -> Member | None:
        """Whoever has left keeps his name, as he keeps his row in the standings."""
        look = likeness(name)
        return next((each for each in self.people if each.was_admitted and likeness(each.name) == look), None)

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
