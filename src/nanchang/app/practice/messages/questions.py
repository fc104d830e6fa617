"""The questions of the drills, the daily puzzle and one's own mistakes. Each comes with its answer."""

from typing import Literal

from pydantic import Field

from nanchang.app.base.json_model import Model, Rules
from nanchang.app.replay.messages import PackedRecord
from nanchang.app.views.advice import Advised
from nanchang.app.views.messages import DealView, HandView, WaitGroup
from nanchang.app.views.settlement import Settlement, WinSummary

DrillKind = Literal["discard", "waits", "win", "safe", "score"]
MoveKind = Literal["discard", "win", "safe", "mistake"]
HARDEST = 5


class Drill(Model):
    """The same drill gives the same question."""

    kind: DrillKind
    level: int = Field(ge=1, le=HARDEST)
    seed: int = Field(ge=0, lt=2**53)
    rules: Rules = Field(default={})


class PastMove(PackedRecord):
    move: int = Field(ge=0)


class Aim(Model):
    """A hand that pays more than the nearest one."""

    patterns: list[str]
    distance: int | None
    """None if it is too far to count."""
    draws: list[tuple[str, int]]


class MoveAnswer(Advised):
    """A move, and the tiles that it leads to."""

    draws: list[tuple[str, int]]
    """What would bring a hand that is not ready nearer, each with how many are unseen."""
    waits: list[WaitGroup]
    aims: tuple[Aim, Aim] | None
    """If a richer hand decides: how the best move stands for it, and how this one does."""


class MoveQuestion(Model):
    kind: MoveKind
    seat: int
    deal: DealView
    hand: HandView
    moves: list[MoveAnswer]
    """Best first. A question of `win` has only the win and the best way to let it go.

    One of `safe` has three discards, safest first.
    """
    played: str | None = None
    """The mistake that was made."""


class ShownWait(Model):
    left: int
    """The copies that are not in the hand."""
    win: WinSummary


class WaitsQuestion(Model):
    kind: Literal["waits"] = "waits"
    tiles: list[str]
    melds: list[list[str]]
    jing: list[str]
    waits: list[ShownWait]
    """Without the jing, which are not asked for."""
    jing_wait: bool
    thrown: list[str]
    """The jing that it had to discard before it could win."""


class ScoreQuestion(Model):
    kind: Literal["score"] = "score"
    asked: Literal["win", "upper_jing", "deal"]
    seat: int
    settlement: Settlement
    thrown: list[str]
    """The winner's discarded jing, where they raise a win."""
    given: int
    """The seat's points from all but the win and the upper jing."""
    choices: list[int]
    answer: int
