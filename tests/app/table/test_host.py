"""What a `TableHost` does when its driver is slow, fails or loses a race. No driver does any of that on request."""

import json
import logging
from dataclasses import replace
from unittest.mock import patch

import pytest

from nanchang.app.base.refusals import LimitError, StoreError
from nanchang.app.table import match_steps
from nanchang.app.table.bot_moves import bot_move
from nanchang.app.table.due import HOST_ABSENCE_SECONDS, PAUSES
from nanchang.app.table.hosting.audience import MESSAGES, REFUSALS, TALK
from nanchang.app.table.hosting.effects import Commit, Reply, Show, Think, Wake
from nanchang.app.table.hosting.host import MOST_CONFLICTS, RETRY_SECONDS, TableHost
from nanchang.app.table.state import LogEntry
from nanchang.bots.novice import OVERLOOKED
from nanchang.game.actions import WIN, Action
from tests.app.table.simulation import CONTESTED, FOUR, Table, stacked

FULL = StoreError("满了", "full")


def ask(table, person, command, **fields):
    """The effects, which nobody carries out."""
    text = json.dumps({"type": "ask", "id": 7, "command": {"type": command, **fields}})
    return table.host.received(person, text, table.now)


def only(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def test_nothing_is_shown_or_answered_until_it_is_stored_and_then_the_reply_comes_last():
    table = Table("ann", "bo")
    (commit,) = ask(table, "ann", "rename", name="Ann")
    assert ask(table, "bo", "rename", name="Bo") == []
    table.commit(commit.entry)
    *shown, reply, next_commit = table.host.committed(table.stored, table.now)
    assert [each.connection for each in shown] == ["ann", "bo"] and reply.message.type == "done"
    assert [seat.name for seat in next_commit.entry.room.seats[:2]] == ["Ann", "Bo"]


def test_what_was_asked_before_leaving_is_still_carried_out():
    table = Table("ann", "bo")
    waiting = ask(table, "ann", "rename", name="Ann") + ask(table, "bo", "leave")
    table.carry_out(waiting + table.host.left("bo", table.now))
    assert table.room.players == ["ann"]


def test_after_a_conflict_a_command_is_decided_again_but_not_for_ever():
    table = Table("ann", "bo")
    ask(table, "ann", "rename", name="Ann")
    for number in range(1, MOST_CONFLICTS):
        table.commit(LogEntry(at=table.now, room=table.room.model_copy(update={"votes": number})))
        (commit,) = only(Commit, table.host.conflicted(table.stored, table.now))
        assert commit.entry.room.votes == number
    (reply,) = table.host.conflicted(table.stored, table.now)
    assert "busy" in reply.message.text.en


def bot_about_to_move():
    table = Table("ann").start(replace(stacked(*CONTESTED), dealer=1))
    table.now = table.wake
    (think,) = only(Think, table.host.tick(table.now))
    return table, think, bot_move(*think[:3])


def test_a_step_that_another_host_took_first_is_not_taken_again():
    table, think, action = bot_about_to_move()
    (commit,) = only(Commit, table.host.thought(think, action, table.now))
    table.commit(commit.entry)
    assert not only(Commit, table.host.conflicted(table.stored, table.now))


def test_a_bot_is_asked_once_whatever_happens_meanwhile():
    table, *_ = bot_about_to_move()
    table.do("ann", "rename", name="Ann")
    table.wait(60)
    assert not table.deal.actions


@pytest.mark.parametrize("late", [False, True])
def test_a_bots_answer_is_never_taken_for_its_next_decision(late):
    table, think, action = bot_about_to_move()
    if not late:
        table.host.thought(think, action, table.now)
        table.host.failed(FULL, table.now)
    # Another host plays on until the same seat is to discard again.
    while not table.deal.actions or table.deal.offer or table.deal.turn != 1:
        seat, legal = next(iter(table.deal.waiting.items()))
        plain = next(each for each in legal if each.verb in ("pass", "discard"))
        table.commit(match_steps.play(table.state, {seat: plain}, table.now, by_hand=True))
    table.host.read(table.stored, table.now)
    table.now += 60
    assert only(Think, table.host.tick(table.now))
    assert not only(Commit, table.host.thought(think, action, table.now) if late else table.host.tick(table.now))


def test_with_only_watchers_a_table_takes_no_step():
    table = Table(*FOUR).start()
    table.do("ann", "vote_end", agree=True)
    table.online = {"a watcher"}
    table.wait(3600)
    assert table.room.vote and table.wake is None


def test_a_step_that_cannot_be_stored_is_told_to_all_and_tried_again():
    table, think, action = bot_about_to_move()
    table.host.thought(think, action, table.now)
    shown, wake = table.host.failed(FULL, table.now)
    assert json.loads(shown.text)["room"]["cannot_save"] and wake == Wake(table.now + RETRY_SECONDS)
    table.carry_out([wake])
    table.wait(RETRY_SECONDS)
    assert table.deal.actions and not json.loads(table.sent["ann"][-1])["room"]["cannot_save"]


def test_a_fault_in_a_command_is_logged_and_refused_and_stops_no_other(monkeypatch, caplog):
    table = Table("ann")
    monkeypatch.setattr(logging.getLogger(TableHost.__module__), "filters", [])
    with patch.object(match_steps, "start_match", side_effect=KeyError("a secret")):
        (reply,) = ask(table, "ann", "start")
    assert reply.message.text.en == "that failed; please try again" and "KeyError" in caplog.text
    table.do("ann", "start")


def raises(view):
    raise RuntimeError(f"I hold {view.tiles}")


@pytest.mark.parametrize("broken", [raises, lambda _: Action("kong", (33,))])
def test_a_broken_bot_stalls_no_table_and_throws_no_win_away(monkeypatch, caplog, broken):
    monkeypatch.setattr("nanchang.app.table.bot_moves.make_bot", lambda *_: broken)
    table = Table("ann").start(stacked(*CONTESTED))
    table.carry_out(ask(table, "ann", "act", decision=1000, action="discard 5m"))
    for think in only(Think, table.host.tick(table.now)):
        with pytest.raises((RuntimeError, ValueError)) as failure:
            bot_move(*think[:3])
        table.carry_out(table.host.thought(think, failure.value, table.now))
    table.wait(PAUSES["normal"])
    assert (3, WIN) in table.deal.actions
    assert "bot greedy failed" in caplog.text and "I hold" not in caplog.text


def test_a_novice_claims_as_often_as_it_is_meant_to_though_only_a_claim_waits_and_is_thought_again():
    hands = "5m1147p1147sEESSC", "19m2258p2258sWCF", "55m234p567p23sPPN", "29m369p369sWWNFC"

    def punged(match):
        table = Table("ann")
        table.do("ann", "arrange", seat=2, bot="novice")
        table.start(stacked(*hands, jing="7m"), match=f"{match:032}")
        table.act(0, "discard 5m")
        if waits := len(table.deal.actions) == 1:
            table.restart()
            table.carry_out(table.host.joined("ann", "ann", table.now))
            table.wait(PAUSES["normal"])
        assert waits == (table.deal.actions[1][1].verb == "pung")
        return waits

    assert sum(map(punged, range(100))) / 100 == pytest.approx(1 - OVERLOOKED, abs=0.12)


def test_a_flood_is_refused_and_then_shown_out():
    table = Table("ann", "bo")
    table.wait(MESSAGES.seconds)
    effects = [each for _ in range(1000) for each in table.host.received("bo", '{"type":"ping"}', table.now)]
    assert [each.message.type for each in only(Reply, effects)] == ["pong"] * 100 + ["refused"] * 201
    assert [each.connection for each in only(Reply, effects) if each.last] == ["bo"]
    assert [each.connection for each in only(Show, effects)] == ["ann"]


@pytest.mark.parametrize(
    ("quota", "burst", "seconds"),
    [(MESSAGES, 100, 5), (REFUSALS, 200, 20), (TALK["say"], 10, 20), (TALK["speak"], 15, 60)],
)
def test_each_quota_gives_its_burst_and_then_its_stated_rate_even_after_the_clock_is_set_back(quota, burst, seconds):
    used, now = 0, 2e9

    def granted(attempts, pause=0):
        nonlocal used, now
        for _ in range(attempts):
            now += pause
            try:
                used = quota.spend(used, now)
            except LimitError:
                attempts -= 1
        return attempts

    assert granted(2 * burst) == burst
    assert granted(3 * burst, seconds / burst / 1.5) == 2 * burst
    now -= 3600
    assert granted(2 * burst) == burst


def test_an_absence_is_timed_from_the_leaving_even_if_the_clock_is_set_back():
    table = Table(*FOUR, now=1e9)
    table.online.remove("ann")
    table.wait(HOST_ABSENCE_SECONDS - 1)
    assert table.room.host == "ann"
    table.set_clock(table.now - 3600)
    table.wait(HOST_ABSENCE_SECONDS)
    assert table.room.host == "bo"
