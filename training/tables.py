"""The tables that the network learns at: their house rules, their walls, and who sits round them."""

from random import Random
from typing import Literal

from nanchang.app.guide.source import read_source
from nanchang.bots.master import slots
from nanchang.game.deal import Deal
from nanchang.game.house_rules import CHOICES, DEFAULT_RULES, HouseRules
from nanchang.game.wall import Setup

Style = Literal["learner", "earlier", "baseline", "greedy", "novice"]

NAMED_RULES = {name: HouseRules(**entry["rules"]) for name, entry in read_source("rule_sets").items() if entry["rules"]}
_SINGLE_RULES = [*slots.RULES, *[("discard_payers", "giver"), ("must_throw_jing", True), ("reserve", 0)] * 6]
"""Each that the networks are told of; and again, those that change the play most."""

_CROWDS: tuple[tuple[float, dict[Style, float]], ...] = (
    (0.23, {"greedy": 0.68, "novice": 0.07, "learner": 0.25}),
    (0.67, {"learner": 0.7, "baseline": 0.3}),
    (0.10, {"learner": 0.3, "baseline": 0.1, "earlier": 0.1, "greedy": 0.25, "novice": 0.25}),
)
"""Each crowd's share of the deals, and each style's share of its seats. Like tends to sit with like, as people do."""


def draw_rules(random: Random) -> HouseRules:
    """The stake stays at one, since it only scales the values."""
    lot = random.random()
    if lot < 0.6:
        return DEFAULT_RULES
    if lot < 0.69:
        return HouseRules(players=random.choice((3, 3, 2)))
    if lot < 0.76:
        drawn = dict([random.choice(_SINGLE_RULES)])
    elif lot < 0.92:
        drawn = random.choice(list(NAMED_RULES.values())).to_dict() | {"players": random.choice((4, 4, 4, 4, 3, 2))}
    else:
        drawn = {name: random.choice(values) for name, values in CHOICES.items() if random.random() < 0.4}
    return HouseRules.from_dict(drawn | {"stake": 1})


def draw_deal(random: Random, rules: HouseRules) -> Deal:
    """Bots seldom reach the end of the wall, and people often do. So some walls are cut short."""
    deal = Deal(Setup.shuffled(random, rules=rules))
    if random.random() < 0.07:
        deal.live_tiles = random.randint(1, 5 * rules.players)
    return deal


def draw_styles(random: Random, players: int) -> list[Style]:
    shares, crowds = zip(*_CROWDS, strict=True)
    (crowd,) = random.choices(crowds, shares)
    return random.choices(list(crowd), list(crowd.values()), k=players)
