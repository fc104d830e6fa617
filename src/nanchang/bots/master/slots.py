"""The networks' inputs by name, and the scales that they are measured on. Each kind of input has a block of slots.

Weights are matched to slots by name, so the order here is free. Numba's cache keeps these numbers, though: after a
change to this file, delete fast/__pycache__.
"""

from collections.abc import Sequence
from itertools import product

from nanchang.bots.master.goals import GOALS
from nanchang.bots.master.kinds import kinds_of
from nanchang.game.house_rules import CHOICES
from nanchang.game.tiles import DRAGONS, HONOURS, TILES

NAMES: list[str] = []


def _block(name: str, *axes: int | Sequence[str]) -> int:
    """Name a slot for each combination of the axes, and return the first."""
    first = len(NAMES)
    labels = [map(str, range(axis)) if isinstance(axis, int) else axis for axis in axes]
    NAMES.extend(map("/".join, product([name], *labels)))
    return first


_GOALS = ["+".join((shape, *extras)) for shape, extras in GOALS]
FARTHEST = 6
"""A goal that needs more tiles than this has no inputs."""

STAKE = _block("stake")
BIAS = _block("bias")
WALL = _block("wall", 26)
DEALER = _block("dealer", 4)
MELDS = _block("melds", 3, 5)
DEALER_MELDS = _block("dealer_melds", 5)
STYLE = _block("style", 2, 6, 3)
LATEST = _block("latest", 2, 7)
JING_UNSEEN = _block("jing_unseen", 8)
JING_OWNED = _block("jing_owned", 11, 8)
JING_CLASS = _block("jing_class", 7)
JING_SHOWN = _block("jing_shown", 2)
FIRST_DRAW = _block("first_draw")
MOMENT = _block("moment", 8, 2)
WILDS = _block("wilds", 5, 5)
DISCARDED = _block("discarded", 8, 4)
HELD = _block("held", 96, 3)
HELD_UNSEEN = _block("held_unseen", 7, 2, 4)
FAMILY = _block("family", 4, 10)
NEAREST = _block("nearest", 5, 8)
NEED = _block("need", _GOALS, FARTHEST)
USEFUL = _block("useful", _GOALS, FARTHEST)
USEFUL_KINDS = _block("useful_kinds", _GOALS, FARTHEST)
BY_PUNG = _block("by_pung", _GOALS, FARTHEST)
BY_CHOW = _block("by_chow", _GOALS, FARTHEST)
DRAW_PAYS = _block("draw_pays", 3, 8)
DRAW_MEAN = _block("draw_mean", 8)
OFFER_PAYS = _block("offer_pays", 2, 7)
OFFER_MEAN = _block("offer_mean", 7)
PROMISE = _block("promise", 8)
SETS = _block("sets", 5, 2, 6)
SOURCES = _block("sources", 2, 3, ["honour", "end", "jing", "loose"])
RAISED = _block("raised", 5)
ROUND = _block("round", 14)
PACE = _block("pace", 2, 4, 9)
THROWN = _block("thrown", 3, 2, 8)
THROWN_MIX = _block("thrown_mix", 2, 5, 4)
THROWN_LINKED = _block("thrown_linked", 2, 3)
THROWN_JING = _block("thrown_jing", 2, 4)
MELDED_JING = _block("melded_jing", 4)
ONLY_PUNGS = _block("only_pungs", 4)

# What the reading of the rivals says, for the value network.
FEEDING = _block("feeding", ["now", "after_claim"])
CLAIMED = _block("claimed", ["chow", "pung_0", "pung_1", "pung_2"])
THREAT = _block("threat", 3)
SUPPLY = _block("supply", 2, 3, ["wall", "pung", "chow"])

# Clues for that reading, by a kind's place: the three suits share nine places, and the honours have seven more.
PLACES = 16
CLUE_UNSEEN = _block("clue_unseen", PLACES, 5)
CLUE_JING = _block("clue_jing", PLACES, 2)
CLUE_RECENT = _block("clue_recent", PLACES, 4)
CLUE_MINE = _block("clue_mine", PLACES)
CLUE_THREW = _block("clue_threw", PLACES, 4)
CLUE_MELDED = _block("clue_melded", PLACES, 2)

_UNFELT = ("look_back", "true_german", "true_german_bonus", "next_dealer", "ladder", "stake")
"""These rules change nothing that the network estimates, or only what its points are worth."""
# The rules come last, so that a new one moves no slot that compiled code knows.
RULES = {
    (name, value): _block(f"rule/{name}={value}")
    for name in sorted(CHOICES.keys() - _UNFELT)
    for value in sorted(CHOICES[name][1:])
}

CLASS = tuple(min(tile % 9, 8 - tile % 9) if tile not in HONOURS else 5 + (tile in DRAGONS) for tile in TILES)
"""Tiles that play alike: 1 and 9, 2 and 8, and so on, then winds and dragons."""
CLASS_KINDS = tuple(kinds_of(tile for tile in TILES if CLASS[tile] == each) for each in range(7))
JING = 7
"""A discarded jing's class."""
DRAW_STEPS = (9, 14, 20, 28, 40, 56, 80)
OFFER_STEPS = (6, 9, 14, 20, 28, 40)
FADES = tuple(tuple(fade**need for need in range(16)) for fade in (0.2, 0.4, 0.6))
"""What is left of a stake by the tiles it needs, in a quick, a middling and a slow deal."""
ODDS = ((1.0, 0.2, *(0.08 * 0.4**n for n in range(14))), (1.0, 0.75, *(0.2 * 0.35**n for n in range(14))))
"""Roughly how often a goal is won, by the tiles it needs: an ordinary goal, and a 精吊."""
