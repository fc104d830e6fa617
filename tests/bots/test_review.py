from dataclasses import replace
from random import Random

import pytest

from nanchang.bots.master.noise import MARGIN
from nanchang.bots.play import play_out
from nanchang.bots.review import review
from nanchang.bots.roster import make_bot
from nanchang.formats.record import Record
from nanchang.game.actions import WIN
from nanchang.game.errors import IllegalActionError
from nanchang.game.wall import Setup


def record_of(name, seed):
    setup = Setup.shuffled(Random(seed))
    return Record(setup, tuple(play_out(setup, [make_bot(name, seed)] * 4).actions))


def test_the_masters_own_play_has_no_mistake():
    assert not any(review(record_of("master", seed), seat) for seed in range(5) for seat in range(4))


def test_mistakes_are_the_seats_own_moves_costliest_first():
    record = record_of("random", 0)
    mistakes = review(record, 2)
    assert len(mistakes) > 1
    assert [each.cost for each in mistakes] == sorted((each.cost for each in mistakes), reverse=True)
    for each in mistakes:
        assert record.actions[each.index] == (2, each.played.action)
        assert each.cost == pytest.approx(each.best.value - each.played.value, abs=0.1)
        assert each.cost >= MARGIN - 0.1 and each.best.reason.zh in each.played.reason.zh


def test_moves_made_for_the_player_are_skipped():
    record = record_of("random", 0)
    worst, *rest = review(record, 2)
    assert review(replace(record, auto=(worst.index,)), 2) == rest


def test_a_move_is_judged_without_knowing_what_followed():
    record = record_of("random", 0)
    worst = review(record, 2)[0]
    assert review(replace(record, actions=record.actions[: worst.index + 1]), 2)[0] == worst


def test_an_illegal_record_is_refused():
    with pytest.raises(IllegalActionError, match="action 0"):
        review(replace(record_of("random", 0), actions=((0, WIN),)), 0)
