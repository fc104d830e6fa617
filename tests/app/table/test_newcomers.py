"""A match moves only while somebody who was already in it is there."""

import pytest

from nanchang.app.base.refusals import RefusedError
from nanchang.app.table.due import HOST_ABSENCE_SECONDS, OWNER_ABSENCE_SECONDS
from nanchang.app.table.votes import VOTE_SECONDS
from tests.app.table.simulation import Table
from tests.app.table.test_owners import ANN_WINS, agree, won_by_ann

HOUR = 3600


def left_to_a_stranger(table):
    table.online = set()
    table.arrive("stranger")
    table.wait(HOUR)
    return table


def come_back(table, person):
    table.online.add(person)
    table.wait(0)


@pytest.mark.parametrize("deals", [1, 4], ids=["after the match", "between deals"])
def test_a_stranger_cannot_move_on_end_or_reopen_a_match_and_is_told_for_whom_it_waits(deals):
    table = left_to_a_stranger(won_by_ann("ann", "bo", deals=deals))
    phase = table.room.phase
    table.ready("stranger")
    for command, fields in (("move_on", {}), ("vote_end", {"agree": True}), ("reopen", {})):
        with pytest.raises(RefusedError, match="only just sat down"):
            table.do("stranger", command, **fields)
    table.wait(HOUR)
    seen = table.seen_by("stranger")
    assert (table.room.phase, table.room.serial, table.room.host) == (phase, 1, "ann")
    assert seen.you.newcomer and seen.room.waiting_for == [0, 1]


def test_autopilot_does_not_open_a_deal_for_a_stranger_even_when_its_owner_looks_in():
    table = won_by_ann("ann", "bo")
    for person in ("ann", "bo"):
        table.do(person, "autopilot", on=True)
    left_to_a_stranger(table).ready("stranger")
    come_back(table, "ann")
    assert table.room.serial == 1 and table.seen_by("stranger").room.waiting_for == []
    table.ready("ann")
    assert table.room.serial == 2 and not table.seen_by("stranger").you.newcomer


def test_a_deal_that_waited_only_for_a_newcomer_does_not_open_once_the_others_have_gone():
    table = won_by_ann("ann")
    table.arrive("stranger")
    table.ready("ann")
    table.online.remove("ann")
    table.ready("stranger")
    table.wait(HOUR)
    assert table.room.serial == 1
    come_back(table, "ann")
    assert table.room.serial == 2


def test_strangers_do_not_vouch_for_each_other_nor_give_seats_away_after_a_glance():
    table = left_to_a_stranger(won_by_ann("ann", "bo"))
    come_back(table, "ann")
    table.online.remove("ann")
    table.arrive("second browser", 0)
    with pytest.raises(RefusedError, match="no say"):
        agree(table, "second browser", "stranger")
    table.arrive("second browser", 3)
    table.arrive("third browser", 2)
    agree(table, "third browser", "stranger")
    assert table.seated == ["ann", "bo", "third browser", "second browser"] and table.room.regulars == ["ann", "bo"]


def test_a_deal_stands_still_for_a_watcher_who_is_told_so():
    table = left_to_a_stranger(Table("ann", "bo").start(ANN_WINS))
    assert not table.deal.actions and table.seen_by("stranger").room.waiting_for == [0, 1]


def test_a_stranger_who_has_borrowed_a_lobby_cannot_start_until_he_has_been_met():
    table = left_to_a_stranger(Table("ann", "bo"))
    assert table.room.host == "stranger"
    with pytest.raises(RefusedError, match="only just sat down"):
        table.do("stranger", "start")
    come_back(table, "bo")
    table.do("stranger", "start")
    assert table.room.phase == "playing"


def test_a_latecomer_who_has_been_dealt_in_carries_the_match_on():
    table = won_by_ann("ann")
    table.arrive("cousin")
    table.ready()
    table.online.remove("ann")
    table.wait(HOST_ABSENCE_SECONDS)
    assert table.deal.actions and table.room.host == "cousin"


def test_a_new_phone_and_an_owner_who_takes_his_seat_back_are_no_newcomers():
    table = won_by_ann("ann", "bo")
    table.online = {"bo"}
    table.arrive("new phone", 0, "ann")
    agree(table, "new phone", "bo")
    table.wait(OWNER_ABSENCE_SECONDS)
    assert table.room.regulars == ["new phone", "bo"]
    table.do("new phone", "leave")
    table.arrive("ann", 0)
    assert table.room.regulars == ["ann", "bo"]


def test_a_newcomer_cannot_block_a_vote():
    table = left_to_a_stranger(won_by_ann("ann"))
    come_back(table, "ann")
    table.do("ann", "vote_end", agree=True)
    assert table.room.phase == "over"


def test_a_vote_that_is_left_with_a_stranger_lapses():
    table = won_by_ann("ann", "bo")
    table.do("ann", "vote_end", agree=True)
    table.online = set()
    table.arrive("stranger")
    table.wait(VOTE_SECONDS)
    assert (table.room.phase, table.room.vote) == ("settled", None)


def test_a_match_that_all_its_people_have_given_up_is_the_newcomers():
    table = left_to_a_stranger(won_by_ann("ann"))
    table.do("ann", "leave")
    table.ready("stranger")
    assert (table.room.host, table.room.serial) == ("stranger", 2)
