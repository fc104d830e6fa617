"""Rows of tiles with a caption, as the rulebook and 帮我选 show them."""

from collections.abc import Sequence

from nanchang.app.guide.messages import Figure
from nanchang.app.guide.payers import occasion_of
from nanchang.app.views.settlement import jing_pair
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.formats.positions import read_position
from nanchang.game.described.win import judge_described
from nanchang.game.layout import lay_out
from nanchang.game.terms import TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import tile_names
from nanchang.game.wins import Way, Win


def tiles_figure(tiles: str, caption: Text, jing: Sequence[str] = ()) -> Figure:
    """Spaces part the groups."""
    return Figure(groups=[tile_names(parse_tiles(group)) for group in tiles.split()], jing=list(jing), caption=caption)


def hand_figure(hand: str, tile: str, jing: str, way: Way = "self_draw") -> Figure:
    """A winning hand in its sets. It is laid out by the default rules, which bar no win."""
    position, won_on = read_position(hand, (), jing), parse_tile(tile)
    win = judge_described(position, won_on, occasion_of(way))
    assert isinstance(win, Win), f"{hand} does not win on {tile}"
    groups = lay_out(position.counts, position.jing, win)
    wilds = [TILE_NAMES[role] for group in groups for held, role in group if held != role]
    return Figure(
        groups=[tile_names(placed.tile for placed in group) for group in groups],
        jing=jing_pair(position.jing),
        caption=Text(
            f"胡{TILE_NAMES[won_on].zh}" + "".join(f"，精当{role.zh}" for role in wilds) + "。",
            f"Won on {TILE_NAMES[won_on].en}" + "".join(f"; the jing stands for {role.en}" for role in wilds) + ".",
        ),
        hand=hand,
        won_on=tile,
    )
