"""Voice messages and recorded voices through relays. All times are virtual, in milliseconds."""

from statistics import median

import pytest

from tests.relay.simulation import Simulation, p95

PIECE_MS = 150
"""On a link of a megabit a second. A frame crosses two links."""
ALLOWANCE_MS = 1100
"""The span over which a phone's publishing is counted."""


@pytest.fixture(scope="module")
def evenings():
    """One has too few moves for a percentile."""
    return [Simulation("speaking", seed).report for seed in (1, 2, 3)]


def hearings(*messages):
    """When each listener had it, whole."""
    assert all(each["answer"] == "done" for each in messages)
    heard = [hearing for each in messages for hearing in each["heard"]]
    assert {each["got"] for each in heard} == {"it"}
    return [each["after"] for each in heard]


def test_a_move_seldom_waits_behind_more_than_one_piece_on_each_link(evenings):
    silence, talk = ([delay for report in evenings for delay in report[key]] for key in ("inSilence", "inTalk"))
    assert median(talk) <= median(silence) + 20
    assert p95(talk) <= p95(silence) + 2 * PIECE_MS
    assert max(talk) <= max(silence) + ALLOWANCE_MS


def test_a_seed_gives_the_same_run_again(evenings):
    assert Simulation("speaking", 1).report == evenings[0]


def test_messages_reach_everybody_soon_and_once(evenings):
    report = evenings[0]
    assert median(hearings(*report["short"])) < 1000 and max(hearings(*report["short"])) < 2500
    assert max(hearings(*report["long"])) < 3500
    for message in report["long"]:
        assert {each["seconds"] for each in message["heard"]} == {10}
        assert all(55_000 < message[sender]["bytes"] < 60_000 for sender in ("bySpeaker", "byHolder"))
    assert report["busiestSecond"] <= 10

    assert len(hearings(*report["stormy"])) == 8 * 3
    assert max(each["bySpeaker"]["count"] for each in report["stormy"]) > 3
    assert max(hearings(report["crowded"])) < 6000
    assert report["replays"] == {"late": True, "own": True, "afterReloading": True, "expired": [None] * 3}


def test_a_heckler_can_neither_forge_nor_jam_a_message_nor_hear_one_once_he_is_sent_away():
    report = Simulation("heckling").report
    assert report["refusals"] == {
        "rubbish": "that is not a voice message",
        "tooLong": "that is not a voice message",
        "farTooLong": None,
        "anothersClip": '{"arrived":[]}',
    }
    assert report["linesAfterRubbish"] == 0
    assert max(hearings(report["byWatcher"], report["forged"], report["inAFlood"])) < 5000
    assert (report["silenced"]["answer"], report["silenced"]["byHolder"]["count"]) == ("the host has silenced you", 0)
    assert p95(report["flooded"]) <= 500
    assert 0 < report["pestered"]["pieces"] <= 40 * (1 + report["pestered"]["seconds"] // 60)
    assert report["expelled"] == {"told": "expelled", "keys": 3, "overheard": False}
    assert report["failures"] == []


def test_the_voices_of_those_seated_reach_each_page_once_and_leave_with_them():
    report = Simulation("sharingVoices").report
    assert max(hearings(report["meanwhile"])) < 2000 and not report["hadVoice"]
    assert all(report[step]["arrived"] for step in ("first", "watched", "stormy", "withdrawn", "left"))
    assert report["afterLocking"] == {"arrived": True, "byAnn": 0, "byHolder": 0}
    assert report["afterRestarting"] == {"arrived": True, "byAnn": 3, "byHolder": 0}
    assert report["refusals"] == ["that voice cannot be used"] * 2
