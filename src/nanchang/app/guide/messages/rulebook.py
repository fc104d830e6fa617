"""The rulebook, written out for one set of house rules."""

from nanchang.app.base.json_model import Model, Rules
from nanchang.game.text import Text


class RulebookRequest(Model):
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
