import csv
import io

import pytest

from nanchang.game.errors import InputError
from nanchang.tables.pad.entry import DealEntry
from nanchang.tables.pad.sheet import MOST_DEALS, Sheet
from nanchang.tables.pad.spreadsheet import write_csv

WIN = DealEntry(dealer=0, winner=1, way="discard", giver=2, jing={"upper_jing.main": [1, 1, 0, 0]})
DRAWN = DealEntry(dealer=1, drawn=True, follow=True)


def sheet(names="ABCD"):
    return Sheet(started=0, names=list(names), rules={})


def test_a_stored_score_stands_when_other_deals_change():
    stored = sheet().with_deal("a", WIN).model_dump()
    stored["deals"][0]["reckoning"]["points"] = [3, -1, -1, -1]
    later = Sheet.model_validate(stored).with_deal("b", DRAWN)
    assert later.running_totals == [[0, 0, 0, 0], [3, -1, -1, -1], [8, -16, 4, 4]]


def test_a_full_pad_refuses_a_new_deal_and_can_still_be_edited():
    full = sheet()
    for number in range(MOST_DEALS):
        full = full.with_deal(str(number), DRAWN)
    with pytest.raises(InputError, match="holds 300 deals"):
        full.with_deal("one more", WIN)
    assert full.with_deal("7", WIN).deals[7].entry == WIN


def test_the_csv_keeps_names_as_text_and_points_as_numbers():
    names = ["=1+1", "007", "1-2", '老"王", Jr']
    data = write_csv(sheet(names).with_deal("a", WIN).with_deal("b", DRAWN), "zh")
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 4
    heading, first, second, total = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert heading[6:10] == ["① =1+1", "② 007", "③ 1-2", '④ 老"王", Jr']
    assert first == ["1", "① =1+1", "② 007", "点炮", "③ 1-2", "平胡", *["2", "9", "-6", "-5"] * 2]
    assert second == ["2", "② 007", "", "臭庄", "", "", "5", "-15", "5", "5", "7", "-6", "-1", "0"]
    assert total == ["总分", *[""] * 5, "7", "-6", "-1", "0", *[""] * 4]
