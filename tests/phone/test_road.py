"""The road, the rank and the shelf on a phone: all derived from its rows."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from nanchang.phone import history
from tests.phone.device import Device, Refused
from tests.phone.travelling import DAY, career_of, clear_stop, play_on_autopilot, road_of, sit_down, try_stop

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def first_stop_cleared():
    device = Device()
    clear_stop(device, road_of(device)["stops"][0])
    return device.rows


@pytest.mark.slow
def test_the_whole_road_and_then_a_table_each_week():
    device = Device()
    road, stars = road_of(device), 0
    for number, stop in enumerate(road["stops"]):
        assert career_of(device)["cleared"] == number
        attempts = clear_stop(device, stop)
        earned = [goal for goal in range(3) if any(attempt["met"][goal] for attempt in attempts)]
        career, stars = career_of(device), stars + len(earned)
        assert (career["stars"][stop["id"]], career["road_stars"]) == (earned, stars)
        assert len(career["met"]) == min(12, 3 * number + 3)
    clear_stop(device, road["weekly"])
    career, later = career_of(device), career_of(device, DAY + timedelta(700))
    assert (career["cleared"], career["weeks_cleared"], career["road_stars"]) == (5, 1, stars)
    assert 0 in career["stars"][road["weekly"]["id"]] and [*later["stars"].values()][-1] == []
    assert later["rank"] == career["rank"]
    assert career["rank"]["wins"] == device.call("own_history")["figures"]["wins"] >= 5
    assert career["form"]["deals"] <= 1, "autopilot says nothing of his form"


def test_a_backup_carries_it_all_to_another_phone_and_twice_adds_nothing(first_stop_cleared):
    old, new = Device(first_stop_cleared), Device()
    career = career_of(old)
    for _ in range(2):
        new.bring_in(old.export())
        assert career_of(new) == career and career["cleared"] == 1


def test_a_lost_or_garbled_digest_is_made_again(first_stop_cleared):
    device = Device(first_stop_cleared)
    career = career_of(device)
    lost, garbled, *_ = (key for key in device.rows if key.startswith("digest/"))
    del device.rows[lost]
    device.rows[garbled] = "{"
    assert career_of(device) == career


def test_a_long_history_is_read_in_batches_past_deals_that_are_garbled(first_stop_cleared, monkeypatch):
    monkeypatch.setattr(history, "_DIGESTS_A_JOB", 1)
    device = Device(first_stop_cleared)
    deals = [key for key in device.rows if key.startswith("deal/")]
    device.rows[deals[0]] = "{"
    assert not device.call("own_career")["complete"]
    career_of(device)
    assert sum(key.startswith("digest/") for key in device.rows) == len(deals) - 1


def test_the_shelf_is_filled_from_a_released_history():
    device = Device(json.loads((SAMPLES / "phone-format-1.json").read_bytes())["rows"])
    assert career_of(device)["rank"]["wins"] == device.call("own_history")["figures"]["wins"]
    assert sum(key.startswith("digest/") for key in device.rows) == 2


def test_stored_matches_of_the_road_keep_their_stars():
    sample = json.loads((SAMPLES / "phone-road-1.json").read_bytes())
    career = career_of(Device(sample["rows"]))
    assert {name: career[name] for name in sample["career"]} == sample["career"]


def test_a_shelved_hand_can_be_opened():
    device = Device(json.loads((SAMPLES / "phone-road-1.json").read_bytes())["rows"])
    best = career_of(device)["shelf"]["plain"]["best"]
    hand = device.call("shelved_hand", deal_id=best["deal"])
    assert (hand["seat"], hand["settlement"]["win"]["gain"]) == (hand["settlement"]["win"]["seat"], best["gain"])
    with pytest.raises(Refused, match="no such deal"):
        device.call("shelved_hand", deal_id="0" * 32)


def test_a_match_that_was_left_is_listed_by_its_stop_and_a_finished_one_is_not():
    device = Device()
    stop = road_of(device)["stops"][0]
    table = sit_down(device, stop)
    assert [each["stop"] for each in device.call("unfinished_tables")] == [stop["id"]]
    play_on_autopilot(device, table)
    assert device.call("unfinished_tables") == []


def test_a_table_that_goes_back_to_its_lobby_leaves_the_road():
    device = Device()
    stop = road_of(device)["stops"][0]
    table = sit_down(device, stop)
    play_on_autopilot(device, table)
    device.ask(table, "reopen")
    device.ask(table, "start")
    match = play_on_autopilot(device, table)["room"]["match"]
    assert device.call("attempt_at_stop", match_id=match, stop_id=stop["id"])["met"] == [False] * 3


def test_the_deal_to_review_is_one_that_he_did_not_win():
    device = Device()
    attempt = try_stop(device, road_of(device)["stops"][4])
    (match,) = device.call("own_history")["matches"]
    lost = [deal["id"] for deal in device.call("played_deals", match_id=match["id"]) if deal["winner"] != 0]
    assert attempt["costliest"]["id"] in lost or not lost


@pytest.mark.parametrize(
    ("name", "arguments", "why"),
    [
        ("open_table", {"body": {"bots": ["neighbour:1"] * 3}}, "only one seat"),
        ("open_table", {"body": {"bots": ["neighbour:13"] * 3}}, "bots"),
        ("attempt_at_stop", {"match_id": "0" * 32, "stop_id": "tower"}, "no such stop"),
        ("road_map", {"day": "soon"}, "day"),
    ],
)
def test_refusals_name_their_cause(name, arguments, why):
    with pytest.raises(Refused, match=why):
        Device().call(name, **arguments)
