"""Whether a described win can happen. Each function gives the reason why not, or None."""

from collections.abc import Sequence

from nanchang.game.described.position import Position
from nanchang.game.shapes import Shape
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import COPIES, NAMES, Tile
from nanchang.game.wins import ON_ANOTHERS_TILE, ORDINARY_WAY, Occasion, Pattern, Way

AFTER_A_KONG: tuple[Way, ...] = ("kong_draw",)
MELDING_SHAPES: tuple[Shape, ...] = ("plain", "all_pungs")
NO_KONG = Text("杠开要先有杠，请写上那四张牌", "a win on a kong's replacement needs a kong among the melds")
_ONE_IS_TURNED = Text("（翻开的正精算一张）", ": one is turned up as the jing")


def seats_fault(occasion: Occasion) -> Text | None:
    way, winner, dealer, giver = occasion
    name = TERMS[way]
    if way == "heavenly" and winner != dealer:
        return Text("只有庄家能天胡", "a heavenly win is the dealer's alone: only the dealer is dealt 14 tiles")
    if way in ("earthly", "first_draw") and winner == dealer:
        return Text(
            f"庄家不能{name.zh}", f"the {name.en.lower()} cannot be the dealer's: the dealer cannot be dealt a wait"
        )
    if way == "earthly" and giver != dealer:
        return Text(
            "地胡胡的是庄家打的第一张牌",
            "an earthly win must come from the dealer: it is on the dealer's first discard",
        )
    if way not in ON_ANOTHERS_TILE:
        unwanted = Text(f"{name.zh}没有人放炮（from）", f"a win by {way} comes from no other seat; leave out from")
        return None if giver in (None, winner) else unwanted
    if giver is None:
        return Text(f"{name.zh}要说明是谁给的牌（from）", f"a win by {way} needs the seat that gave the tile (from)")
    if giver == winner:
        return Text(
            "不能胡自己打的牌", "the tile cannot come from the winner's own seat: nobody wins on their own discard"
        )
    return None


def tiles_fault(position: Position, tile: Tile, occasion: Occasion) -> Text | None:
    """For a hand that is known tile by tile, before its winning `tile`."""
    way, unseen, zh = occasion.way, position.unseen()[tile], TILE_NAMES[tile].zh
    if not unseen:
        turned = _ONE_IS_TURNED if tile in position.turned_out else Text("", "")
        return Text(
            f"{zh}已经有 4 张{turned.zh}，胡不到第五张", f"the win needs a fifth copy of {NAMES[tile]}{turned.en}"
        )
    if way == "robbed_kong" and unseen < COPIES:
        return Text(
            f"被抢的杠要用齐四张{zh}，这里已经见到 {COPIES - unseen} 张",
            f"a robbed kong holds all four {NAMES[tile]}, so this needs a fifth copy",
        )
    if way in ORDINARY_WAY and position.melds:
        return Text(f"{TERMS[way].zh}不能有吃、碰、杠", f"a win by {way} cannot have melds")
    if way in ORDINARY_WAY and position.thrown:
        return Text(f"{TERMS[way].zh}时还没打过牌", f"a win by {way} comes before the winner's first discard")
    kongs = sum(len(meld.tiles) == COPIES for meld in position.melds)
    return kongs_fault(occasion, [kongs * (seat == occasion.winner) for seat in position.rules.seats])


def kongs_fault(occasion: Occasion, kongs: Sequence[int], *, followed: bool = False) -> Text | None:
    """`kongs` counts each seat's, and `followed` is whether there was a 抄庄."""
    way, winner, _, giver = occasion
    name = TERMS[way]
    if way in ORDINARY_WAY and followed:
        return Text(f"{name.zh}时还来不及抄庄", f"the {name.en.lower()} comes before the dealer is followed")
    if way in ORDINARY_WAY and (kongs[winner] if way == "first_draw" else any(kongs)):
        return Text(f"{name.zh}时还来不及杠", f"the {name.en.lower()} comes before any such kong")
    if way == "robbed_kong" and giver is not None and kongs[giver] == 4:
        return Text("被抢的杠不算杠，不用记", "a robbed kong stays a pung, so leave it out")
    return NO_KONG if way in AFTER_A_KONG and not kongs[winner] else None


def pattern_fault(pattern: Pattern, occasion: Occasion, kongs: int) -> Text | None:
    """For a hand that is known only by its pattern and its number of kongs: no tiles could make it."""
    (shape, extras), way, name = pattern, occasion.way, TERMS[pattern.shape]
    if shape not in MELDING_SHAPES and kongs:
        return Text(f"杠过就不能胡{name.zh}", f"a hand with a kong cannot be {name.en}")
    if "jing_wait" in extras and shape in ("scattered", "seven_stars"):
        return Text(f"{name.zh}没有精吊", f"{name.en} has no jing wait")
    if "jing_wait" in extras and way in ON_ANOTHERS_TILE:
        return Text("自己摸到的才算精吊，请去掉精吊", "a jing wait counts only when self-drawn, so leave it out")
    if way == "robbed_kong" and extras and (shape in ("seven_pairs", "all_pungs") or kongs == 4):
        return Text(
            f"抢杠的那张是最后一张，{name.zh}要用精来配，不会是德国",
            f"a robbed tile is the last of its kind, so {name.en} needs a wild jing and cannot be German",
        )
    return None
