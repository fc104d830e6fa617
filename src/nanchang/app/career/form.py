"""How strongly somebody has been playing, judged by his results against bots of known strength.

A seat is expected to gain its own strength, less the mean of the others'. Jing are left out, as mostly luck.
"""

from bisect import bisect
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from nanchang.app.career.messages import FormBand, FormGuide
from nanchang.app.history.digest import Digest
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.bots.roster import BotName

_OF_NEIGHBOURS = (-1.90, -1.52, -1.17, -0.87, -0.62, -0.46, -0.17, 0.07, 0.31, 0.63, 0.75, 0.92)
STRENGTHS: dict[BotName, float] = {
    "novice": -1.70,
    "greedy": 0,
    "master": 0.92,
    **dict(zip(NEIGHBOUR_IDS, _OF_NEIGHBOURS, strict=True)),
}
"""What wins pay and cost a bot each deal against three `greedy`: the column `for wins` of `benchmarks.neighbours`."""
LEAST_DEALS = 20
ERRORS_EITHER_WAY = 1.28
"""So the band holds the true strength four times in five."""
LEAST_SPREAD = 8
"""About that of one deal. A short run with no large hand in it must not pass for a steady one."""


def showing_in(deal: Digest) -> float | None:
    return None if deal.usual_gain is None else deal.usual_gain + fmean(STRENGTHS[bot] for bot in deal.bots if bot)


def _place(strength: float) -> float:
    steps = _OF_NEIGHBOURS
    below = bisect(steps, strength)
    if below in (0, len(steps)):
        return max(below, 1)
    return below + (strength - steps[below - 1]) / (steps[below] - steps[below - 1])


def form_guide(showings: Sequence[float]) -> FormGuide:
    if len(showings) < LEAST_DEALS:
        return FormGuide(deals=len(showings), least_deals=LEAST_DEALS, band=None)
    mean, margin = fmean(showings), ERRORS_EITHER_WAY * max(stdev(showings), LEAST_SPREAD) / sqrt(len(showings))
    low, likeliest, high = (_place(mean + way * margin) for way in (-1, 0, 1))
    band = FormBand(low=low, likeliest=likeliest, high=high)
    return FormGuide(deals=len(showings), least_deals=LEAST_DEALS, band=band)
