import copy
import json
import pickle
from random import Random

import pytest

from nanchang import Action, Deal, HouseRules, NanchangError, action_values, make_bot, play_deal
from tests.game.positions import random_setup

GREEDY = make_bot("greedy")


def state(deal):
    return deal.to_act, deal.record, deal.result, [deal.view(seat) for seat in deal.view(0).rules.seats]


def step(deal, bot):
    seat = deal.to_act[-1]
    deal.apply(seat, bot(deal.view(seat)))


def test_stepping_gives_what_playing_it_out_does():
    deal = Deal(seed=3, dealer=2)
    while deal.to_act:
        assert deal.result is None
        seat = deal.to_act[0]
        assert deal.legal(seat) == deal.view(seat).legal
        deal.apply(seat, str(GREEDY(deal.view(seat))))
    assert deal.result == play_deal([GREEDY] * 4, seed=3, dealer=2)


@pytest.mark.parametrize("seed", range(12))
def test_a_record_opens_at_every_move_and_a_copy_goes_its_own_way(seed):
    deal, bot = Deal(seed=seed, rules=random_setup(Random(seed)).rules), make_bot(("random", "greedy")[seed % 2], seed)
    states = [state(deal)]
    while deal.to_act:
        twin = deal.copy() if seed % 3 else copy.copy(deal)
        assert state(twin) == states[-1]
        for _ in range(6):
            if twin.to_act:
                step(twin, bot)
        assert state(deal) == states[-1]
        assert state(twin) == state(Deal.from_record(twin.record))
        step(deal, bot)
        states.append(state(deal))
    assert [state(Deal.from_record(deal.record, move)) for move in range(len(deal.actions) + 1)] == states


def test_it_can_be_sent_to_another_process():
    deal = Deal(seed=1)
    step(deal, GREEDY)
    assert state(pickle.loads(pickle.dumps(deal))) == state(copy.deepcopy(deal)) == state(deal)
    assert pickle.loads(pickle.dumps(deal.view(0))) == deal.view(0)


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (0, "pass", "seat 0 cannot pass: its choices are: discard"),
        (1, Action("win"), "seat 1 cannot win: it has nothing to decide now"),
        (0, "throw 1m", "cannot read the action"),
        (0, 5, "not an Action"),
        (3, "pass", "a seat from 0 to 2, not 3"),
        (-1, "pass", "a seat from 0 to 2, not -1"),
        ("0", "pass", "a seat from 0 to 2, not '0'"),
    ],
)
def test_an_illegal_action_gives_its_reason_and_changes_nothing(seat, action, reason):
    deal = Deal(seed=1, rules=HouseRules(players=3))
    before = state(deal)
    with pytest.raises(NanchangError, match=reason):
        deal.apply(seat, action)
    assert state(deal) == before


def test_no_other_number_shows_a_seats_view():
    with pytest.raises(NanchangError, match="a seat from 0 to 3, not -1"):
        Deal(seed=1).view(-1)


def test_a_finished_deal_takes_no_more():
    deal = Deal.from_record(play_deal([GREEDY] * 4, seed=1).record)
    with pytest.raises(NanchangError, match="the deal is over"):
        deal.apply(0, "pass")


def test_moves_made_for_a_person_stay_marked():
    record = json.loads(play_deal([GREEDY] * 4, seed=1).record) | {"auto": [1, 4]}
    assert [json.loads(Deal.from_record(json.dumps(record), move).record)["auto"] for move in (4, 5)] == [[1], [1, 4]]


@pytest.mark.parametrize(
    ("copies", "move", "cause"),
    [(1, -1, "move must be from 0"), (1, 999, "move must be from 0"), (2, None, "2 deals"), (0, None, "no record")],
)
def test_a_record_that_is_not_one_deal_at_one_move_is_refused(copies, move, cause):
    with pytest.raises(NanchangError, match=cause):
        Deal.from_record(play_deal([GREEDY] * 4, seed=1).record * copies, move)


def test_the_master_values_every_legal_action_and_plays_the_first():
    deal, master = Deal(seed=2), make_bot("master")
    while deal.to_act:
        view = deal.view(deal.to_act[0])
        values = action_values(view)
        assert sorted(values) == sorted(view.legal)
        assert next(iter(values)) == master(view)
        deal.apply(view.seat, master(view))
    assert action_values(deal.view(0)) == {}
