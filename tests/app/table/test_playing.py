import pytest

from nanchang.app.base.refusals import RefusedError, StaleError
from nanchang.app.table.decide import MOVE_ON_SECONDS
from nanchang.app.table.due import PAUSES
from nanchang.app.table.state import OPENING_SECONDS
from nanchang.formats.record import Record
from nanchang.game.actions import WIN
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked


def contested(*people, **settings):
    return Table(*people or FOUR, **settings).start(stacked(*CONTESTED))


def offered(**settings):
    table = contested(**settings)
    table.act(0, "discard 5m")
    assert set(table.deal.waiting) == {1, 2, 3}
    return table


def test_an_action_out_of_turn_or_from_a_watcher_is_refused():
    table = contested()
    with pytest.raises(RefusedError, match="nothing to decide"):
        table.act(1, "discard 3m")
    with pytest.raises(RefusedError, match="its choices are"):
        table.act(0, "discard 9m")
    with pytest.raises(RefusedError, match="watching"):
        table.do("ed", "act", decision=table.state.decision(0), action="discard 5m")


def test_a_double_tap_cannot_play_the_next_decision():
    table = offered()
    table.act(1, "pass")
    table.act(3, "pass")
    decision = table.state.decision(2)
    table.act(2, "pung 5m")
    with pytest.raises(StaleError):
        table.do("cy", "act", decision=decision, action="discard W")


def test_nobody_waits_for_an_answer_that_cannot_matter():
    table = offered()
    table.act(3, "win")
    assert table.deal.winner == 3
    table.wait(5)
    record = Record.from_json(table.log[-1].record)
    assert sorted(record.actions[index][0] for index in record.auto) == [1, 2]
    assert [seat.timeouts for seat in table.room.seats] == [0] * 4


@pytest.mark.parametrize(("seat", "answer"), [(1, "pass"), (1, "chow 345m"), (2, "pass"), (2, "pung 5m"), (3, "pass")])
def test_an_answer_shows_to_nobody_else_until_the_claims_are_resolved(seat, answer):
    table = offered()
    others = [person for person in (*FOUR, "a watcher") if person != FOUR[seat]]
    before = [table.seen_by(person) for person in others]
    table.wait(3)
    table.act(seat, answer)
    assert [table.seen_by(person) for person in others] == before


def test_an_outbid_seat_is_passed_as_soon_as_the_last_that_matters_has_answered():
    table = offered()
    table.act(2, "pung 5m")
    table.act(3, "pass")
    assert list(table.deal.waiting) == [2] and table.deal.hands[2].melds


@pytest.mark.parametrize("clock", [15, 40])
def test_when_the_clock_runs_out_a_move_is_made(clock):
    table = contested(clock=clock)
    assert table.seen_by("bo").room.deadline == table.now + clock
    table.wait(clock - 0.1)
    assert not table.deal.actions
    table.wait(0.2)
    assert table.deal.actions[0][0] == 0 and table.state.auto[0] == 0
    assert not table.seen_by("ann").you.autopilot


def test_the_opening_is_on_nobodys_clock_and_ends_when_all_have_skipped_it():
    table = Table("ann", "bo")
    table.do("ann", "start")
    table.ready("ann")
    assert table.seen_by("ann").room.deadline == table.now + OPENING_SECONDS + 40
    table.ready("bo")
    assert table.seen_by("ann").room.since == table.now


def test_a_timeout_takes_a_win_on_a_discard_and_does_not_show_who_was_slow():
    table = offered()
    table.wait(40)
    assert table.deal.winner == 3
    assert not any(seat.away for seat in table.seen_by("ann").room.seats)


def test_a_timeout_takes_a_win_in_hand():
    table = Table(*FOUR).start(stacked("345m789m789p789sPP"))
    table.wait(40)
    assert table.deal.actions == [(0, WIN)]


def test_after_two_timeouts_a_bot_plays_the_seat_until_the_person_taps():
    table = contested(clock=15)
    while not table.room.seats[0].autopilot:
        others = [seat for seat in table.deal.waiting if seat]
        for seat in others:
            table.act(seat, next(each for each in reversed(table.deal.legal(seat)) if each.verb in ("pass", "discard")))
        if not others:
            table.wait(15)
    assert table.state.decision(0) % 1000 == 2
    assert table.seen_by("ann").you.autopilot and table.seen_by("bo").room.seats[0].away
    table.do("ann", "autopilot", on=False)
    assert not table.seen_by("bo").room.seats[0].away and table.room.seats[0].timeouts == 0


def test_between_deals_the_others_see_exactly_who_is_not_waited_for():
    table = Table(*FOUR).start(stacked("345m789m789p789sPP"))
    table.do("bo", "autopilot", on=True)
    table.wait(45)
    assert table.room.phase == "settled" and table.room.seats[0].timeouts == 1
    assert [seat.away for seat in table.seen_by("cy").room.seats] == [False, True, False, False]


def test_autopilot_on_request_moves_at_a_bots_pace_and_takes_a_win():
    table = contested(clock=None)
    table.do("ann", "autopilot", on=True)
    table.wait(PAUSES["normal"])
    assert table.state.auto == [0]
    table = offered()
    table.do("di", "autopilot", on=True)
    assert table.deal.winner == 3


def test_a_move_by_hand_ends_autopilot():
    table = contested()
    table.do("ann", "autopilot", on=True)
    table.act(0, "discard C")
    assert not table.room.seats[0].autopilot and not table.state.auto


def test_against_bots_alone_there_is_no_clock():
    table = contested("ann")
    table.wait(10**6)
    assert not table.deal.actions and table.seen_by("ann").room.deadline is None


def test_without_a_clock_anyone_seated_may_move_on_after_a_minute():
    table = offered(clock=None)
    assert table.seen_by("ann").room.move_on_at == table.now + MOVE_ON_SECONDS
    table.wait(MOVE_ON_SECONDS - 1)
    with pytest.raises(RefusedError, match="a minute"):
        table.do("ann", "move_on")
    table.wait(1)
    with pytest.raises(RefusedError, match="watching"):
        table.do("ed", "move_on")
    table.do("ann", "move_on")
    assert table.deal.winner == 3


def test_two_people_moving_on_together_skip_one_decision():
    table = contested(clock=None)
    table.wait(MOVE_ON_SECONDS)
    table.do("bo", "move_on")
    with pytest.raises(RefusedError):
        table.do("cy", "move_on")
    assert len(table.deal.actions) == 1 and table.room.seats[0].timeouts == 1


def test_the_next_deal_waits_for_every_reader_until_somebody_moves_on():
    table = contested().finish_deal()
    table.ready("ann", "bo", "cy")
    table.wait(600)
    assert table.room.phase == "settled" and table.seen_by("di").settlement
    table.do("ann", "move_on")
    assert (table.room.phase, table.room.serial) == ("playing", 2)


def test_a_seat_on_autopilot_holds_up_no_deal_but_a_table_never_plays_itself():
    table = contested("ann", "bo")
    for person in ("ann", "bo"):
        table.do(person, "autopilot", on=True)
    table.wait(3600)
    assert (table.room.phase, table.room.serial) == ("settled", 1)
    table.ready("ann")
    assert table.room.serial == 2


def test_a_late_ready_skips_nothing():
    table = contested().finish_deal()
    with pytest.raises(StaleError):
        table.do("ann", "ready", serial=1, phase="playing")


def test_the_dealer_and_the_last_jing_carry_into_the_next_deal():
    table = offered()
    table.act(3, "win")
    jing = table.deal.jing
    table.finish_deal().ready()
    assert (table.deal.setup.dealer, table.deal.setup.previous_jing) == (1, jing)


def test_the_last_person_cannot_lose_a_finished_deal_by_leaving_at_once():
    table = Table("ann").start(stacked("345m789m789p789sPP"))
    table.act(0, "win")
    with pytest.raises(RefusedError, match="being settled"):
        table.do("ann", "leave")
    table.wait(5)
    table.do("ann", "leave")
    assert len(table.room.results) == 1


def test_again_keeps_the_seats_the_rules_and_the_evenings_total():
    table = contested("ann", "bo", deals=1, rules={"all_pungs": 2}).finish_deal()
    first, total = table.room, table.room.scores
    table.ready()
    assert table.room.match != first.match and table.room.settings == first.settings
    assert table.seated == ["ann", "bo", "greedy", "greedy"]
    assert [seat.carried for seat in table.room.seats] == total and table.room.scores == [0] * 4
    total = [before + now for before, now in zip(total, table.finish_deal().room.scores, strict=True)]
    table.do("ann", "reopen")
    assert table.room.phase == "lobby" and [seat.carried for seat in table.room.seats] == total
