from datetime import date

import pytest

from nanchang.app.call import all_requests
from nanchang.app.practice import requests as practice
from nanchang.app.practice.daily import daily_question
from nanchang.formats.record_file import write_records
from tests.phone.device import Device
from tests.samples.records import PROGRESS, PROGRESS_2
from tests.server.past import StoredMatch, played, rewrite

RECORDS = [played(seed, careless=[2]) for seed in (15, 12, 20)]


@pytest.fixture
def ann(person):
    return person()


def test_no_practice_request_can_reach_the_store_or_the_player():
    own = [each for each in all_requests().values() if each.handler.__module__ == practice.__name__]
    assert len(own) == 7
    assert {name for each in own for name in each.parameters} == {"body", "day"}


def test_a_host_and_a_phone_give_the_same_puzzle(ann):
    expected = daily_question(date(2027, 2, 6)).model_dump(mode="json")
    assert ann.http.get("/api/practice/daily/2027-02-06").json() == expected
    assert Device().call("daily_puzzle", day="2027-02-06") == expected
    assert "day" in ann.http.get("/api/practice/daily/2027-02-30").json()["error"][1]


@pytest.mark.parametrize("path", ["practice", "practice/daily", "practice/challenge", "practice/lesson"])
def test_its_addresses_open_the_page(ann, path):
    assert ann.http.get(f"/{path}").status_code == 200


def test_a_players_latest_deals_are_assessed_and_one_that_no_longer_replays_is_empty(shared_store, ann, person):
    match = StoredMatch(shared_store).add([None, None, ann, None], *RECORDS)
    rewrite(shared_store, match.deal_ids[0], record=write_records(RECORDS[:1]).replace("discard", "pung", 1))
    listed = ann.http.get("/api/history/deals").json()
    assert [(each["id"], each["seat"]) for each in listed] == [(each, 2) for each in reversed(match.deal_ids)]
    assert person().http.get("/api/history/deals").json() == []
    assessed = ann.http.post("/api/history/assessments", json={"deals": listed}).json()
    assert [each["decisions"] > 0 for each in assessed] == [True, True, False]
    assert ann.http.post("/api/history/assessments", json={"deals": listed * 4}).status_code == 400


def test_a_phone_assesses_its_own_deals():
    phone = Device()
    phone.play(phone.open_table(deals=4))
    listed = phone.call("latest_deals")
    assert len(listed) == 4 and listed == sorted(listed, key=lambda each: -each["finished"])
    assert sum(each["given_up"] for each in phone.call("assess_deals", body={"deals": listed})) > 4


def test_practice_in_a_backup_comes_back_whole():
    phone = Device()
    days = {day: result | {"late": None} for day, result in PROGRESS["daily"].items()}
    for stored, read in [(PROGRESS, PROGRESS | {"daily": days, "challenges": []}), (PROGRESS_2, PROGRESS_2)]:
        assert (
            phone.call("compare_settings", body={"own": {}, "theirs": {"practice": stored}})["settings"]["practice"]
            == read
        )
    assert phone.call("own_mistake", body=PROGRESS["mistakes"][0])["played"].startswith("discard")


def test_questions_are_limited_by_address(person):
    hasty = person()
    statuses = [
        hasty.http.post("/api/practice/mistakes", json={"packed": "", "move": 0}).status_code for _ in range(240)
    ]
    assert set(statuses[:120]) == {400} and 429 in statuses
