"""A win at a counted table, by its pattern's name or by its tiles: whether it can be, and what it pays."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from nanchang.game.actions import MELD_SIZES
from nanchang.game.bars import house_bar, open_ways, throw_bar
from nanchang.game.described.counted_table import JING_KINDS, CountedTable
from nanchang.game.described.impossible import MELDING_SHAPES, NO_KONG, kongs_fault, pattern_fault, seats_fault
from nanchang.game.described.position import Position
from nanchang.game.described.win import judge_described
from nanchang.game.errors import IncompleteError, InputError
from nanchang.game.jing import Holding, tile_points
from nanchang.game.payments import Payment
from nanchang.game.scoring import only_concealed_jing_spoil, true_german_spoiler
from nanchang.game.shapes import SHAPES, Shape
from nanchang.game.shares import win_payments
from nanchang.game.terms import BARS, TERMS
from nanchang.game.text import Text
from nanchang.game.tiles import Tile, count_tiles
from nanchang.game.wins import ORDINARY_WAY, Extra, Occasion, Pattern, Way, Win

RIVAL_EXTRAS: tuple[tuple[Extra, ...], ...] = (("german", "true_german"), ("jing_wait",))
"""A hand has at most one extra from each group."""


class JudgedWin(NamedTuple):
    occasion: Occasion
    patterns: list[str]
    """The shape's id, then those of its extras. Empty for an opening win, which pays a flat sum."""
    payments: Sequence[Payment]
    remark: Text | None = None
    """Why the pattern is not the one that was picked."""


def paying_patterns(way: Way) -> tuple[Sequence[Shape], Sequence[Extra]]:
    """The shapes and extras that can change what a win pays."""
    if way not in ORDINARY_WAY:
        return SHAPES, [extra for group in RIVAL_EXTRAS for extra in group]
    return [], [] if way == "first_draw" else ["jing_wait"]


def check_occasion(table: CountedTable, occasion: Occasion) -> None:
    if occasion.way not in open_ways(table.rules):
        raise InputError(*BARS[occasion.way])
    fault = seats_fault(occasion) or kongs_fault(
        occasion, list(map(table.kongs_of, table.rules.seats)), followed=table.followed
    )
    if fault is NO_KONG:
        name = table.names[occasion.winner]
        raise IncompleteError(f"杠开要先有杠，请记上{name}的杠", f"enter the kong that {name} drew for")
    if fault:
        raise InputError(*fault)


def judge_named(table: CountedTable, occasion: Occasion, shape: Shape, picked: Collection[Extra]) -> JudgedWin:
    """With 天胡 or 地胡, `jing_wait` says that the win came from a 精吊 wait."""
    rules, winner, waited = table.rules, occasion.winner, "jing_wait" in picked or occasion.way == "first_draw"
    unthrown = throw_bar(table.boost.thrown, rules)
    if occasion.way in ORDINARY_WAY:
        if unthrown and (waited or table.upper[winner].points):
            raise InputError(*BARS[unthrown])
        if waited:
            _check_spare_jing(table, winner)
        return JudgedWin(
            occasion, [], win_payments(Pattern("plain"), occasion, rules, table.boost, opening_jing_wait=waited)
        )
    extras, remark = _german(table, winner, picked)
    if waited:
        extras.append("jing_wait")
    pattern = Pattern(shape, tuple(extras))
    if bar := house_bar(pattern, occasion.way, rules, on_wait=waited):
        raise InputError(*BARS[bar])
    if fault := pattern_fault(pattern, occasion, table.kongs_of(winner)):
        raise InputError(*fault)
    if waited:
        _check_spare_jing(table, winner)
    table.check_thrown(Holding(0, 0))
    if unthrown and table.points_in_hand(winner)[0]:
        _check_all_melded(pattern, table.names[winner])
    return JudgedWin(occasion, [shape, *extras], win_payments(pattern, occasion, rules, table.boost), remark)


def _check_all_melded(pattern: Pattern, name: str) -> None:
    """Under 必飘一精, a winner who has thrown no jing can own only melded ones."""
    may_meld = pattern.shape in MELDING_SHAPES and "jing_wait" not in pattern.extras
    if not (may_meld and pattern.is_german):
        zh, en = ("；精都在吃碰里，就点德国", "; if all are in melds, tap German") if may_meld else ("", "")
        raise IncompleteError(f"必飘一精：请记上{name}飘的精{zh}", f"enter the jing that {name} had to throw{en}")


def _spoiler(table: CountedTable, winner: int, picked: Collection[Extra]) -> int | None:
    """The counts do not say where a jing lies. Where that matters, picking 德中德 says that none was concealed."""
    if "true_german" in picked and only_concealed_jing_spoil(table.rules):
        return None
    return true_german_spoiler(table.upper, winner, table.rules)


def doubts_true_german(table: CountedTable, winner: int, patterns: Sequence[str]) -> bool:
    """Whether only the keeper can tell 德国 from 德中德."""
    german = "german" in patterns or "true_german" in patterns
    return german and _spoiler(table, winner, ()) != _spoiler(table, winner, ["true_german"])


def _check_spare_jing(table: CountedTable, winner: int) -> None:
    if not table.points_in_hand(winner)[1]:
        name = table.names[winner]
        zh, en = ("，手里的和飘掉的都要记", ", besides any thrown") if table.upper[winner].points else ("", "")
        raise IncompleteError(
            f"精吊手里要有精，请记上{name}的上精{zh}", f"a jing wait needs a jing: enter those of {name}{en}"
        )


def _german(table: CountedTable, winner: int, extras: Collection[Extra]) -> tuple[list[Extra], Text | None]:
    """德国 and 德中德 follow from the counts of jing wherever they can, picked or not."""
    names, owner = table.names, _spoiler(table, winner, extras)
    if "true_german" in extras:
        if owner is not None:
            raise InputError(f"{names[owner]}有精，不能算德中德", f"it is no True German: {names[owner]} owns a jing")
        return ["true_german"], None
    german: Extra = "true_german" if owner is None else "german"
    if "german" in extras:
        raised = Text("别家都没有上精，算德中德", "nobody else has an upper jing, so it is True German")
        return [german], raised if owner is None else None
    least, most = table.points_in_hand(winner)
    if most:
        doubt = Text("飘的精要是没人吃碰，请点德国", "if nobody claimed the thrown jing, tap German")
        return [], None if least or "jing_wait" in extras else doubt
    if table.upper[winner].points:
        zh, en = TERMS[german]
        return [german], Text(f"{names[winner]}的精都飘了，算{zh}", f"{names[winner]} threw every jing, so it is {en}")
    if owner is None:
        return [german], Text("大家都没记上精，算德中德", "no upper jing is entered, so it is True German")
    return [german], Text(f"{names[winner]}没有上精，算德国", f"with no upper jing, {names[winner]} is German")


def judge_tiles(
    table: CountedTable, occasion: Occasion, position: Position, tile: Tile, picked: Collection[Extra]
) -> JudgedWin:
    """`position` is the hand before the winning `tile`. It must agree with what was counted."""
    name = table.names[occasion.winner]
    spoilt = _spoiler(table, occasion.winner, picked) is not None
    win = judge_described(position, tile, occasion, others_own_jing=spoilt, boost=table.boost)
    if win is None:
        raise InputError("这手牌胡不了，请核对一下", "these tiles do not win that way; please check them")
    if not isinstance(win, Win):
        raise InputError(*BARS[win])
    held = Holding.of(count_tiles([*position.owned, tile]), position.jing)
    if not table.upper[occasion.winner].fits(held, table.rules):
        raise InputError(
            f"点的牌里有 {held.main} 张正精、{held.second} 张副精，和{name}记的上精对不上",
            f"the tiles hold {held.main} main and {held.second} second jing, unlike the counts entered for {name}",
        )
    table.check_thrown(held)
    if occasion.way == "robbed_kong" and occasion.giver is not None and tile_points(tile, position.jing):
        role = int(tile != position.jing)
        if table.upper[occasion.giver][role] < MELD_SIZES["pung"]:
            zh, en = JING_KINDS[role]
            raise IncompleteError(
                f"抢的是{zh}的杠，请记上对方碰的 3 张{zh}", f"the robbed pung is 3 {en}: enter them for its owner"
            )
    kongs, listed = sum(meld.verb == "kong" for meld in position.melds), table.kongs_of(occasion.winner)
    if kongs > listed:
        raise IncompleteError(f"牌里有杠，请记上{name}是哪种杠", f"the tiles hold a kong: enter its kind for {name}")
    if kongs < listed:
        raise InputError(
            f"点的牌里有 {kongs} 个杠，{name}却记了 {listed} 个",
            f"kongs: {kongs} in the tiles, but {listed} entered for {name}",
        )
    return JudgedWin(occasion, [] if occasion.way in ORDINARY_WAY else win.patterns, win.payments)
