"""The daily puzzle. The master's part in it is written down in a calendar, so new weights change no day's puzzle.

A line of the calendar is a day: which of its candidates is asked, how many discards are right, and then each discard
with its value in tenths of a point, best first. Only the odds beside an answer are today's master's.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from itertools import islice
from random import Random

from nanchang.app.practice.messages.questions import HARDEST, Drill, MoveQuestion
from nanchang.app.practice.move_questions import Spot, discard_candidates
from nanchang.app.practice.search import play_deal
from nanchang.game.actions import DISCARDS
from nanchang.game.deal import Deal
from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.tiles import BY_NAME

CALENDAR = files(__package__) / "daily.txt"
FIRST_DAY = date(2026, 1, 1)
CYCLE_DAYS = 1826
"""A date outside the calendar has a puzzle of its first five years."""


@cache
def calendar() -> list[str]:
    return CALENDAR.read_text(encoding="ascii").splitlines()


def daily_drill(day: date) -> Drill:
    """A discard of one of the two hardest levels, under the default rules."""
    random = Random(f"daily/{day}")
    return Drill(kind="discard", level=HARDEST - random.randrange(2), seed=random.getrandbits(52))


def candidates(drill: Drill) -> Iterator[Deal]:
    """The positions that a search for that drill looks at, in order. The master has no part in them."""
    random = Random(drill.seed)
    while True:
        yield from discard_candidates(play_deal(random, DEFAULT_RULES), random, with_jing=drill.level == HARDEST)


def written_question(day: date, line: str) -> MoveQuestion:
    place, right, *discards = line.split()
    deal = next(islice(candidates(daily_drill(day)), int(place), None))
    verdict = Spot.of(deal, deal.turn).verdict
    options = [
        verdict.option(DISCARDS[BY_NAME[tile]])._replace(value=int(tenths) / 10)
        for tile, tenths in zip(discards[::2], discards[1::2], strict=True)
    ]
    return Spot(deal, verdict._replace(options=options)).question("discard", right=int(right))


def daily_question(day: date) -> MoveQuestion:
    number = (day - FIRST_DAY).days
    if number not in range(len(calendar())):
        number %= CYCLE_DAYS
    return written_question(FIRST_DAY + timedelta(number), calendar()[number])
