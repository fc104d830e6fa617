"""The phone's tables that the home page offers."""

import json

import pytest

from nanchang.app.table.requests import AGAIN_SECONDS
from tests.phone.device import Device, Refused


def listed(phone, *fields):
    return [tuple(each[field] for field in fields) for each in phone.call("unfinished_tables")]


def test_every_table_is_listed_with_its_time():
    phone, opened = Device(), []
    for phone.now in range(1000, 1005):
        opened.append((phone.open_table(), phone.now))
    assert listed(phone, "id", "updated") == opened[::-1]


def test_a_finished_match_is_listed_for_as_long_as_another_is_likely():
    phone = Device()
    table = phone.open_table(deals=1)
    score = phone.play(table)["room"]["seats"][0]["score"]
    assert listed(phone, "id", "phase", "score") == [(table, "over", score)]
    phone.now += AGAIN_SECONDS + 1
    assert listed(phone, "id") == []


def test_dismissing_lasts_until_it_is_undone_or_play_goes_on():
    phone = Device()
    table = phone.open_table()
    for dismissed in (True, False, True):
        phone.call("list_table", table_id=table, body={"dismissed": dismissed})
        assert listed(phone, "id") == ([] if dismissed else [(table,)])
    phone.step(table)
    assert listed(phone, "id") == [(table,)]
    with pytest.raises(Refused, match="no such table"):
        phone.call("list_table", table_id="0" * 32, body={"dismissed": True})


def test_a_table_stored_before_any_could_be_dismissed_is_listed():
    phone = Device()
    table = phone.open_table()
    phone.rows[f"table/{table}"] = json.dumps({"id": table, "phase": "playing", "head": 1, "updated": 7})
    assert listed(phone, "id", "updated") == [(table, 7)]
