import pytest

from tests.phone.device import Device, Refused
from tests.server.keeping import seat_totals


def test_a_pad_is_entered_edited_followed_exported_and_deleted():
    phone = Device()
    pad = phone.start_pad("a", "ab", "b")
    updated = phone.call("read_pad", pad_id=pad)["updated"]
    assert phone.call("read_pad", pad_id=pad, since=4, updated=updated) is None
    assert [deal["id"] for deal in phone.enter(pad, "a", dealer=2)["deals"]] == ["a", "ab", "b"]
    changes = phone.call("undo_deal", pad_id=pad, entry_id="ab", since=4, body={"version": 5})
    assert changes["order"] == ["a", "b"] and [deal["entry"]["dealer"] for deal in changes["changed"]] == [2]
    (listed,) = phone.call("kept_pads")
    assert listed["deals"] == 2 and listed["totals"] == seat_totals(phone.call("read_pad", pad_id=pad))
    assert phone.call("pad_spreadsheet", pad_id=pad).startswith("\ufeff局,")
    phone.call("delete_pad", pad_id=pad)
    assert [key.partition("/")[0] for key in phone.rows] == ["deleted-pad"]


def test_a_change_made_on_an_old_version_is_refused():
    phone = Device()
    pad = phone.start_pad("a")
    with pytest.raises(Refused, match="just been changed") as refusal:
        phone.call("undo_deal", pad_id=pad, entry_id="a", body={"version": 1})
    assert refusal.value.status == 403 and phone.call("kept_pads")[0]["deals"] == 1
