"""A finished deal with the terms on which it is to be played again, as one link."""

import json

from pydantic import ValidationError

from nanchang.app.malformed import malformed
from nanchang.app.messages.practice import RerunTerms
from nanchang.app.names import LONGEST_NAME, clean_text
from nanchang.formats.record import Record
from nanchang.formats.record_file import read_records
from nanchang.formats.record_link import pack_line, unpack_line
from nanchang.game.errors import InputError, Text


def _checked(record: Record, terms: RerunTerms) -> RerunTerms:
    rules = record.setup.rules
    if not record.replay().finished:
        raise InputError("这一局还没打完，不能重打", "only a finished deal can be played again")
    rules.check_seat(terms.seat, Text("要坐的座位", "the seat to play"))
    if terms.move >= len(record.actions):
        raise InputError("到这一步已经打完了", "the deal is over by that move")
    if len(terms.bots) != rules.players:
        raise InputError(f"bots 要列出 {rules.players} 个座位", f"bots must list {rules.players} seats")
    return terms.model_copy(update={"name": clean_text(terms.name, LONGEST_NAME)})


def pack_rerun(record: Record, terms: RerunTerms) -> str:
    fields = {**record.to_json(), "rerun": _checked(record, terms).model_dump(include={*RerunTerms.model_fields})}
    return pack_line(json.dumps(fields, separators=(",", ":")))


def unpack_rerun(packed: str) -> tuple[Record, RerunTerms]:
    record = read_records(line := unpack_line(packed))[0]
    try:
        return record, _checked(record, RerunTerms.model_validate(json.loads(line)["rerun"]))
    except ValidationError as error:
        raise malformed(error.errors()) from None
    except (KeyError, TypeError, json.JSONDecodeError, UnicodeError):
        raise InputError("这是回放的链接，不能用来重打", "that link is for a replay, not for playing again") from None
