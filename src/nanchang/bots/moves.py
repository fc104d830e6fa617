"""An action with its worth, and the moves that are never worth making."""

from collections.abc import Callable
from typing import NamedTuple

from nanchang.game.actions import WIN, Action, Meld
from nanchang.game.foresight import hand_after, owed_throw
from nanchang.game.jing import tile_points
from nanchang.game.tiles import Tile, count_tiles
from nanchang.game.view import SeatView

LAST_TURNS = 8
"""With fewer live tiles than this, a claim or two can cost a seat its only remaining draw."""
CARE = 0.5
"""The share of a feed's cost that is counted once more where the discarder pays alone."""


class Odds(NamedTuple):
    """The parts of an action's value."""

    win: float
    """The chance that the seat wins the deal."""
    pays: float
    """What that win is expected to pay, jing and kongs left out."""
    risk: float = 0.0
    """The chance that somebody wins on the tile that the action offers, or that is to follow a chow or pung."""
    cost: float = 0.0
    """What the seat would then pay."""
    claimed: float = 0.0
    """The chance that somebody wants that tile for a meld."""


class ValuedAction(NamedTuple):
    action: Action
    value: float
    """The points that the rest of the deal is expected to bring, leaving out the jing already owned."""
    at_once: float
    """The part of the value that the action itself gains."""
    odds: Odds
    then: Tile | None = None
    """The discard that is meant to follow a chow or pung."""
    silly: bool = False


def left_by(view: SeatView, option: ValuedAction) -> tuple[bytearray, tuple[Meld, ...]]:
    """The concealed counts and the melds, once a chow or pung has had its discard too."""
    counts, melds = hand_after(view, option.action)
    if option.then is not None:
        counts[option.then] -= 1
    return counts, melds


def with_care_for_the_giver(view: SeatView, options: list[ValuedAction]) -> list[ValuedAction]:
    """Under 点炮一家付 the points alone call for little more care, but some more costs next to nothing."""
    if view.rules.discard_payers != "giver":
        return options
    careful = (
        each._replace(
            value=each.value - CARE * each.odds.risk * each.odds.cost,
            odds=each.odds._replace(cost=(1 + CARE) * each.odds.cost),
        )
        for each in options
    )
    return sorted(careful, key=lambda each: -each.value)


def without_putting_off(view: SeatView, options: list[ValuedAction]) -> list[ValuedAction]:
    """A jing that must be thrown is no use meanwhile, so other discards go last."""
    if view.offer or owed_throw(view, count_tiles(view.tiles)) is None:
        return options
    sound = [each for each in options if each.action.verb != "discard" or tile_points(each.action.tiles[0], view.jing)]
    least = sound[-1].value
    return sound + [each._replace(value=min(each.value, least), silly=True) for each in options if each not in sound]


def with_ties_to_the_win(options: list[ValuedAction], noise: Callable[[float], float]) -> list[ValuedAction]:
    """A win is let go only for a lead that is more than the `noise` of the best value."""
    win, best = next((option for option in options if option.action == WIN), None), options[0].value
    if not win or best - win.value > noise(best):
        return options
    return [win, *(option._replace(value=min(option.value, win.value)) for option in options if option is not win)]


def without_false_hopes(view: SeatView, options: list[ValuedAction]) -> list[ValuedAction]:
    """Letting a win go as the wall runs out is too rare to be learnt, and no player would. Such moves go last."""
    if not view.win or view.wall >= LAST_TURNS:
        return options
    win = next(option.value for option in options if option.action == WIN)
    sound = [option for option in options if option.action.verb in ("win", "kong")]
    # With no draw to come, nothing is left to hope for.
    return sound + [
        option._replace(value=min(option.value, win if view.wall >= view.rules.players else option.at_once), silly=True)
        for option in options
        if option not in sound
    ]
