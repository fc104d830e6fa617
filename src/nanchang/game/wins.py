"""What there is to say of a win: who made it and how, with which pattern, and what raises it."""

from typing import Literal, NamedTuple, get_args

from nanchang.game.jing import Holding
from nanchang.game.payments import Payment
from nanchang.game.shapes import Shape
from nanchang.game.tiles import Tile

Way = Literal["discard", "self_draw", "kong_draw", "robbed_kong", "heavenly", "earthly", "first_draw"]
Extra = Literal["german", "true_german", "jing_wait"]

WAYS: tuple[Way, ...] = get_args(Way)
ON_ANOTHERS_TILE: tuple[Way, ...] = ("discard", "robbed_kong", "earthly")
ON_THE_DEALERS_TILE: tuple[Way, ...] = ("earthly",)
ORDINARY_WAY: dict[Way, Way] = {"heavenly": "self_draw", "earthly": "discard", "first_draw": "self_draw"}
"""Each opening win, and the way it would count later in the deal."""


class Pattern(NamedTuple):
    shape: Shape
    extras: tuple[Extra, ...] = ()

    @property
    def is_german(self) -> bool:
        return "german" in self.extras or "true_german" in self.extras


class Occasion(NamedTuple):
    """Who wins, and how."""

    way: Way
    winner: int
    dealer: int
    giver: int | None = None

    def with_known_giver(self) -> "Occasion":
        """Nobody need say whose tile a 地胡 is on."""
        return self._replace(giver=self.dealer) if self.way in ON_THE_DEALERS_TILE and self.giver is None else self


class Boost(NamedTuple):
    """What raises or allows a win, apart from its tiles and its occasion."""

    level: int = 1
    thrown: Holding = Holding(0, 0)
    """The jing that the winner has discarded, claimed or not."""


NO_BOOST = Boost()


class Win(NamedTuple):
    occasion: Occasion
    tile: Tile
    pattern: Pattern
    payments: tuple[Payment, ...]

    @property
    def patterns(self) -> list[str]:
        """The shape's id, then those of its extras."""
        return [self.pattern.shape, *self.pattern.extras]

    @property
    def gain(self) -> int:
        return sum(payment.amount for payment in self.payments)
