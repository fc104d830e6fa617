"""The rulebook, and the house rules as they are offered to players: one by one, in named sets, and by questions."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.json_model import Model, Rules
from nanchang.game.house_rules import RuleValue
from nanchang.game.text import Text


class ChosenRules(Model):
    rules: Rules


class Paragraph(Model):
    text: Text
    badge: Text | None = None
    """The name of the house rule that it states, where that is not the default."""


class Figure(Model):
    groups: list[list[str]]
    jing: list[str]
    caption: Text
    hand: str | None = None
    """For a winning hand: its tiles before the last, as the calculator reads them."""
    won_on: str | None = None


class Chart(Model):
    head: list[Text]
    rows: list[tuple[Text, list[int]]]
    """A row with no numbers is a heading for those below it."""


class Article(Model):
    topics: list[str]
    """Its own id, then the other ids that lead to it."""
    title: Text
    worth: str | None
    paragraphs: list[Paragraph]
    figures: list[Figure]
    chart: Chart | None


class Chapter(Model):
    id: str
    tab: Text
    title: Text
    entries: list[Article]
    fine: list[Text]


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
    rare: bool = False
    """Few tables play it otherwise, so a form folds it away."""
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
