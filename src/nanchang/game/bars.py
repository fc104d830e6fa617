"""What keeps a complete hand from winning."""

from typing import Literal

from nanchang.game.house_rules import HouseRules
from nanchang.game.wins import WAYS, Pattern, Way

Bar = Literal["passed_win", "wild_plain_on_discard", "jing_wait_on_discard", "wild_plain_on_draw", "robbed_kong"]
"""弃先胡后, or the name of a house rule."""


def open_ways(rules: HouseRules) -> list[Way]:
    """The ways of winning that this table has."""
    return [way for way in WAYS if way != "robbed_kong" or rules.robbed_kong != "off"]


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
