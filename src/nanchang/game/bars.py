"""What keeps a complete hand from winning, or a tile from being claimed."""

from typing import Literal

from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, tile_points
from nanchang.game.tiles import Tile
from nanchang.game.wins import WAYS, Pattern, Way

Bar = Literal[
    "passed_win",
    "wild_plain_on_discard",
    "jing_wait_on_discard",
    "wild_plain_on_draw",
    "robbed_kong",
    "must_throw_jing",
    "jing_claims",
]
"""弃先胡后, or the name of a house rule."""


def open_ways(rules: HouseRules) -> list[Way]:
    """The ways of winning that this table has."""
    return [way for way in WAYS if way != "robbed_kong" or rules.robbed_kong != "off"]


def minds_thrown_jing(rules: HouseRules) -> bool:
    """Whether a win here can depend on the jing that its winner has discarded."""
    return rules.thrown_jing or rules.must_throw_jing


def throw_bar(thrown: Holding, rules: HouseRules) -> Bar | None:
    """What bars any win with a jing among the concealed tiles, or on one, after these were discarded."""
    return "must_throw_jing" if rules.must_throw_jing and not thrown.points else None


def meld_bar(tile: Tile, jing: Tile, rules: HouseRules) -> Bar | None:
    """What keeps this discard from being chowed, punged or konged."""
    return None if rules.jing_claims or not tile_points(tile, jing) else "jing_claims"


def house_bar(pattern: Pattern, way: Way, rules: HouseRules, *, on_wait: bool) -> Bar | None:
    """The house rule that keeps this pattern from winning this way. `on_wait` says that the hand was a 精吊 wait."""
    wild_plain = pattern == Pattern("plain")
    if way == "discard" and on_wait and not rules.jing_wait_on_discard:
        return "jing_wait_on_discard"
    if way == "discard" and wild_plain and not rules.wild_plain_on_discard:
        return "wild_plain_on_discard"
    if way == "self_draw" and wild_plain and not rules.wild_plain_on_draw:
        return "wild_plain_on_draw"
    return None if way in open_ways(rules) else "robbed_kong"
