"""A record small enough to travel in a link: its line, deflated, in base64 that needs no escaping."""

import base64
import zlib

from nanchang.formats.record import Record
from nanchang.formats.record_file import read_records, write_records
from nanchang.game.errors import InputError

LONGEST_PACKED = 8000
_LONGEST_LINE = 64 * 1024


def pack_record(record: Record) -> str:
    # Chat apps trim "-", "_" and "=" from the end of a link, so it ends in a letter.
    return base64.urlsafe_b64encode(zlib.compress(write_records([record]).encode(), 9)).decode().rstrip("=") + "z"


def unpack_record(packed: str) -> Record:
    inflater = zlib.decompressobj()
    try:
        line = inflater.decompress(base64.urlsafe_b64decode(packed.removesuffix("z") + "=="), _LONGEST_LINE)
    except (ValueError, zlib.error):
        line = b""
    if not inflater.eof:
        raise InputError("链接不完整，请重新复制", "that link is incomplete; copy it again")
    return read_records(line)[0]
