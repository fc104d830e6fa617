"""Reading a described hand, from text or from lists of tiles."""

from collections.abc import Iterable
from typing import TypeAlias

from nanchang.formats.notation import TypedHand, meld_of, parse_hand, parse_tile
from nanchang.game.actions import Meld
from nanchang.game.described.position import MOST_MELDS, Position, waiting_size, wrong_count
from nanchang.game.errors import InputError
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.tiles import TILES, Tile

TileLike: TypeAlias = str | Tile
TilesLike: TypeAlias = str | Iterable[TileLike]
"""A group of tiles: one string, or a list of single tiles."""


def read_tile(tile: TileLike) -> Tile:
    if isinstance(tile, str):
        return parse_tile(tile)
    if type(tile) is not int or tile not in TILES:
        raise InputError(f"{tile!r:.40} 不是一张牌", f"{tile!r:.40} is not a tile")
    return tile


def read_hand(tiles: TilesLike, melds: Iterable[TilesLike | Meld] = ()) -> TypedHand:
    """The melds that are written among the tiles come before those given apart."""
    if isinstance(melds, str):
        raise InputError("亮牌应是列表，每组一项", "melds must be a list, with one entry for each")
    hand = parse_hand(tiles) if isinstance(tiles, str) else TypedHand(tuple(sorted(map(read_tile, tiles))), ())
    apart = (meld_of(read_hand(meld.tiles if isinstance(meld, Meld) else meld).tiles) for meld in melds)
    return hand._replace(melds=(*hand.melds, *apart))


def read_thrown(tiles: TilesLike) -> tuple[Tile, ...]:
    thrown, melds = read_hand(tiles)
    if melds:
        raise InputError("打出的精（thrown）里不能有亮牌", "thrown lists single tiles, not melds")
    return thrown


def read_position(
    tiles: TilesLike, melds: Iterable[TilesLike | Meld], jing: TileLike, rules: HouseRules = DEFAULT_RULES
) -> Position:
    return Position(*read_hand(tiles, melds), read_tile(jing), rules)


def waiting_position(
    tiles: TilesLike,
    melds: Iterable[TilesLike | Meld],
    jing: TileLike,
    rules: HouseRules,
    thrown: TilesLike = (),
    level: int = 1,
) -> Position:
    """A hand before its winning tile. `thrown` is the jing that its player has discarded."""
    held, laid = read_hand(tiles, melds)
    if len(laid) <= MOST_MELDS and len(held) != (size := waiting_size(len(laid))):
        zh, en = wrong_count(len(held), len(laid), size).text
        raise InputError(f"{zh}（不算胡的那张）", f"{en} (without the winning tile)")
    return Position(held, laid, read_tile(jing), rules, read_thrown(thrown), level)
