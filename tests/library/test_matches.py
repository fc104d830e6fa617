import json

import pytest

from nanchang import Deal, HouseRules, Match, NanchangError, make_bot, play_deal
from tests.app.table.simulation import Table

GREEDY = make_bot("greedy")
CLIMBING = HouseRules(players=3, ladder="step", look_back=True)


def state(match):
    return match.to_act, match.record, match.points, match.result, match.view(1)


def finish(match, bot=GREEDY):
    states = [state(match)]
    while match.to_act:
        seat = match.to_act[0]
        assert match.result is None and match.legal(seat) == match.view(seat).legal
        match.apply(seat, bot(match.view(seat)))
        states.append(state(match))
    return states


def test_each_deal_takes_over_from_the_last():
    match = Match(seed=1, rules=CLIMBING)
    finish(match)
    deals = match.result.deals
    starts = [json.loads(line) for line in match.record.splitlines()]
    assert len(deals) == len(starts) == 8
    assert [(each["dealer"], each["level"]) for each in starts[1:]] == [
        (d.next_dealer, d.next_level) for d in deals[:-1]
    ]
    assert max(each["level"] for each in starts) > 1
    assert [each["previous_jing"] is None for each in starts] == [True] + [False] * 7
    assert match.result.points == [sum(deal.points[seat] for deal in deals) for seat in range(3)]
    with pytest.raises(NanchangError, match="over"):
        match.apply(0, "pass")


def test_the_first_dealer_is_drawn_by_lot_unless_he_is_given():
    assert {Match(seed=seed, deals=1).to_act for seed in range(30)} == {(0,), (1,), (2,), (3,)}
    assert {Match(seed=seed, deals=1, dealer=2).to_act for seed in range(10)} == {(2,)}


def test_a_record_opens_at_every_move():
    match = Match(seed=2, deals=3, rules=CLIMBING)
    states = finish(match)
    assert [state(Match.from_record(match.record, move)) for move in range(len(states))] == states
    assert state(Match.from_record(match.record.splitlines())) == states[-1]


def test_another_way_of_playing_meets_the_same_walls():
    match = Match(seed=3, deals=3)
    twin = match.copy()
    finish(match)
    assert twin.deals == ()
    for other in (twin, Match.from_record(match.record, 5)):
        finish(other, make_bot("random", 1))
        assert other.record != match.record
        walls = [[json.loads(line)["wall"] for line in each.record.splitlines()] for each in (match, other)]
        assert walls[0] == walls[1]


def test_a_recorded_match_can_go_on():
    first = play_deal([GREEDY] * 4, seed=1)
    match = Match.from_record(first.record, deals=2, seed=5)
    assert (match.deals, match.to_act) == ((first,), (first.next_dealer,))


@pytest.mark.parametrize(
    ("records", "options", "cause"),
    [
        ([Deal(seed=1).record] * 2, {}, "deal 1 is unfinished"),
        ([play_deal([GREEDY] * 4, seed=1).record] * 2, {}, "deal 2 does not follow from deal 1"),
        ([play_deal([GREEDY] * 4, seed=1).record, Deal(rules=CLIMBING).record], {}, "deal 2 has other house rules"),
        ([Deal(seed=1).record], {"move": 1}, "from 0 to 0"),
        ([Deal(seed=1).record], {"deals": 0}, "more than 0"),
        ([Deal(seed=1).record], {"deals": 10**9}, "from 1 to 10000"),
    ],
    ids=range(6),
)
def test_what_is_not_one_match_is_refused(records, options, cause):
    with pytest.raises(NanchangError, match=cause):
        Match.from_record(records, **options)


def test_a_match_played_at_a_table_opens():
    table, records = Table("ann", deals=4).start(), []
    for _ in range(3):
        records.append(json.dumps(table.finish_deal().log[-1].record))
        table.ready()
    match = Match.from_record(records)
    assert [deal.points for deal in match.result.deals] == [list(each.points) for each in table.room.results]
