"""A record small enough to travel in a link: its line, deflated, in base64 that needs no escaping."""

import base64
import zlib

from nanchang.formats.record import Record
from nanchang.formats.record_file import read_records, write_records
from nanchang.game.errors import InputError

LONGEST_PACKED = 8000
_LONGEST_LINE = 64 * 1024


def pack_line(line: str) -> str:
    # Chat apps trim "-", "_" and "=" from the end of a link, so it ends in a letter.
    return base64.urlsafe_b64encode(zlib.compress(line.encode(), 9)).decode().rstrip("=") + "z"


def unpack_line(packed: str) -> bytes:
    too_long = InputError("链接太长，一局牌没有这么多", "that link is too long to be a deal's")
    if len(packed) > LONGEST_PACKED:
        raise too_long
    inflater = zlib.decompressobj()
    try:
        line = inflater.decompress(base64.urlsafe_b64decode(packed.removesuffix("z") + "=="), _LONGEST_LINE)
    except (ValueError, zlib.error):
        line = b""
    if len(line) == _LONGEST_LINE:
        raise too_long
    if not inflater.eof:
        raise InputError("链接不完整，请重新复制", "that link is incomplete; copy it again")
    return line


def pack_record(record: Record) -> str:
    return pack_line(write_records([record]))


def unpack_record(packed: str) -> Record:
    return read_records(unpack_line(packed))[0]
