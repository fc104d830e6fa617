from datetime import date, timedelta
from hashlib import sha256

import pytest

from nanchang.app.practice.daily import CYCLE_DAYS, FIRST_DAY, calendar, daily_drill, daily_question
from nanchang.app.practice.drills import drill_question
from nanchang.bots.master import plain_estimator
from nanchang.bots.master.weights import Weights

DAYS = [FIRST_DAY, *(date(2026, 12, 29) + timedelta(day) for day in range(8)), date(2028, 2, 29), date(2030, 12, 31)]
RELEASED = "d237897a0ae2c4e9"
"""What the first release made of those days. Nothing may change it, not even the play of the novice."""


def essence(question):
    hand, deal = question.hand, question.deal
    moves = [(move.action, move.cost, move.right) for move in question.moves]
    return hand.tiles, hand.drawn, deal.jing, [seat.discards for seat in deal.seats], moves


def test_each_day_has_its_own_puzzle_and_keeps_it():
    puzzles = [essence(daily_question(day)) for day in DAYS]
    assert len(set(map(str, puzzles))) == len(DAYS)
    assert sha256(str(puzzles).encode()).hexdigest()[:16] == RELEASED


@pytest.fixture
def retrain(monkeypatch):
    def change_the_weights():
        weights = Weights.shipped()
        # The lowest bits of a 16-bit float's second byte are the highest of its fraction.
        floats = bytes(byte ^ 3 if at % 2 else byte for at, byte in enumerate(weights.outputs.floats))
        monkeypatch.setattr(
            Weights, "shipped", lambda: weights._replace(outputs=weights.outputs._replace(floats=floats))
        )
        plain_estimator.cache_clear()

    yield change_the_weights
    plain_estimator.cache_clear()


def test_other_weights_change_a_drill_and_no_days_puzzle(retrain):
    days = DAYS[:3]
    puzzles, drills = [essence(daily_question(day)) for day in days], [drill_question(daily_drill(day)) for day in days]
    retrain()
    assert [essence(daily_question(day)) for day in days] == puzzles
    assert [drill_question(daily_drill(day)).hand for day in days] != [each.hand for each in drills]


def test_every_day_of_the_calendar_has_one_or_two_answers_that_lead_the_rest():
    assert len(calendar()) >= CYCLE_DAYS
    for line in calendar():
        _, right, *discards = line.split()
        values, right = [int(each) for each in discards[1::2]], int(right)
        assert right in (1, 2) and values == sorted(values, reverse=True) and values[right - 1] - values[right] >= 5


@pytest.mark.parametrize("day", [date.min, FIRST_DAY - timedelta(1), date.max])
def test_a_date_outside_the_calendar_has_one_of_its_puzzles(day):
    assert daily_question(day) == daily_question(FIRST_DAY + timedelta((day - FIRST_DAY).days % CYCLE_DAYS))
