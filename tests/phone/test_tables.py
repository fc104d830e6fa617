import json

import pytest

from nanchang.formats.record_file import read_records
from tests.phone.device import Device, Refused, my_turn


def test_a_match_is_kept_with_its_history_replays_and_record():
    phone = Device()
    table = phone.open_table(deals=3)
    room = phone.play(table)["room"]
    points = [result["points"] for result in room["results"]]

    history = phone.call("own_history")
    assert [(each["id"], each["deals"]) for each in history["matches"]] == [(room["match"], 3)]
    assert history["figures"]["points"] == room["seats"][0]["score"] == sum(each[0] for each in points)
    assert [deal["points"] for deal in phone.call("played_deals", match_id=room["match"])] == points
    replay = phone.call("stored_replay", deal_id=room["results"][1]["id"])
    assert replay["scores"] == points[0] and replay["frames"][-1]["deal"]["points"] == points[1]
    records = read_records(phone.call("match_record", match_id=room["match"]).encode())
    assert [record.replay().points for record in records] == points
    assert [each["phase"] for each in phone.call("unfinished_tables")] == ["over"]
    assert sum(key.startswith("log/") for key in phone.rows) == 1


def test_a_move_that_could_not_be_stored_is_never_shown():
    phone = Device()
    table = phone.open_table()
    before = phone.play(table, until=my_turn)
    phone.full = True
    with pytest.raises(OSError, match="full"):
        phone.step(table)
    assert phone.look(table) == before
    phone.full = False
    phone.step(table)
    assert phone.look(table) != before


def test_a_second_tab_cannot_answer_a_decision_again_and_is_shown_the_move_once():
    phone = Device()
    table = phone.open_table()
    you = phone.play(table, until=my_turn)["you"]
    first, *_, last = (option["action"] for option in you["hand"]["options"])
    audience = phone.at_table(table)["audience"]
    phone.ask(table, "act", decision=you["decision"], action=last)
    rows = dict(phone.rows)
    with pytest.raises(Refused) as refusal:
        phone.ask(table, "act", decision=you["decision"], action=first)
    assert refusal.value.kind == "stale" and phone.rows == rows
    news = phone.at_table(table, audience=audience)
    assert [json.loads(each["text"]) for each in news["sent"]] == [phone.look(table)]
    assert phone.at_table(table, audience=news["audience"])["sent"] == []


def test_a_garbled_move_costs_its_deal_and_a_garbled_checkpoint_its_table():
    phone = Device()
    table, other = phone.open_table(), phone.open_table()
    phone.play(table, until=lambda snapshot: snapshot["deal"]["plays"] > 2)
    phone.rows[max(key for key in phone.rows if key.startswith(f"log/{table}"))] = "{"
    phone.step(table)
    assert phone.look(table)["room"]["redealt"]
    phone.rows[f"log/{table}/000000001"] = "{"
    with pytest.raises(Refused, match="damaged"):
        phone.look(table)
    assert [each["id"] for each in phone.call("unfinished_tables")] == [other]


def test_a_clock_that_is_set_back_stalls_nothing():
    phone = Device(now=10_000)
    table = phone.open_table()
    phone.now = 100
    phone.play(table, until=lambda snapshot: snapshot["deal"]["plays"] > 1)
    assert phone.now < 200
