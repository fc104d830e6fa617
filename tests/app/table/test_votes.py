import pytest

from nanchang.app.base.refusals import StaleError
from nanchang.app.table.due import VOTER_ABSENCE_SECONDS
from nanchang.app.table.room import Room
from nanchang.app.table.state import LogEntry
from nanchang.app.table.votes import VOTE_SECONDS
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked

FAILED = "The vote to end the match has failed; play goes on"


def contested(*people, **settings):
    return Table(*people or FOUR, **settings).start(stacked(*CONTESTED))


def vote(table, **answers):
    for person, agree in answers.items():
        table.do(person, "vote_end", agree=agree)


def test_a_majority_ends_a_match_early_and_its_scores_stand():
    table = contested().finish_deal()
    scores = table.room.scores
    table.ready()
    vote(table, ann=True, bo=True)
    assert table.room.phase == "playing"
    vote(table, cy=True)
    assert (table.room.phase, table.room.scores) == ("over", scores) and any(scores)


def test_half_against_ends_the_vote():
    table = contested()
    vote(table, ann=True, bo=False, cy=False)
    assert [seat.end_vote for seat in table.room.seats] == [None] * 4 and table.told("di") == [FAILED]


def test_people_who_have_gone_cannot_block_a_vote():
    table = contested("ann", "bo")
    table.do("bo", "autopilot", on=True)
    table.online.remove("bo")
    vote(table, ann=True)
    assert table.room.phase == "over"


@pytest.mark.parametrize("between_deals", [False, True])
@pytest.mark.parametrize("gone_for", [0, 3600])
def test_of_two_people_one_can_end_the_match_when_the_other_stays_offline(between_deals, gone_for):
    table = contested("ann", "bo", clock=None)
    if between_deals:
        table.finish_deal()
    table.online.remove("bo")
    table.wait(gone_for)
    vote(table, ann=True)
    assert (table.room.phase == "over") == bool(gone_for)
    table.wait(VOTER_ABSENCE_SECONDS)
    assert table.room.phase == "over"


def test_whoever_comes_back_in_time_has_his_vote():
    table = contested("ann", "bo", clock=None)
    table.online.remove("bo")
    vote(table, ann=True)
    table.wait(VOTER_ABSENCE_SECONDS - 1)
    table.online.add("bo")
    table.wait(VOTE_SECONDS)
    assert table.room.phase == "playing" and table.told("bo") == [FAILED]


def test_one_of_three_cannot_end_a_match_that_the_others_have_left_for_the_night():
    table = contested("ann", "bo", "cy").finish_deal()
    table.online = {"ann"}
    table.wait(3600)
    vote(table, ann=True)
    table.wait(VOTE_SECONDS)
    assert table.room.phase == "settled"


def test_a_tie_closes_at_once_and_never_comes_back():
    table = contested("ann", "bo", "cy", clock=None)
    table.do("cy", "autopilot", on=True)
    table.online.remove("cy")
    vote(table, ann=True, bo=False)
    assert table.room.vote is None and table.told("ann") == [FAILED]
    table.do("bo", "autopilot", on=True)
    table.online.remove("bo")
    table.wait(3600)
    assert table.room.phase != "over"


def test_a_vote_cannot_discard_a_deal_that_has_been_won():
    table = contested()
    table.act(0, "discard 5m")
    table.act(3, "win")
    vote(table, ann=True, bo=True, cy=True)
    table.wait(5)
    assert table.room.phase == "over" and table.room.scores[3] > 0


def test_the_proposer_stays_the_proposer_and_a_late_answer_proposes_nothing():
    table = contested()
    vote(table, cy=True, ann=True)
    shown = table.seen_by("bo").room.vote
    assert shown.proposer == "cy"
    table.wait(VOTE_SECONDS)
    with pytest.raises(StaleError):
        table.do("bo", "vote_end", agree=True, vote=shown.number)


def test_the_clock_stands_still_during_a_vote():
    table = contested(clock=15)
    table.wait(10)
    vote(table, bo=True)
    assert table.seen_by("ann").room.deadline is None
    table.wait(VOTE_SECONDS)
    assert not table.deal.actions and table.told("bo") == [FAILED]
    assert table.seen_by("ann").room.deadline == table.now + 5


def test_a_vote_that_the_table_slept_through_has_lapsed():
    table = contested("ann", "bo")
    table.do("bo", "autopilot", on=True)
    vote(table, ann=True)
    table.now, table.online = table.now + 3600, {"ann"}
    table.wait(0)
    assert (table.room.phase, table.room.vote) == ("playing", None)


def test_a_vote_left_hanging_in_the_first_format_lapses():
    table = contested("ann", "bo", "cy")
    stored = table.room.model_dump(exclude={"vote"})
    stored["seats"][0]["end_vote"] = True
    table.append(LogEntry(at=table.now, room=Room(**stored)))
    table.wait(0)
    assert table.room.phase == "playing" and table.room.seats[0].end_vote is None


def test_a_vote_and_a_turn_run_on_when_the_clock_is_set_back():
    table = contested(clock=15, now=1e9)
    vote(table, bo=True)
    table.set_clock(table.now - 3600)
    table.wait(VOTE_SECONDS + 15)
    assert table.room.vote is None and table.deal.actions
