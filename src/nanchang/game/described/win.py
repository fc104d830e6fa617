"""What a described win pays, once the description is checked."""

from nanchang.game.bars import Bar
from nanchang.game.described.impossible import seats_fault, tiles_fault
from nanchang.game.described.position import Position
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import tile_points
from nanchang.game.scoring import allows_true_german, judge_win, only_concealed_jing_spoil
from nanchang.game.text import Text
from nanchang.game.tiles import Tile
from nanchang.game.wins import ON_ANOTHERS_TILE, WAYS, Boost, Occasion, Win


def judge_described(
    position: Position, tile: Tile, occasion: Occasion, *, others_own_jing: bool = True, boost: Boost | None = None
) -> Win | Bar | None:
    """The win that `tile` gives a hand of 13; or the house rule that bars it; or None.

    None of the jing that the winner threw is taken to have been claimed. A `boost` stands in for the position's.
    `others_own_jing` is of the jing that can spoil 德中德 at this table.
    """
    occasion = occasion.with_known_giver()
    _check_seats(occasion, position.rules)
    if fault := seats_fault(occasion) or tiles_fault(position, tile, occasion):
        raise InputError(*fault)
    jing, rules = position.jing, position.rules
    if occasion.way == "robbed_kong" and tile_points(tile, jing) and not only_concealed_jing_spoil(rules):
        others_own_jing = True
    owned = [*position.adding(tile).owned, *position.thrown * rules.discarded_jing_counts]
    owns_jing = any(tile_points(each, jing) for each in owned)
    true_german = allows_true_german(rules, winner_owns_jing=owns_jing, others_own_jing=others_own_jing)
    if occasion.way not in ON_ANOTHERS_TILE:
        occasion = occasion._replace(giver=None)
    return judge_win(
        position.counts, position.melds, tile, jing, occasion, rules, boost or position.boost, true_german=true_german
    )


def _check_seats(occasion: Occasion, rules: HouseRules) -> None:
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
        rules.check_seat(seat, role)
