"""A hand in the calculator, and what is found about it."""

from typing import Annotated

from pydantic import Field

from nanchang.app.base.json_model import Model, Rules
from nanchang.app.views.advice import Hint
from nanchang.game.actions import MeldKind
from nanchang.game.bars import Bar
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES
from nanchang.game.wins import Way

_Copies = Annotated[int, Field(ge=0, le=COPIES)]
LONGEST_SEEN = 1000


class Pieces(Model):
    """What a hand is tapped together from."""

    melds: list[list[str]]
    calls: list[MeldKind]
    """What each of the melds is called."""
    jing: dict[str, list[str]]
    """The 正精 and 副精 for each turned tile."""
    sizes: list[tuple[int, int]]
    """The fewest and the most concealed tiles of a whole hand, for each number of melds that there can be."""
    most_alike: int
    """How many of a kind a hand can hold."""


class HandRules(Model):
    """What a table's house rules make of the calculator's keys and questions."""

    most_main_jing: int
    asks_thrown: bool
    places: list[Text]
    """What the other seats are called, in the order of play."""
    others_jing: Text
    """That the others have a jing, of those that can spoil 德中德."""


class WrittenHand(Model):
    """As a person typed it, or as a link holds it."""

    tiles: str
    melds: str
    jing: str
    seen: str = Field(default="", max_length=LONGEST_SEEN)
    """The discards, and the others' melds, as in `1:E,3:[555m]`."""


class DraftHand(Model):
    """It may still lack tiles, or its jing."""

    tiles: list[str]
    melds: list[list[str]]
    jing: str | None
    seen: list[tuple[int, list[str]]]
    """In the order entered, each with its seat, counted from the player's own. One tile is a discard."""


class HandQuestion(WrittenHand):
    dealer: bool
    others_own_jing: bool
    rules: Rules
    thrown: tuple[_Copies, _Copies] = (0, 0)
    """How many 正精 and 副精 the player has discarded."""
    level: int = 1


class WayOfWinning(Model):
    way: Way
    name: Text
    rare: bool
    tiles: list[str]
    """Those of its group that can win this way."""
    barred: Bar | None
    patterns: list[str]
    gain: int
    payers: Text | None


class WinningTiles(Model):
    """Tiles that pay alike when self-drawn or discarded."""

    tiles: list[str]
    barred: bool
    """Whether house rules bar both of those ways."""
    ways: list[WayOfWinning]


class DiscardChoice(Model):
    tile: str
    distance: int
    useful: list[tuple[str, int]]
    gains: tuple[int, int] | None
    """The least and the most that a self-draw would then pay."""


class RealAdvice(Model):
    hint: Hint
    assumed: list[Text]


class Findings(Model):
    advice: RealAdvice | None
    """For a hand of 14, or one of 13 that another's discard is offered to."""
    distance: int
    useful: list[tuple[str, int]]
    """For a hand of 13: each kind that helps, and how many are unseen. Waits that house rules bar are left out."""
    discards: list[DiscardChoice]
    """For a hand of 14, in the master's order."""
    wins: list[WinningTiles]
    """For a ready hand, by its waits; for a complete one, by which tile came last."""
