"""Analysing a hand, and scoring a win."""

from collections.abc import Iterable
from dataclasses import dataclass

from nanchang.formats.positions import TileLike, TilesLike, read_position, read_tile, waiting_position
from nanchang.game.actions import Meld
from nanchang.game.described.useful_draws import Analysis, analyse_position
from nanchang.game.described.win import judge_described
from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.payments import Payment, net_points
from nanchang.game.wins import Occasion, Way, Win
from nanchang.library.rules import RulesLike, read_rules


def analyse(
    tiles: TilesLike, *, jing: TileLike, melds: Iterable[TilesLike | Meld] = (), rules: RulesLike = DEFAULT_RULES
) -> Analysis:
    """Analyse a concealed hand of 13 or 14 tiles, less three for each meld. `rules` say if a fourth 正精 is in play."""
    return analyse_position(read_position(tiles, melds, jing, read_rules(rules)))


@dataclass(frozen=True, slots=True)
class Score:
    patterns: list[str]
    """The shape's id, then those of its extras."""
    points: list[int]
    """Each seat's gain from the win alone."""
    payments: tuple[Payment, ...]


def score(
    tiles: TilesLike,
    tile: TileLike,
    *,
    jing: TileLike,
    by: Way,
    winner: int,
    dealer: int,
    giver: int | None = None,
    melds: Iterable[TilesLike | Meld] = (),
    others_own_jing: bool = True,
    rules: RulesLike = DEFAULT_RULES,
    thrown: TilesLike = (),
    level: int = 1,
) -> Score | None:
    """Score `tiles`, the hand before the winning `tile`; None if they do not win.

    `giver` is who gave the tile, `thrown` the jing that the winner has discarded, and `level` that of 爬楼.
    """
    rules = read_rules(rules)
    position = waiting_position(tiles, melds, jing, rules, thrown, level)
    verdict = judge_described(
        position, read_tile(tile), Occasion(by, winner, dealer, giver), others_own_jing=others_own_jing
    )
    if not isinstance(verdict, Win):
        return None
    return Score(verdict.patterns, net_points(verdict.payments, rules), verdict.payments)
