"""A real evening: people move and leave, points are adjusted, and deals are corrected. All run on both stores."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.phone.device import Refused
from tests.server.keeping import FINE, Keeper


def test_exchanging_two_names_moves_the_people_with_their_points_and_the_deal(call):
    keeper = Keeper(call)
    keeper.win("a", 1)
    assert (keeper.totals(), keeper.pad["dealer"]) == ({"A": 0, "B": 12, "C": -6, "D": -6}, 1)
    keeper.seat("BACD")
    assert (keeper.totals(), keeper.pad["dealer"]) == ({"A": 0, "B": 12, "C": -6, "D": -6}, 0)
    keeper.win("b", 0)
    assert keeper.totals() == {"A": 0, "B": 28, "C": -14, "D": -14}


def test_a_new_name_renames_unless_it_is_a_newcomer_and_whoever_returns_has_his_points(call):
    keeper = Keeper(call)
    keeper.win("a", 1)
    keeper.seat("ABXD")
    assert keeper.totals() == {"A": 0, "B": 12, "X": -6, "D": -6}
    keeper.seat("AEXD", newcomers=[1])
    assert keeper.pad["dealer"] == 1
    keeper.win("b", 1)
    assert keeper.totals() == {"A": 0, "B": 12, "X": -14, "D": -14, "E": 16}
    keeper.seat("ABE", newcomers=[0, 1, 2])
    keeper.win("c", 1)
    assert keeper.totals() == {"A": 0, "B": 20, "X": -14, "D": -14, "E": 8}
    heading, *deals, total = keeper.rows()
    assert heading[6:11] == ["① A", "② B", "③ X", "④ D", "⑤ E"]
    assert [row[2] for row in deals] == ["② B", "⑤ E", "② B"] and deals[2][6:11] == ["0", "8", "", "", "-8"]
    assert total[6:11] == ["0", "20", "-14", "-14", "8"]

    keeper.change("enter_deal", "a", entry=keeper.pad["deals"][0]["entry"] | {"shape": "scattered", "people": None})
    assert keeper.totals() == {"A": -4, "B": 28, "X": -16, "D": -16, "E": 8}


def test_a_pad_holds_twelve_people_and_its_names_must_fit_its_players(call):
    keeper = Keeper(call)
    keeper.win("a", 1)
    for names in ("EFGH", "IJKL"):
        keeper.seat(names, newcomers=[0, 1, 2, 3])
    with pytest.raises(Refused, match="holds 12 people"):
        keeper.seat("MJKL", newcomers=[0])
    with pytest.raises(Refused, match="4 names are needed"):
        keeper.change("change_pad_setup", names=list("IJK"), rules={})
    with pytest.raises(Refused, match="not in this pad"):
        keeper.win("b", 1, people=[0, 0, 1, 2])


def test_an_adjustment_moves_points_and_is_no_deal(call):
    keeper = Keeper(call, ladder="step")
    keeper.win("a", 0)
    keeper.change("enter_deal", "b", entry=keeper.entry(adjustment=FINE))
    assert keeper.totals() == {"A": 24, "B": 8, "C": -32, "D": 0}
    assert (keeper.pad["dealer"], keeper.pad["level"], call("kept_pads")[0]["deals"]) == (0, 2, 1)
    keeper.win("c", 0)
    assert [row[:6] for row in keeper.rows()[2:4]] == [
        ["", "", "", "诈胡", "", "※ =少 一张"],
        ["2", *["① A"] * 2, "自摸", "", "平胡"],
    ]
    assert [row[-3] for row in keeper.rows()] == ["爬楼", "1", "", "2", ""]


def test_a_title_and_a_date_outlast_other_changes_and_reach_the_list_and_the_csv(call):
    heading = {"title": "中秋 外婆家", "played": "2020-10-01"}
    keeper = Keeper(call, call("start_pad", body={"names": list("ABCD"), "rules": {}, **heading}))
    keeper.seat("ABC", newcomers=[0])
    keeper.win("a", 1)
    keeper.seat("BAC")
    assert heading.items() <= keeper.pad.items() and heading.items() <= call("kept_pads")[0].items()
    assert [row[-2:] for row in keeper.rows()] == [["日期", "标题"], *[["2020-10-01", "※ 中秋 外婆家"]] * 2]
    assert call("pad_card", pad_id=keeper.pad["id"])["played"] == "2020-10-01"

    version = keeper.pad["version"]
    keeper.seat("BAC", title=" ", played=None)
    assert (keeper.pad["version"], keeper.pad["title"], keeper.pad["played"]) == (version + 1, "", None)
    for hours in (-12, 14):
        day = (datetime.fromtimestamp(keeper.pad["started"], UTC) + timedelta(hours=hours)).date()
        assert keeper.rows(utc_offset=60 * hours)[1][-2:] == [str(day), ""]


@pytest.mark.parametrize(
    ("heading", "cause"),
    [
        ({"title": "长" * 31}, "30 characters at most"),
        ({"played": "2025-02-30"}, "played"),
        ({"played": "0025-10-06"}, "before 2000"),
        ({"played": "2925-10-06"}, "still to come"),
    ],
)
def test_a_bad_title_or_date_is_refused(call, heading, cause):
    with pytest.raises(Refused, match=cause):
        call("start_pad", body={"names": list("ABCD"), "rules": {}, **heading})
    with pytest.raises(Refused, match=cause):
        Keeper(call).seat("ABCD", **heading)


def test_a_corrected_winner_changes_later_deals_only_if_the_keeper_says_so(call):
    keeper = Keeper(call, ladder="reset")
    for deal_id, winner in zip("abc", (0, 0, 1), strict=True):
        keeper.win(deal_id, winner)
    before, corrected = keeper.pad, keeper.pad["deals"][0]["entry"] | {"winner": 1}
    assert keeper.starts() == [("a", 0, 1), ("b", 0, 2), ("c", 0, 3)]
    shown = keeper.ask("deals_that_follow", "a", entry=corrected)
    assert call("read_pad", pad_id=before["id"]) == before

    keeper.change("enter_deal", "a", entry=corrected)
    assert keeper.pad["deals"][1:] == before["deals"][1:]
    keeper.change("enter_deal", "a", entry=before["deals"][0]["entry"])
    keeper.change("enter_deal", "a", entry=corrected, follow_on=True)
    assert keeper.starts() == [("a", 0, 1), ("b", 1, 1), ("c", 2, 1)]
    assert keeper.pad["deals"][1:] == shown and keeper.pad["dealer"] == 3
    assert keeper.totals() == {"A": 14, "B": 24, "C": -20, "D": -18}


def test_a_dealer_that_was_set_by_hand_or_that_a_win_names_stays(call):
    keeper = Keeper(call)
    keeper.win("a", 0)
    keeper.win("b", 0, way="heavenly")
    keeper.change("choose_pad_start", dealer=3, level=1)
    assert call("read_pad", pad_id=keeper.pad["id"])["dealer"] == 3
    keeper.win("c", 1)
    assert keeper.pad["dealer"] == 0
    first, second, _ = (deal["entry"] | {"winner": 1, "way": "self_draw"} for deal in keeper.pad["deals"])
    assert keeper.ask("deals_that_follow", "a", entry=first) == keeper.ask("deals_that_follow", "b", entry=second) == []


def test_a_blank_entry_starts_as_its_place_in_the_pad_has_it(call):
    def start(entry):
        return entry and (entry["people"], entry["dealer"], entry["level"])

    def before(deal_id):
        answer = call("forgotten_deal", pad_id=keeper.pad["id"], entry_id=deal_id)
        return start(answer["entry"]), start(answer["in_earlier_seating"])

    keeper = Keeper(call, ladder="step")
    keeper.win("a", 0)
    keeper.change("choose_pad_start", dealer=3, level=5)
    keeper.win("b", 3)
    keeper.seat("DBCA")
    assert start(keeper.pad["blank_entry"]) == ([3, 1, 2, 0], 0, 6)
    keeper.win("c", 1)
    assert before("a") == (([0, 1, 2, 3], 0, 1), None)
    assert before("b") == (([0, 1, 2, 3], 0, 2), None)
    assert before("c") == (([3, 1, 2, 0], 0, 6), ([0, 1, 2, 3], 3, 6))
    with pytest.raises(Refused, match="no longer there"):
        before("d")


def test_a_forgotten_deal_goes_in_its_place_and_undoing_it_puts_the_dealers_back(call):
    keeper = Keeper(call)
    keeper.win("a", 1)
    keeper.win("c", 1)
    before, forgotten = keeper.totals(), keeper.entry(0)
    for _ in range(2):
        keeper.change("enter_deal", "b", entry=forgotten, before="c", follow_on=True)
    keeper.change("enter_deal", "z", entry=keeper.entry(0, dealer=0), before="a")
    keeper.win("d", 3)
    assert keeper.starts() == [("z", 0, 1), ("a", 0, 1), ("b", 1, 1), ("c", 2, 1), ("d", 3, 1)]
    for deal_id in "dzb":
        keeper.change("undo_deal", deal_id, follow_on=True)
    assert (keeper.starts(), keeper.totals()) == ([("a", 0, 1), ("c", 1, 1)], before)
    with pytest.raises(Refused, match="no longer there"):
        keeper.change("enter_deal", "e", entry=forgotten, before="b")


def test_undoing_a_deal_goes_back_to_how_it_started_even_if_that_was_set_by_hand(call):
    def start():
        return keeper.pad["names"][keeper.pad["dealer"]], keeper.pad["level"]

    keeper = Keeper(call, ladder="step")
    keeper.change("choose_pad_start", dealer=2, level=3)
    keeper.win("a", 0)
    keeper.change("undo_deal", "a")
    assert start() == ("C", 3)
    keeper.seat("CABD", newcomers=[0, 1, 2, 3])
    assert start() == ("C", 3)

    keeper.win("a", 0)
    keeper.win("b", 1)
    keeper.change("choose_pad_start", dealer=3, level=7)
    keeper.change("undo_deal", "b")
    assert start() == ("C", 4)
    keeper.change("enter_deal", "a", entry=keeper.pad["deals"][0]["entry"] | {"winner": 1})
    assert start() == ("A", 2)


def test_a_start_that_was_set_by_hand_outlasts_undoing_around_adjustments_and_earlier_deals(call):
    keeper = Keeper(call, ladder="step")
    keeper.change("choose_pad_start", dealer=2, level=3)
    keeper.change("enter_deal", "fine", entry=keeper.entry(adjustment=FINE))
    keeper.change("undo_deal", "fine")
    keeper.win("a", 0)
    keeper.win("b", 0)
    keeper.change("enter_deal", "fine", entry=keeper.entry(adjustment=FINE))
    keeper.change("choose_pad_start", dealer=1, level=9)
    keeper.change("undo_deal", "a", follow_on=True)
    assert keeper.starts() == [("b", 2, 3), ("fine", 3, 2)] and (keeper.pad["dealer"], keeper.pad["level"]) == (1, 9)
    keeper.change("undo_deal", "b", follow_on=True)
    assert keeper.starts() == [("fine", 2, 3)] and (keeper.pad["dealer"], keeper.pad["level"]) == (2, 3)
