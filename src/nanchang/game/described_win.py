"""What a described win pays, once the description is checked."""

from nanchang.game.errors import InputError, Text
from nanchang.game.impossible import seats_fault, tiles_fault
from nanchang.game.jing import tile_points
from nanchang.game.position import Position
from nanchang.game.scoring import ON_ANOTHERS_TILE, WAYS, Bar, Occasion, Win, allows_true_german, judge_win
from nanchang.game.tiles import SEATS, Tile


def judge_described(
    position: Position, tile: Tile, occasion: Occasion, *, others_own_jing: bool = True
) -> Win | Bar | None:
    """The win that `tile` gives a hand of 13; or the house rule that bars it; or None.

    The winner is taken to have discarded no jing.
    """
    occasion = occasion.with_known_giver()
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
