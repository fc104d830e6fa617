"""What a described win pays, once the description is checked."""

from collections.abc import Iterable
from dataclasses import dataclass

from nanchang.game.actions import Meld
from nanchang.game.errors import InputError, Text
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.impossible import seats_fault, tiles_fault
from nanchang.game.jing import tile_points
from nanchang.game.payments import Payment, net_points
from nanchang.game.position import Position, TileLike, TilesLike, read_hand, read_tile, wrong_count
from nanchang.game.scoring import (
    ON_ANOTHERS_TILE,
    WAYS,
    Bar,
    Occasion,
    Way,
    Win,
    allows_true_german,
    judge_win,
)
from nanchang.game.tiles import SEATS, Tile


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
    rules: HouseRules = DEFAULT_RULES,
) -> Score | None:
    """Score `tiles`, the hand before the winning `tile`; None if they do not win. `giver` is who gave the tile."""
    position = waiting_position(tiles, melds, jing, rules)
    verdict = appraise(position, read_tile(tile), Occasion(by, winner, dealer, giver), others_own_jing=others_own_jing)
    if not isinstance(verdict, Win):
        return None
    return Score(verdict.patterns, net_points(verdict.payments), verdict.payments)


def waiting_position(
    tiles: TilesLike, melds: Iterable[TilesLike | Meld], jing: TileLike, rules: HouseRules
) -> Position:
    """A hand before its winning tile."""
    held, laid = read_hand(tiles, melds)
    if len(laid) <= 4 and len(held) != (size := 13 - 3 * len(laid)):
        zh, en = wrong_count(len(held), len(laid), size).text
        raise InputError(f"{zh}（不算胡的那张）", f"{en} (without the winning tile)")
    return Position(held, laid, read_tile(jing), rules)


def appraise(position: Position, tile: Tile, occasion: Occasion, *, others_own_jing: bool = True) -> Win | Bar | None:
    """The win that `tile` gives a hand of 13; or the house rule that bars it; or None.

    The winner is taken to have discarded no jing.
    """
    if occasion.way == "earthly" and occasion.giver is None:
        occasion = occasion._replace(giver=occasion.dealer)
    _check_seats(occasion)
    if fault := seats_fault(occasion) or tiles_fault(position, tile, occasion):
        raise InputError(*fault)
    jing, rules = position.jing, position.rules
    if occasion.way == "robbed_kong" and tile_points(tile, jing):
        others_own_jing = True
    owns_jing = any(tile_points(each, jing) for each in position.adding(tile).owned)
    true_german = allows_true_german(rules, winner_owns_jing=owns_jing, others_own_jing=others_own_jing)
    if occasion.way not in ON_ANOTHERS_TILE:
        occasion = occasion._replace(giver=None)
    return judge_win(position.counts, position.melds, tile, jing, occasion, rules, true_german=true_german)


def _check_seats(occasion: Occasion) -> None:
    way, winner, dealer, giver = occasion
    if way not in WAYS:
        ways = ", ".join(WAYS)
        raise InputError(
            f"没有 {way!r:.40} 这种胡法，可选：{ways}", f"unknown way to win {way!r:.40}; choose from {ways}"
        )
    roles = {Text("胡牌的人", "the winner"): winner, Text("庄家", "the dealer"): dealer}
    if giver is not None:
        roles[Text("放炮的人", "the seat that gave the tile (from)")] = giver
    for role, seat in roles.items():
        if type(seat) is not int or seat not in SEATS:
            raise InputError(
                f"{role.zh}应是 0 到 3 号座位，不能是 {seat!r:.40}",
                f"{role.en} must be a seat from 0 to 3, not {seat!r:.40}",
            )
