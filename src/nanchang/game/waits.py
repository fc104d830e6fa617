"""What a hand waits on and what each wait would pay, from a seat's own view."""

from functools import lru_cache
from typing import NamedTuple

from nanchang.game.actions import Meld
from nanchang.game.distance import distance, waits
from nanchang.game.house_rules import HouseRules
from nanchang.game.scoring import Occasion, Win, judge_win
from nanchang.game.tiles import Tile, count_tiles
from nanchang.game.view import SeatView


class Wait(NamedTuple):
    tile: Tile
    unseen: int
    win: Win | None
    """The win if the tile is self-drawn; None if there is no copy left to draw."""


# A waiting hand is shown again after every move at its table.
@lru_cache(maxsize=2048)
def _wins(counts: bytes, melds: tuple[Meld, ...], jing: Tile, occasion: Occasion, rules: HouseRules) -> tuple[Win, ...]:
    verdicts = (judge_win(counts, melds, tile, jing, occasion, rules) for tile in waits(counts, jing, len(melds)))
    return tuple(win for win in verdicts if isinstance(win, Win))


def waits_after(view: SeatView, discard: Tile | None = None) -> list[Wait]:
    """The waits once `discard` is gone; with none, of a hand between turns."""
    counts, melds = count_tiles(view.tiles), view.melds[view.seat]
    if discard is not None:
        counts[discard] -= 1
    if distance(counts, view.jing, len(melds)) > 0:
        return []
    unseen, occasion = view.unseen(), Occasion("self_draw", view.seat, view.dealer)
    wins = _wins(bytes(counts), melds, view.jing, occasion, view.rules)
    return [Wait(win.tile, unseen[win.tile], win if unseen[win.tile] else None) for win in wins]
