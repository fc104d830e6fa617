import json
from pathlib import Path

import pytest

from nanchang import Deal, NanchangError, make_bot, play_deal, read_records, write_records

LINES = [play_deal([make_bot("greedy")] * 4, seed=seed).record for seed in range(2)]


def test_what_is_written_is_read_back(tmp_path):
    for records in (LINES, iter(LINES), "".join(LINES), [line.strip() for line in LINES]):
        write_records(tmp_path / "deals.jsonl", records)
        assert read_records(str(tmp_path / "deals.jsonl")) == LINES


def test_the_first_format_opens():
    lines = read_records(Path(__file__).parents[1] / "samples/record-format-1.jsonl")
    assert len(lines) == 3 and Deal.from_record(lines[0]).result


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_reads_the_same(tmp_path, encoding):
    (tmp_path / "deals.json").write_text(json.dumps(list(map(json.loads, LINES)), indent=2), encoding, newline="\r\n")
    assert read_records(tmp_path / "deals.json") == LINES


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([LINES[0], LINES[1][:-40]], "line 2: .*cut off"),
        ([Deal(seed=1)], "must be text"),
        (Deal(seed=1), "must be text"),
        ([], "no record"),
    ],
    ids=range(4),
)
def test_a_bad_record_leaves_the_file_as_it_was(tmp_path, records, cause):
    write_records(tmp_path / "deals.jsonl", LINES)
    with pytest.raises(NanchangError, match=cause):
        write_records(tmp_path / "deals.jsonl", records)
    assert read_records(tmp_path / "deals.jsonl") == LINES


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("nanchang.library.records.MAX_FILE_BYTES", 2**20)
    (tmp_path / "long.jsonl").write_text(LINES[0] * 1000)
    with pytest.raises(NanchangError, match="the limit for records is 1 MB"):
        read_records(tmp_path / "long.jsonl")
