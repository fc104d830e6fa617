"""The ways of completing a hand that the master tells apart. A goal is a number: a shape, plus an extra."""

from nanchang.game.shapes import Shape
from nanchang.game.wins import Pattern

SHAPE_IDS: tuple[Shape, ...] = ("plain", "seven_pairs", "all_pungs", "scattered", "seven_stars")
PLAIN, PAIRS, PUNGS, SCATTERED, STARS = range(5)
GERMAN, JING_WAIT = 5, 10
"""Added to a shape, these give its goal with that extra."""
GOALS = (
    *(Pattern(shape) for shape in SHAPE_IDS),
    *(Pattern(shape, ("german",)) for shape in SHAPE_IDS),
    *(Pattern(shape, ("jing_wait",)) for shape in SHAPE_IDS[:SCATTERED]),
)
GOAL_COUNT = len(GOALS)
OUT_OF_REACH = 15
"""The tiles needed for a goal that the melds rule out."""
