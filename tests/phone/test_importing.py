import gzip
import json
from pathlib import Path

import pytest

from tests.phone.device import Device, my_turn, parts_of

SAMPLES = Path(__file__).parent.parent / "samples"
FIRST_ROWS = json.loads((SAMPLES / "phone-format-1.json").read_bytes())["rows"]
FIRST = parts_of(FIRST_ROWS)


def pad_orders(phone):
    views = (phone.call("read_pad", pad_id=pad["id"]) for pad in phone.call("kept_pads"))
    return sorted("".join(deal["id"] for deal in view["deals"]) for view in views)


def matches(phone):
    return sorted((match["deals"], match["points"]) for match in phone.call("own_history")["matches"])


def without_edits(phone):
    """As pads were stored before they listed their edits."""
    for key, text in phone.rows.items():
        if key.startswith("pad/"):
            phone.rows[key] = json.dumps({name: each for name, each in json.loads(text).items() if name != "edits"})
    return phone


def discard(phone, table, which):
    you = phone.play(table, until=my_turn)["you"]
    actions = [each["action"] for each in you["hand"]["options"] if each["action"].startswith("discard")]
    phone.ask(table, "act", decision=you["decision"], action=actions[which])


@pytest.mark.parametrize("arrival", ["stored", "imported"])
def test_the_first_format_opens_whole(arrival):
    phone = Device(FIRST_ROWS if arrival == "stored" else {}, now=2e9)
    if arrival == "imported":
        assert phone.bring_in(FIRST) == {"deals": 2, "tables": 2, "pads": 1}
    history = phone.call("own_history")
    assert history["figures"]["deals"] == 2 and pad_orders(phone) == ["ab"]
    for match in history["matches"]:
        (deal,) = phone.call("played_deals", match_id=match["id"])
        assert phone.call("stored_replay", deal_id=deal["id"])["frames"][-1]["deal"]["points"] == deal["points"]
    (table,) = phone.call("unfinished_tables")
    assert phone.look(table["id"])["deal"]["plays"] > 8
    room = phone.play(table["id"])["room"]
    assert len(room["results"]) == 2 and not room["redealt"]
    assert [deals for deals, _ in matches(phone)] == [1, 2] and phone.bring_in(FIRST) == {}


@pytest.mark.parametrize("arrival", ["stored", "imported"])
def test_the_second_format_opens_whole(arrival):
    _, *parts, _ = map(json.loads, gzip.decompress((SAMPLES / "phone-format-2.jsonl.gz").read_bytes()).splitlines())
    phone = Device({key: text for part in parts for key, text in part.items() if arrival == "stored"}, now=2e9)
    phone.bring_in(parts if arrival == "imported" else [])
    assert [deals for deals, _ in matches(phone)] == [2, 4] and pad_orders(phone) == ["ab", "ac"]
    (table,) = (each for each in phone.call("unfinished_tables") if each["phase"] != "over")
    assert not phone.play(table["id"])["room"]["redealt"]
    assert [deals for deals, _ in matches(phone)] == [4, 4] and phone.call("own_history")["figures"]["deals"] == 7


def test_a_file_adds_to_what_is_there_and_adds_nothing_the_second_time():
    phone = Device()
    phone.play(phone.open_table(deals=1))
    phone.start_pad("x")
    own = dict(phone.rows)
    phone.bring_in(FIRST)
    assert own.items() <= phone.rows.items() and phone.call("own_history")["figures"]["deals"] == 3
    both = dict(phone.rows)
    assert phone.bring_in(FIRST) == {} and phone.rows == both


def test_a_table_that_went_on_is_brought_up_to_date_and_never_set_back():
    phone = Device()
    table = phone.open_table(deals=2)
    phone.play(table, until=my_turn)
    behind, older = Device(phone.rows), [phone.export()]
    for go_on in (phone.step, phone.finish_deal, phone.finish_deal, phone.finish_deal):
        go_on(table)
        further = dict(phone.rows)
        assert [phone.bring_in(file) for file in older] == [{}] * len(older) and phone.rows == further
        older.append(phone.export())
        assert behind.bring_in(older[-1]).keys() <= {"deals", "tables"} and behind.rows == further


def test_two_continuations_of_a_match_stay_two_matches():
    phone = Device()
    table = phone.open_table(deals=3)
    phone.finish_deal(table)
    other = Device(phone.rows, now=phone.now)
    phone.play(table)
    other.play(table)
    scored, first_deal = matches(phone) + matches(other), phone.look(table)["room"]["results"][0]["points"][0]
    assert phone.bring_in(other.export()) == {"deals": 2, "tables": 1, "matches_twice": 1, "tables_twice": 1}
    other.bring_in(phone.export())
    for each in (phone, other):
        figures = each.call("own_history")["figures"]
        assert matches(each) == sorted(scored)
        assert (figures["deals"], figures["points"]) == (5, scored[0][1] + scored[1][1] - first_deal)
    assert phone.bring_in(other.export()) == {}


def test_two_ways_of_playing_one_deal_are_both_kept_and_end_as_two_matches():
    phone = Device()
    table = phone.open_table(deals=2)
    phone.finish_deal(table)
    phone.play(table, until=my_turn)
    other = Device(phone.rows, now=phone.now)
    discard(phone, table, 0)
    discard(other, table, -1)
    other.finish_deal(table)
    own = phone.look(table)
    assert phone.bring_in(other.export()) == {"deals": 1, "tables": 1, "tables_twice": 1} and phone.look(table) == own
    standings = phone.play(table)["room"]["standings"]
    assert [deals for deals, _ in matches(phone)] == [2, 2]
    kept = phone.call("played_deals", match_id=standings["match"])
    assert [deal["id"] for deal in kept] == [result["id"] for result in standings["results"]]


def test_a_match_that_was_ended_here_stays_ended():
    phone = Device()
    table = phone.open_table(deals=2)
    phone.finish_deal(table)
    phone.play(table, until=my_turn)
    other = Device(phone.rows, now=phone.now)
    phone.ask(table, "vote_end", agree=True)
    phone.play(table)
    assert phone.bring_in(other.export()) == {} and phone.look(table)["room"]["phase"] == "over"
    other.play(table)
    phone.bring_in(other.export())
    assert [deals for deals, _ in matches(phone)] == [1, 2]


def test_a_match_given_up_in_its_first_deal_does_not_come_back():
    phone = Device()
    table = phone.open_table()
    phone.play(table, until=my_turn)
    older = phone.export()
    phone.ask(table, "vote_end", agree=True)
    phone.finish_deal(table)
    assert phone.bring_in(older) == {} and len(phone.call("unfinished_tables")) == 1


def test_a_match_stored_with_both_continuations_in_it_replaces_no_sound_one():
    phone = Device()
    table = phone.open_table(deals=2)
    phone.finish_deal(table)
    other = Device(phone.rows, now=phone.now)
    phone.play(table)
    other.play(table)
    sound, (merged, *_), (theirs, *_) = matches(phone), phone.export(), other.export()
    (key,) = (key for key in merged if key.startswith("match/"))
    row = json.loads(merged[key])
    row["played"].append(json.loads(theirs[key])["played"][-1])
    phone.bring_in([merged | theirs | {key: json.dumps(row | {"ended": False})}])
    assert sound[0] in matches(phone) and phone.call("own_history")["figures"]["deals"] == 3


@pytest.mark.parametrize("stored", [lambda phone: phone, without_edits], ids=["now", "first format"])
@pytest.mark.parametrize(
    "edit",
    [
        lambda phone, pad: phone.rename(pad, "外婆"),
        lambda phone, pad: phone.enter(pad, "b", dealer=2),
        lambda phone, pad: phone.undo(pad, "c"),
    ],
    ids=["renamed", "corrected", "undone"],
)
def test_an_older_backup_undoes_no_edit_of_a_pad(stored, edit):
    phone = Device()
    pad = phone.start_pad("a", "b", "c")
    older = stored(phone).export()
    edit(phone, pad)
    edited = dict(phone.rows)
    assert phone.bring_in(older) == {} and phone.rows == edited


def test_pads_that_cannot_be_told_apart_by_age_are_both_kept():
    phone = Device()
    pad = phone.start_pad("a", "b", "c")
    older = without_edits(phone).export()
    phone.now += 1
    phone.undo(pad, "c")
    assert without_edits(phone).bring_in(older) == {"pads": 1, "pads_twice": 1} and phone.bring_in(older) == {}
    assert pad_orders(phone) == ["ab", "abc"] and len(phone.call("read_pad", pad_id=pad)["deals"]) == 2


def test_a_pad_that_went_on_is_brought_up_to_date_and_one_that_forked_is_kept_twice():
    phone = Device()
    pad = phone.start_pad("a")
    behind, forked, renamed = Device(phone.rows), Device(phone.rows), Device(phone.rows)
    forked.enter(pad, "c")
    renamed.rename(pad, "外婆")
    for deal in "bd":
        phone.enter(pad, deal)
        for each in (behind, forked, renamed):
            each.bring_in(phone.export())
    assert list(map(pad_orders, (behind, forked, renamed))) == [["abd"], ["abd", "ac"], ["a", "abd"]]
    assert phone.bring_in(forked.export()) == {"pads": 1, "pads_twice": 1} and forked.bring_in(phone.export()) == {}


def test_a_deal_that_the_other_phone_took_out_is_not_lost_here():
    phone = Device()
    pad = phone.start_pad("a", "b")
    other = Device(phone.rows)
    other.undo(pad, "b")
    assert phone.bring_in(other.export()) == {"pads": 1, "pads_twice": 1} and pad_orders(phone) == ["a", "ab"]
    assert {each["deals"]: each["imported"] for each in phone.call("kept_pads")} == {1: True, 2: False}
    phone.call("delete_pad", pad_id=pad)
    assert [each["imported"] for each in phone.call("kept_pads")] == [False]


def test_a_deleted_pad_comes_back_only_when_asked_for():
    phone = Device()
    pad = phone.start_pad("a")
    older = phone.export()
    phone.enter(pad, "b")
    phone.call("delete_pad", pad_id=pad)
    assert phone.bring_in(older) == {"deleted_pads": 1} and pad_orders(phone) == []
    assert phone.bring_in(older, deleted_too=True) == {"pads": 1} and pad_orders(phone) == ["a"]


def test_a_damaged_part_is_counted_and_costs_nothing_else():
    rows = dict(FIRST_ROWS)
    for kind in ("deal/", "pad-deal/"):
        rows[min(key for key in rows if key.startswith(kind))] = "{"
    phone = Device()
    assert phone.bring_in([*parts_of(rows), {}]) == {"deals": 1, "tables": 2, "damaged": 3}
    assert phone.bring_in(FIRST) == {"deals": 1, "pads": 1}


@pytest.mark.parametrize("kind", ["deal/", "match/", "table/", "log/", "pad/", "pad-deal/"])
def test_a_backup_restores_what_is_damaged_here(kind):
    phone, sound = Device(FIRST_ROWS | {key: "{" for key in FIRST_ROWS if key.startswith(kind)}), Device(FIRST_ROWS)
    phone.bring_in(FIRST)
    assert phone.call("own_history") == sound.call("own_history") and phone.call("kept_pads")
    assert phone.call("unfinished_tables") == sound.call("unfinished_tables")
    assert all(phone.call("played_deals", match_id=match["id"]) for match in phone.call("own_history")["matches"])


def test_settings_are_compared_and_one_bad_one_costs_no_other():
    own = {"nickname": "舅舅", "large": True, "table": {}, "rule_sets": [{"name": "家里", "rules": {}}]}
    sets = [{"name": "家里", "rules": {"players": 3}}, {"name": "家里", "rules": {}}, {"name": "单位", "rules": {}}]
    theirs = {"nickname": "", "muted": True, "table": {"deals": 8}, "bots": "nobody", "rule_sets": sets}
    offer = Device().call("compare_settings", body={"own": own, "theirs": theirs})
    assert offer["differing"] == ["muted", "rule_sets"] and offer["damaged"] == 1
    assert [each["name"] for each in offer["new_rule_sets"]] == ["家里 2", "单位"]
    own["rule_sets"] += offer["new_rule_sets"]
    assert Device().call("compare_settings", body={"own": own, "theirs": theirs})["new_rule_sets"] == []
