"""A style of play: a few numbers that bend the master's advice."""

from random import Random
from typing import Literal, NamedTuple

from nanchang.bots.master import weigh
from nanchang.bots.master.goals import GOALS
from nanchang.bots.master.plain.needs import count_needs
from nanchang.bots.master.stakes import point_value
from nanchang.bots.moves import ValuedAction, left_by
from nanchang.game.actions import WIN, Action
from nanchang.game.foresight import owed_throw
from nanchang.game.jing import tile_points
from nanchang.game.tiles import TILES, count_tiles
from nanchang.game.view import SeatView

Ambition = Literal["seven_pairs", "all_pungs", "scattered", "german", "jing_wait"]


class Style(NamedTuple):
    """Sums are points at a table of four, at level and stake 1. They are added to the master's value of a move."""

    blur: float = 0
    """How far he misjudges each move, as a standard deviation."""
    chow: float = 0
    pung: float = 0
    kong: float = 0
    triplet: float = 0
    """For each three alike that a move leaves him, in hand or on the table, whose fourth is unseen."""
    self_draw: float = 0
    win_on_discard: float = 0
    throw_jing: float = 0
    feed: float = 0
    """Times the chance that somebody wins on the tile."""
    aim: Ambition | None = None
    reach: int = 0
    """He goes for his aim while it lacks no more tiles than this."""
    stray: float = 0
    """For each tile more that a move leaves the aim lacking."""


def styled_move(style: Style, random: Random, view: SeatView) -> Action:
    options, scale = [each for each in weigh(view) if not each.silly], point_value(view)
    strays = _strays(style, view, options)

    def worth(option: ValuedAction) -> float:
        liking = (
            _liking(style, view, option) + style.feed * option.odds.risk + style.stray * strays.get(option.action, 0)
        )
        liking += style.triplet and style.triplet * _open_triplets(view, option)
        # Nobody overlooks a win.
        blur = 0 if WIN in view.legal else random.gauss(0, style.blur)
        return option.value + scale * (liking + blur)

    return max(options, key=worth).action


def _liking(style: Style, view: SeatView, option: ValuedAction) -> float:
    match option.action.verb:
        case "chow":
            return style.chow
        case "pung":
            return style.pung
        case "kong":
            return style.kong
        case "win":
            return style.win_on_discard if view.offer else style.self_draw
        case "discard":
            by_choice = owed_throw(view, count_tiles(view.tiles)) is None
            return style.throw_jing if by_choice and tile_points(option.action.tiles[0], view.jing) else 0
        case "pass":
            return 0


def _strays(style: Style, view: SeatView, options: list[ValuedAction]) -> dict[Action, int]:
    """How many more tiles the aim lacks after each move than after the best one. Any other win counts as one."""
    goals = [at for at, goal in enumerate(GOALS) if style.aim in (goal.shape, *goal.extras)]
    lacking = {each.action: _lacking(goals, view, each) for each in options if goals and each.action != WIN}
    if not lacking or (least := min(lacking.values())) > style.reach:
        return {}
    strays = {action: tiles - least for action, tiles in lacking.items()}
    return strays | {WIN: int(bool(view.win and style.aim not in view.win.patterns))}


def _open_triplets(view: SeatView, option: ValuedAction) -> int:
    if option.action == WIN:
        return 0
    (counts, melds), unseen = left_by(view, option), view.unseen()
    kinds = [tile for tile in TILES if counts[tile] == 3] + [meld.tiles[0] for meld in melds if meld.verb == "pung"]
    return sum(unseen[tile] for tile in kinds)


def _lacking(goals: list[int], view: SeatView, option: ValuedAction) -> int:
    counts, melds = left_by(view, option)
    needs = count_needs(bytes(counts), any(meld.is_run for meld in melds), view.jing)
    return min(needs[goal][0] for goal in goals)
