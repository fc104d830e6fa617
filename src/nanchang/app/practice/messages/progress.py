"""What a browser keeps of the player's practice, and a backup carries."""

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.practice.messages.questions import HARDEST, PastMove


class DrillProgress(Model):
    level: int = Field(ge=1, le=HARDEST)
    run: int
    """Answers alike in a row at this level: right ones if it is positive."""
    right: int
    asked: int


class DailyResult(Model):
    tries: list[str]
    solved: bool
    late: bool | None = None
    """Played after its day, so it counts in no streak. None if it was stored when every player had China's date."""


class FirstResult(Model):
    """How a challenge went the first time that it was played to its end."""

    key: str
    """The end of its link."""
    actions: list[tuple[int, str]]


class OwnMistake(PastMove):
    key: str
    cost: float
    right: int


class PracticeProgress(Model):
    drills: dict[str, DrillProgress] = Field(default={})
    daily: dict[str, DailyResult] = Field(default={})
    """By the puzzle's date."""
    mistakes: list[OwnMistake] = Field(default=[])
    mastered: list[str] = Field(default=[])
    """The keys of the latest mistakes that were put right twice."""
    lesson_done: bool = False
    challenges: list[FirstResult] = Field(default=[])
    """Newest first."""
