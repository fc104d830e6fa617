import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nanchang import Deal
from nanchang.formats.record_file import MAX_FILE_BYTES, read_records, write_records
from nanchang.game.errors import InputError
from nanchang.game.house_rules import HouseRules
from tests.samples.records import LINES, OBJECTS, SAMPLE, SAVED_FORMS, TEXT, changed

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
RECORDS = read_records(SAMPLE.read_bytes())
SEALED_LINE = SAMPLE.with_name("record-sealed-1.jsonl").read_text(encoding="utf-8")
SEALED = json.loads(SEALED_LINE)


def test_the_first_format_keeps_its_meaning():
    assert [record.replay().points for record in RECORDS] == [[-27, -8, 32, 3], [5, -11, -7, 13], [15, 159, -161, -13]]


def test_records_are_written_as_they_were_read_with_every_rule_spelt_out():
    spelt = [each | {"rules": HouseRules().to_dict() | each["rules"]} for each in OBJECTS]
    assert [json.loads(line) for line in write_records(RECORDS).splitlines()] == spelt


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_reads_the_same_however_it_was_saved(form):
    assert read_records(SAVED_FORMS[form]) == RECORDS


def test_a_sealed_record_keeps_its_shuffle_wherever_it_is_read():
    written = write_records(read_records(SEALED_LINE.encode()))
    assert json.loads(written)["shuffle"] == SEALED["shuffle"] and Deal.from_record(SEALED_LINE).record == written


def test_what_a_record_may_leave_out():
    bare = {key: value for key, value in OBJECTS[0].items() if key not in ("rules", "previous_jing", "auto")}
    [record] = read_records(json.dumps(bare | {"note": "kept by hand"}).encode())
    assert (record.setup, record.auto) == (RECORDS[0].setup, ())


@pytest.mark.parametrize(
    ("second_line", "cause"),
    [
        (changed(format=2), "newer format 2"),
        (changed(format=0), "no record format 0"),
        (changed(wall=None), "'wall' is missing"),
        (changed(wall=OBJECTS[0]["wall"][1:]), "135 tiles"),
        (changed(wall=["1x"]), "'1x' is not a tile"),
        (changed(dice=[[1, 2], 3]), "dice"),
        (changed(dealer="0"), "'dealer' must be a whole number"),
        (changed(rules={"overlord": "triple"}), "overlord"),
        (changed(actions=[[0, "fold"]]), "action 0: cannot read"),
        (changed(actions=[[4, "win"]]), "action 0: must be"),
        (changed(actions=[*OBJECTS[0]["actions"][:2], [0, "kong 1m"]], auto=[]), "action 2: seat 0 cannot kong 1m"),
        (changed(auto=[999]), "auto"),
        (changed(shuffle=SEALED["shuffle"]), "the wall does not follow"),
        (json.dumps(SEALED | {"dice": SEALED["dice"][::-1]}), "the dice do not follow"),
        (json.dumps(SEALED | {"shuffle": SEALED["shuffle"] | {"cuts": []}}), "the wall does not follow"),
        (changed(shuffle="9f"), "'shuffle' must be an object"),
        (changed(shuffle={"secret": "9f" * 32}), "'cuts' is missing"),
        (changed(shuffle={"secret": "9F" * 32, "cuts": []}), "secret must be 64 hex digits in lower case"),
        (changed(shuffle={"secret": "9f" * 32, "cuts": [7]}), "cut must be 32 hex digits"),
        (changed(shuffle={"secret": "9f" * 32, "cuts": ["1c" * 16] * 65}), "64 cuts at most"),
        ("7", "JSON object"),
        ("hello", "not valid JSON"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("9" * 5000, "number is too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_is_named_by_its_line(second_line, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}") as refusal:
        read_records("\n".join([LINES[0], second_line, LINES[2]]).encode())
    assert refusal.value.text.zh.startswith("第 2 行")


@pytest.mark.parametrize("after", [[], LINES[2:]], ids=["last", "middle"])
def test_a_line_cut_off_anywhere_is_called_so(after):
    for end in range(1, len(LINES[1]), 3):
        with pytest.raises(InputError, match="line 2: the JSON is cut off"):
            read_records("\n".join(["", LINES[1][:end], *after]).encode())


@pytest.mark.parametrize("form", ["pretty array", "utf-16"])
def test_a_file_cut_off_is_called_so_whatever_its_form(form):
    with pytest.raises(InputError, match=r"line \d+: the JSON is cut off"):
        read_records(SAVED_FORMS[form][:-51])


def test_an_array_cut_off_between_deals_is_not_taken_for_a_shorter_match():
    with pytest.raises(InputError, match="line 3: the JSON is cut off"):
        read_records(f"[\n{LINES[0]},\n{LINES[1]},\n".encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no record"),
        (b"[]", "no record"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "line 1: this is not text"),
        (b" " * (MAX_FILE_BYTES + 1), "limit for records is 4 MB"),
    ],
    ids=["empty", "empty array", "picture", "oversized"],
)
def test_a_file_of_something_else_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read_records(data)


def read_or_refuse(data):
    with suppress(InputError):
        records = read_records(data)
        assert read_records(write_records(records).encode()) == records


@SEEDED
@given(st.binary(), st.integers(0, len(TEXT)), st.integers(0, 20))
def test_any_damage_gives_records_or_an_input_error(noise, place, lost):
    read_or_refuse(noise)
    read_or_refuse(TEXT.encode()[:place] + noise + TEXT.encode()[place + lost :])


_WORDS = st.sampled_from(["win", "pass", "discard 1m", "1m", "lower_jing", "all_pungs"]) | st.text(max_size=3)
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.floats() | _WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=2),
    max_leaves=8,
)


@SEEDED
@given(st.sampled_from(list(OBJECTS[0])), _VALUES)
def test_any_value_in_any_field_gives_records_or_an_input_error(name, value):
    read_or_refuse(changed(**{name: value}).encode())


def test_a_list_longer_than_any_deals_is_refused_unread():
    with pytest.raises(InputError, match="'actions' is longer than any deal's"):
        read_records(json.dumps({"format": 1, "dice": [], "actions": [None] * 1001}).encode())
