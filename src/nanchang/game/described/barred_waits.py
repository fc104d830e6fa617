"""A described hand's waits at its own table, where a house rule may bar a win on some of them."""

from dataclasses import replace

from nanchang.game.described.position import Position
from nanchang.game.described.useful_draws import Analysis, Useful, best_first
from nanchang.game.scoring import judge_win
from nanchang.game.tiles import Tile
from nanchang.game.wins import Occasion, Win

_ORDINARY = (Occasion("self_draw", 0, 0), Occasion("discard", 0, 0, 1))


def may_win(position: Position, tile: Tile) -> bool:
    """Whether a hand of 13 wins on this tile, drawn or discarded. That is what a table calls a wait."""
    hand = position.counts, position.melds, tile, position.jing
    return any(isinstance(judge_win(*hand, occasion, position.rules, position.boost), Win) for occasion in _ORDINARY)


def _allowed(position: Position, distance: int, useful: tuple[Useful, ...]) -> tuple[Useful, ...]:
    return tuple(each for each in useful if distance or may_win(position, each.tile))


def without_barred_waits(position: Position, analysis: Analysis) -> Analysis:
    discards = (
        each._replace(useful=_allowed(position.discarding(each.tile), each.distance, each.useful))
        for each in analysis.discards
    )
    useful = _allowed(position, analysis.distance, analysis.useful)
    return replace(analysis, useful=useful, discards=best_first(discards, position.jing))
