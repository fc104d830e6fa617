"""Seats stay with their owners, and points with the people who made them."""

import pytest

from nanchang.app.base.refusals import RefusedError
from nanchang.app.table.due import ASKER_ABSENCE_SECONDS, HOST_ABSENCE_SECONDS, OWNER_ABSENCE_SECONDS
from nanchang.app.table.room import Room
from nanchang.app.table.seat_requests import ASK_AGAIN_SECONDS
from nanchang.app.table.watchers import check_may_chat, watcher_id
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked

ANN_WINS = stacked("345m789m789p789sPP")


def agree(table, asker, *people):
    for person in people:
        table.do(person, "consent", request=table.request_of(asker), agree=True)


def won_by_ann(*people, **settings):
    return Table(*people, **settings).start(ANN_WINS).finish_deal()


def given_away(name="ed"):
    table = won_by_ann("ann", "bo")
    table.online = {"bo"}
    table.arrive("ed", 0, name)
    agree(table, "ed", "bo")
    table.wait(OWNER_ABSENCE_SECONDS)
    assert table.seated[0] == "ed"
    return table


def test_a_stranger_cannot_consent_for_his_own_second_browser():
    table = won_by_ann("ann", "bo")
    table.online = set()
    table.arrive("stranger")
    table.arrive("second browser", 0)
    assert table.seen_by("stranger").room.requests[0].asked == []
    with pytest.raises(RefusedError, match="no say"):
        agree(table, "second browser", "stranger")
    table.wait(3600)
    assert table.seated[0] == "ann"


def test_a_stranger_only_borrows_the_hosts_role_and_cannot_remove_an_owner_with_it():
    table = Table("ann")
    table.online = set()
    table.arrive("stranger")
    table.wait(HOST_ABSENCE_SECONDS)
    assert table.told("stranger") == ["stranger is now the host"]
    with pytest.raises(RefusedError, match="no say"):
        table.do("stranger", "arrange", seat=0, bot=None)
    table.online.add("ann")
    table.wait(0)
    assert table.room.host == "ann" and table.told("stranger")[-1] == "ann is now the host"


def test_somebody_whom_the_owner_has_since_met_has_a_say():
    table = Table("ann")
    table.online = set()
    table.arrive("bo")
    table.online.add("ann")
    table.wait(1)
    table.online.remove("ann")
    table.arrive("new phone", 0, "ann")
    agree(table, "new phone", "bo")
    table.wait(OWNER_ABSENCE_SECONDS)
    assert table.seated[0] == "new phone"


def test_an_empty_room_gives_nothing_away():
    table = Table("ann", "bo", "cy")
    table.online.remove("ann")
    table.arrive("ed", 0)
    agree(table, "ed", "bo")
    table.online = {"ed"}
    table.wait(3600)
    assert table.seated[0] == "ann"


def test_a_reload_never_costs_a_seat():
    table = Table("ann", "bo")
    table.arrive("ed", 0)
    assert table.seen_by("bo").room.requests[0].asked == [0]
    for _ in range(3):
        agree(table, "ed", "bo")
        table.online.remove("ann")
        table.wait(1)
        agree(table, "ed", "bo")
        table.wait(OWNER_ABSENCE_SECONDS - 2)
        table.online.add("ann")
        table.wait(1)
    table.online.remove("ann")
    table.wait(3600)
    assert table.seated[0] == "ann"


@pytest.mark.parametrize("name", ["ed", "ann"])
def test_an_owner_who_returns_is_told_and_takes_back_his_seat_role_and_points(name):
    table = given_away(name)
    evening = table.room.scores[0]
    table.do("ed", "rename", name="somebody else")
    table.ready()
    assert table.seen_by("ann").you.lost_seat == 0 and f"ann's seat has gone to {name}" in table.told("ann")
    table.arrive("ann", 0, "whatever")
    assert (table.seated[0], table.room.seats[0].name, table.room.host) == ("ann", "ann", "ann")
    assert table.room.evening(0) == evening > 0 and table.seen_by("ann").you.hand
    assert table.seen_by("ed").you.lost_seat is None and "ann is back" in table.told("ed")[-1]


def test_the_right_to_a_seat_outlasts_its_heir_and_ends_when_it_is_declined():
    table = given_away()
    with pytest.raises(RefusedError, match="no watcher"):
        table.do("ed", "moderate", watcher=watcher_id("ann"), sanction="expelled")
    table.do("ed", "leave")
    assert table.seen_by("ann").you.lost_seat == 0
    table.do("ann", "leave")
    assert table.seen_by("ann").you.lost_seat is None


def test_whoever_gives_his_own_seat_away_has_no_claim_to_it():
    table = Table("ann", "bo")
    table.arrive("ed", 1)
    agree(table, "ed", "bo")
    assert table.seated[1] == "ed" and table.seen_by("bo").you.lost_seat is None


def test_a_seat_waits_a_while_for_a_watcher_who_has_gone():
    table = Table("ann").start(ANN_WINS)
    table.arrive("ed")
    table.online.remove("ed")
    assert table.finish_deal().seated[1] == "greedy" and table.request_of("ed")
    table.wait(ASKER_ABSENCE_SECONDS)
    assert not table.room.requests and "lapsed" in table.told("ed")[0]


def test_a_refused_watcher_is_told_and_must_wait():
    table = Table(*FOUR)
    table.arrive("ed", 1)
    table.do("bo", "consent", request=table.request_of("ed"), agree=False)
    assert table.told("ed") == ["The table did not agree to seat you"] and table.told("bo") == []
    table.wait(ASK_AGAIN_SECONDS - 1)
    with pytest.raises(RefusedError, match="ask again in 1 s"):
        table.arrive("ed", 2)
    table.wait(1)
    table.arrive("ed", 2)


def test_the_host_alone_silences_removes_and_pardons_a_watcher():
    table = Table("ann", "bo")
    table.arrive("ed", 1)
    ((watcher, name),) = [(each.id, each.name) for each in table.seen_by("ann").you.watchers]
    assert name == "ed" and table.seen_by("bo").you.watchers == []
    with pytest.raises(RefusedError, match="only the host"):
        table.do("bo", "moderate", watcher=watcher, sanction="silenced")
    table.do("ann", "moderate", watcher=watcher, sanction="silenced")
    with pytest.raises(RefusedError, match="silenced"):
        check_may_chat(table.room, "ed")
    table.arrive("ed", 2)
    assert table.seated[2] is None
    table.do("ann", "moderate", watcher=watcher, sanction="expelled")
    with pytest.raises(RefusedError, match="removed you"):
        table.arrive("ed", 2)
    table.do("ann", "moderate", watcher=watcher, sanction=None)
    table.arrive("ed", 2)
    assert table.seated[2] == "ed"


def test_the_evenings_total_follows_the_person_to_another_chair():
    table = won_by_ann("ann", "bo", deals=1)
    ann, bo, *_ = table.room.scores
    table.do("ann", "reopen")
    table.do("ann", "leave")
    table.arrive("cy", 0)
    table.arrive("ann", 3)
    table.do("bo", "sit", name="bo", seat=2)
    assert {seat.name: seat.carried for seat in table.room.seats if seat.player} == {"cy": 0, "bo": bo, "ann": ann}
    assert ann > 0 > bo


def test_a_finished_result_never_changes():
    table = won_by_ann("ann", "bo", deals=1)
    standings = table.seen_by("bo").room.standings
    table.do("ann", "leave")
    table.arrive("cy", 0)
    table.do("bo", "rename", name="Bob")
    table.do("bo", "reopen")
    assert table.seen_by("bo").room.standings == standings and standings.seats[0].name == "ann"
    assert [table.seen_by(each).you.finished_in for each in ("ann", "bo", "cy")] == [0, 1, None]


def test_a_score_that_was_taken_over_is_marked_and_stays_its_makers():
    table = won_by_ann("ann", "bo", deals=2)
    won = table.room.scores[0]
    table.do("ann", "leave")
    table.arrive("cy", 0)
    table.ready()
    standings = table.finish_deal().room.standings
    cy = standings.seats[0]
    assert (cy.name, cy.inherited, cy.evening) == ("cy", won, table.room.results[1].points[0])
    assert [(each.name, each.score) for each in standings.left] == [("ann", won)]


def test_the_last_person_to_leave_is_named_in_the_standings():
    table = won_by_ann("ann")
    table.do("ann", "leave")
    assert table.room.standings.seats[0].name == "ann"


def test_a_room_of_the_first_format_gets_its_standings():
    room = won_by_ann("ann", deals=1).room
    assert Room(**room.model_dump(exclude={"standings", "finishers"})) == room


def test_the_mark_of_autopilot_waits_for_autopilot():
    table = Table(*FOUR).start(stacked(*CONTESTED))
    table.wait(40)
    assert not table.seen_by("bo").room.seats[0].away and table.seen_by("ann").you.timed_out
