"""What a hand waits on and what each wait would pay, from a seat's own view."""

from typing import NamedTuple

from nanchang.game.distance import waits
from nanchang.game.scoring import Occasion, Win, judge_win
from nanchang.game.tiles import Tile, count_tiles
from nanchang.game.view import SeatView


class Wait(NamedTuple):
    tile: Tile
    unseen: int
    win: Win
    """The win if the tile is self-drawn."""


def waits_after(view: SeatView, discard: Tile | None = None) -> list[Wait]:
    """The waits once `discard` is gone; with none, of a hand between turns."""
    counts, melds = count_tiles(view.tiles), view.melds[view.seat]
    if discard is not None:
        counts[discard] -= 1
    tiles = waits(counts, view.jing, len(melds))
    if not tiles:
        return []
    unseen, occasion = view.unseen(), Occasion("self_draw", view.seat, view.dealer)
    verdicts = ((tile, judge_win(counts, melds, tile, view.jing, occasion, view.rules)) for tile in tiles)
    return [Wait(tile, unseen[tile], win) for tile, win in verdicts if isinstance(win, Win)]
