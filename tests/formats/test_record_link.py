import base64
import re
import zlib
from pathlib import Path

import pytest

from nanchang.formats.record_file import read_records
from nanchang.formats.record_link import pack_record, unpack_record
from nanchang.game.errors import InputError

SAMPLES = Path(__file__).parent.parent / "samples"
RECORDS = read_records((SAMPLES / "record-format-1.jsonl").read_bytes())


@pytest.mark.parametrize("record", RECORDS)
def test_a_record_comes_back_whole_from_a_link_that_no_chat_app_would_trim(record):
    packed = pack_record(record)
    assert re.fullmatch(r"[\w-]{1,1800}[a-z]", packed, re.ASCII) and unpack_record(packed) == record


def test_a_link_of_the_first_format_opens():
    assert unpack_record((SAMPLES / "record-link-1.txt").read_text().strip()) == RECORDS[0]


def test_a_link_that_is_cut_or_changed_is_refused():
    packed = pack_record(RECORDS[0])
    changed = packed[:300] + ("A" if packed[300] != "A" else "B") + packed[301:]
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 10**6)).decode()
    for damaged in ["", "链接", changed, *(packed[:length] for length in range(1, len(packed) - 2, 37))]:
        with pytest.raises(InputError, match="incomplete"):
            unpack_record(damaged)
    with pytest.raises(InputError, match="too long"):
        unpack_record(bomb)
