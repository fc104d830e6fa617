"""Record files, as lists of lines."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from nanchang.formats import record_file
from nanchang.formats.json_text import decode_text
from nanchang.formats.record import Record
from nanchang.game.errors import InputError

MAX_FILE_BYTES = 256 * 2**20
"""Room for a long run of the arena: about 120,000 deals."""


def read_records(path: str | os.PathLike[str]) -> list[str]:
    """Each deal in the file as one clean line, checked against the rules, however an editor has saved it since."""
    with Path(path).open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    record_file.check_size(data, MAX_FILE_BYTES)
    return [record_file.write_records([record]) for record in record_file.each_record(decode_text(data))]


def write_records(path: str | os.PathLike[str], records: str | Iterable[str]) -> None:
    """Replace the file with these deals. They are checked first, so a bad one leaves it as it was."""
    text = record_file.write_records(parse_records(records))
    Path(path).write_text(text, encoding="utf-8", newline="\n")


def parse_records(records: str | Iterable[str]) -> Iterator[Record]:
    texts = list(records) if isinstance(records, Iterable) and not isinstance(records, str) else [records]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(
            "牌谱应是文本，例如 deal.record，或 read_records 读出的一行",
            "a record must be text, such as deal.record or a line from read_records",
        )
    return record_file.each_record("".join(text.rstrip() + "\n" for text in texts))
