"""A typed hand, which may be unfinished."""

import re
from contextlib import suppress

from nanchang.app.calculator.messages import DraftHand, WrittenHand
from nanchang.formats.notation import meld_of, parse_hand, parse_tile
from nanchang.formats.positions import read_hand
from nanchang.formats.seen_tiles import read_seen
from nanchang.game.actions import Meld
from nanchang.game.described.position import MOST_MELDS, refuse_fifth_copy, waiting_size, wrong_count
from nanchang.game.described.real_table import Seen
from nanchang.game.errors import InputError
from nanchang.game.tiles import NAMES, tile_names

_MARKS = ",，;；、/|+"
# A space or a comma may part melds, or the tiles of one, so the coarsest parting that makes melds is taken.
_PARTINGS = (r"\Z", r"[;；/|]", f"[{_MARKS}]", rf"[\s{_MARKS}]", rf"[\s{_MARKS}]|(?<=[mps万萬筒饼餅条條索])")


def _melds_in(text: str) -> tuple[Meld, ...]:
    unmarked, melds = parse_hand(text)
    return (*melds, meld_of(unmarked)) if unmarked else melds


def parse_melds(text: str) -> tuple[Meld, ...]:
    if len(parse_hand(text).concealed) <= 4:
        return _melds_in(text)
    for parting in _PARTINGS:
        with suppress(InputError):
            return tuple(meld for part in re.split(parting, text) for meld in _melds_in(part))
    raise InputError(
        "吃、碰、杠的牌每组要是顺子、刻子或杠，各组用逗号隔开，如：555万，东南西",
        "each meld must be a run, a pung or a kong, with commas between them, as in 555m, ESW",
    )


def parse_seen(text: str) -> list[Seen]:
    return read_seen(filter(str.strip, text.split(",")))


def read_draft(written: WrittenHand) -> DraftHand:
    tiles, melds = hand = read_hand(written.tiles, parse_melds(written.melds))
    if len(melds) > MOST_MELDS:
        raise InputError("吃、碰、杠最多 4 组", "a hand has 4 melds at most")
    if len(tiles) > (most := waiting_size(len(melds)) + 1):
        raise wrong_count(len(tiles), len(melds), most - 1, most)
    seen = parse_seen(written.seen)
    refuse_fifth_copy([*hand.tiles, *(tile for each in seen for tile in each.tiles)])
    return DraftHand(
        tiles=tile_names(tiles),
        melds=[tile_names(meld.tiles) for meld in melds],
        jing=NAMES[parse_tile(written.jing)] if written.jing.strip() else None,
        seen=[(each.seat, tile_names(each.tiles)) for each in seen],
    )
