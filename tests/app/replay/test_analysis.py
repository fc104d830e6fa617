import re
from dataclasses import replace
from random import Random

import pytest

from nanchang import HouseRules
from nanchang.app.history.figures import OwnDeal
from nanchang.app.replay.analysis import analyse_deal
from nanchang.app.replay.skill import assess
from nanchang.bots.master import master
from nanchang.bots.play import play_out
from nanchang.bots.review import judge, review
from nanchang.formats.record import Record
from nanchang.formats.record_link import unpack_record
from nanchang.game.wall import Setup
from tests.server.past import played

CARELESS = played(15, careless=[2])
OWN = OwnDeal(id="a", seat=2, finished=0)
GOOD_NEWS = ("Gained a jing", "A jing moved", "A win came", "Better odds")


@pytest.mark.parametrize("seed", range(6))
def test_every_decision_has_a_value_for_each_legal_move_and_the_graph_ends_in_the_result(seed):
    record, seat = played(seed, careless=[1]), 1
    analysis = analyse_deal(record, seat)
    assert [each.move for each in analysis.decisions] == [at for at, (by, _) in enumerate(record.actions) if by == seat]
    for decision in analysis.decisions:
        legal = record.until(decision.move).replay().legal(seat)
        assert sorted(each.action for each in decision.options) == sorted(map(str, legal))
    assert analysis.curve[-1] == (len(record.actions), record.replay().points[seat])
    assert [each.move for each in analysis.costly] == [each.index for each in review(record, seat)]
    assert len(analysis.turning_points) <= 3
    assert {each.move for each in analysis.turning_points} <= dict(analysis.curve).keys()


def test_every_marked_move_has_a_reason_and_one_figure_that_agrees_with_it():
    causes = set()
    for seed in range(25):
        record = played(seed, careless=[1])
        analysis, end = analyse_deal(record, 1), record.replay()
        marked = [each.move for each in (*analysis.costly, *analysis.turning_points)]
        assert len(set(marked)) == len(marked)
        for costly in analysis.costly:
            options = next(each.options for each in analysis.decisions if each.move == costly.move)
            assert next(each.cost for each in options if each.action == costly.played.action) == costly.played.cost > 0
            assert costly.best.name.zh in costly.played.upshot.zh
        for point in analysis.turning_points:
            causes.add(cause := point.cause.en)
            assert re.search(r"\d", point.reason.zh)
            assert cause == "A payment" or (point.change > 0) == (cause in GOOD_NEWS)
            if cause in ("Fed the win", "Another won"):
                assert point.change == end.points_for("win")[1] and f"付 {-point.change} 分" in point.reason.zh
                assert (cause == "Fed the win") == (end.win.occasion.giver == 1)
    assert causes >= {"Fed the win", "Another won", "Gained a jing", "Another's jing"}


def test_moves_made_after_a_hint_do_not_count_towards_skill():
    record = Record(CARELESS.setup, tuple(play_out(CARELESS.setup, [master] * 4).actions))
    own = [at for at, (seat, _) in enumerate(record.actions) if seat == 2]
    assert assess(OWN, replace(record, hinted=tuple(own))).decisions == 0 < assess(OWN, record).decisions


def test_a_hint_to_claim_also_covers_the_discard_that_it_named():
    claims = ((seat, at) for at, (seat, action) in enumerate(CARELESS.actions) if action.verb in ("chow", "pung"))
    seat, claim = next((seat, at) for seat, at in claims if seat in CARELESS.until(at + 1).replay().waiting)
    hinted = [each.played.action.verb for each in judge(replace(CARELESS, hinted=(claim,)), seat) if each.hinted]
    assert hinted == [CARELESS.actions[claim][1].verb, "discard"]


def test_the_master_gives_up_nothing_however_the_deal_ends():
    for setup in (played(seed).setup for seed in range(3)):
        judged = assess(OWN, Record(setup, tuple(play_out(setup, [master] * 4).actions)))
        assert (judged.given_up, judged.slips, judged.packed) == (0, [], None)
        assert judged.agreed == judged.decisions > 0


def test_careless_play_shows_and_its_costliest_moves_are_kept():
    judged, mistakes = assess(OWN, CARELESS), review(CARELESS, 2)
    assert judged.decisions - judged.agreed == len(mistakes) > 0
    assert judged.given_up >= sum(each.cost for each in mistakes) - 0.1 * len(mistakes)
    assert [slip.move for slip in judged.slips] == [each.index for each in mistakes[:2]]
    assert unpack_record(judged.packed) == CARELESS


def test_neither_the_stake_nor_moves_made_for_the_player_count():
    staked = replace(CARELESS, setup=replace(CARELESS.setup, rules=HouseRules(stake=10)))
    assert assess(OWN, staked).given_up == pytest.approx(assess(OWN, CARELESS).given_up, abs=0.02)
    assert assess(OWN, replace(CARELESS, auto=tuple(range(len(CARELESS.actions))))).decisions == 0


def test_an_ending_that_a_secret_count_outweighs_names_that_count():
    deal = play_out(Setup.shuffled(Random(1), rules=HouseRules(mirror="end")), [master] * 4)
    seat = max(deal.rules.seats, key=lambda each: abs(deal.points_for("moonlight")[each]))
    last = analyse_deal(Record(deal.setup, tuple(deal.actions)), seat).turning_points[-1]
    assert last.move == len(deal.actions) and (last.cause.zh, last.change) == (
        "晒月亮",
        deal.points_for("moonlight")[seat],
    )
