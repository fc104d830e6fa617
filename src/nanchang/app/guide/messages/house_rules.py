"""The house rules as they are offered to players: one by one, in named sets, and through questions."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.json_model import Model
from nanchang.app.guide.messages.rulebook import Figure
from nanchang.game.house_rules import RuleValue
from nanchang.game.text import Text


class RuleChoice(Model):
    value: RuleValue
    label: Text
    badge: Text
    """Names the choice where it stands alone."""
    sentence: Text
    example: Text | None
    """With every other rule at its default."""


class HouseRule(Model):
    id: str
    name: Text
    common: bool = False
    """One of the few that tables argue over most."""
    choices: list[RuleChoice]
    """The default first."""


class RuleSet(Model):
    id: str
    name: Text
    sentence: Text
    rules: dict[str, RuleValue]
    """Its differences from the defaults."""


class GivenAnswer(Model):
    question: str = Field(max_length=60)
    answer: int | None
    """Its place among the question's answers; null for 不知道."""


class Replies(Model):
    replies: Annotated[list[GivenAnswer], Field(max_length=100)]


class RuleAnswer(Model):
    text: Text
    means: list[Text]
    """The badges of the choices that it would settle. Of several, the defaults are left out."""


class RuleQuestion(Model):
    id: str
    says: Text
    picture: list[Figure]
    answers: list[RuleAnswer]
    common: bool
    """Whether it bears on a rule that tables often differ on. Those are asked first."""


class Questioning(Model):
    question: RuleQuestion | None
    """Null when nothing is left that a question could tell."""
    rules: dict[str, RuleValue]
    """The differences from the defaults that the replies so far show."""
    unsettled: int
    """How many rules are at their default only because no reply has told."""
