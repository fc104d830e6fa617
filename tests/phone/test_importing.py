import json
from pathlib import Path

import pytest

from tests.phone.device import Device, Refused, my_turn

SAMPLE = (Path(__file__).parent.parent / "samples" / "phone-format-1.json").read_bytes()


def pad_orders(phone):
    views = (phone.call("read_pad", pad_id=pad["id"]) for pad in phone.call("kept_pads"))
    return sorted("".join(deal["id"] for deal in view["deals"]) for view in views)


@pytest.mark.parametrize("arrival", ["stored", "imported"])
def test_the_first_format_opens_whole(arrival):
    phone = Device(json.loads(SAMPLE)["rows"] if arrival == "stored" else {}, now=2e9)
    if arrival == "imported":
        assert phone.bring_in(SAMPLE) == {"deals": 2, "tables": 2, "pads": 1}
    history = phone.call("own_history")
    assert history["figures"]["deals"] == 2 and pad_orders(phone) == ["ab"]
    for match in history["matches"]:
        (deal,) = phone.call("played_deals", match_id=match["id"])
        assert phone.call("stored_replay", deal_id=deal["id"])["frames"][-1]["deal"]["points"] == deal["points"]
    (table,) = phone.call("unfinished_tables")
    assert phone.look(table["id"])["deal"]["plays"] > 8
    room = phone.play(table["id"])["room"]
    assert len(room["results"]) == 2 and not room["redealt"]


def test_a_file_adds_to_what_is_there_and_adds_nothing_the_second_time():
    phone = Device()
    phone.play(phone.open_table(deals=1))
    phone.start_pad("x")
    own = dict(phone.rows)
    phone.bring_in(SAMPLE)
    assert own.items() <= phone.rows.items() and phone.call("own_history")["figures"]["deals"] == 3
    both = dict(phone.rows)
    assert phone.bring_in(SAMPLE) == {} and phone.rows == both


def test_of_two_copies_of_a_table_the_further_is_kept():
    phone = Device()
    table = phone.open_table()
    phone.play(table, until=my_turn)
    behind, older = Device(phone.rows), phone.export()
    phone.step(table)
    further = phone.look(table)
    assert phone.bring_in(older) == {} and phone.look(table) == further
    assert behind.bring_in(phone.export()) == {"tables": 1} and behind.look(table) == further


def test_a_pad_that_went_on_is_brought_up_to_date_and_one_that_forked_is_kept_twice():
    phone = Device()
    pad = phone.start_pad("a")
    behind, forked, older = Device(phone.rows), Device(phone.rows), phone.export()
    phone.enter(pad, "b")
    forked.enter(pad, "c")
    for _ in range(2):
        behind.bring_in(phone.export())
        forked.bring_in(phone.export())
        phone.bring_in(older)
    assert (pad_orders(phone), pad_orders(behind), pad_orders(forked)) == (["ab"], ["ab"], ["ab", "ac"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_reads_the_same(encoding):
    clean, saved = Device(), Device()
    clean.bring_in(SAMPLE)
    saved.bring_in(json.dumps(json.loads(SAMPLE), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding))
    assert saved.rows == clean.rows


def test_a_damaged_part_is_counted_and_costs_nothing_else():
    file = json.loads(SAMPLE)
    for kind in ("deal/", "pad-deal/"):
        file["rows"][min(key for key in file["rows"] if key.startswith(kind))] = "{"
    assert Device().bring_in(json.dumps(file).encode()) == {"deals": 1, "tables": 2, "damaged": 2}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE[:5000], "incomplete"),
        (b"\x89PNG\xff", "not a file from"),
        (b'{"format": 1, "wall": []}', "not a file from"),
        (b'{"nanchang_phone": 1, "rows": []}', "not a file from"),
        (b'{"nanchang_phone": 2}', "newer version"),
    ],
    ids=["cut", "picture", "record", "misshapen", "newer"],
)
def test_another_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        Device().bring_in(data)
