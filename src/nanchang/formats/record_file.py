"""A file of records: one deal a line, or however an editor has saved it since."""

import json
from collections.abc import Iterable, Iterator

from nanchang.formats.json_text import decode_text, parse_document
from nanchang.formats.record import Record
from nanchang.game.errors import InputError, NanchangError

MAX_FILE_BYTES = 4 * 2**20
"""Room for about 2,000 deals."""


def read_records(data: bytes) -> list[Record]:
    check_size(data, MAX_FILE_BYTES)
    return list(each_record(decode_text(data)))


def check_size(data: bytes, most: int) -> None:
    if len(data) > most:
        limit = f"{most // 2**20} MB"
        raise InputError(f"文件太大，牌谱最多 {limit}", f"the file is too large; the limit for records is {limit}")


def each_record(text: str) -> Iterator[Record]:
    """Every deal in a file, each checked against the rules. An InputError names the line and the cause."""
    record = None
    for entry in parse_document(text):
        try:
            record = Record.from_json(entry.read())
            record.replay()
        except NanchangError as error:
            raise entry.blame(error) from None
        yield record
    if not record:
        raise InputError("文件里没有牌谱", "the file holds no record")


def write_records(records: Iterable[Record]) -> str:
    """The text of a `.jsonl` file."""
    return "".join(json.dumps(record.to_json(), separators=(",", ":")) + "\n" for record in records)
