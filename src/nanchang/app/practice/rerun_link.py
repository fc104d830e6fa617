"""A finished deal with the terms on which it is to be played again, as one link."""

import json
from dataclasses import replace
from typing import TypeVar

from pydantic import ValidationError

from nanchang.app.base.names import LONGEST_NAME, clean_text
from nanchang.app.base.refusals import malformed
from nanchang.app.practice.messages.deals import ChallengeReply, RerunTerms
from nanchang.app.practice.rerun import continued
from nanchang.app.views.settlement import Player
from nanchang.formats.record import Record
from nanchang.formats.record_file import read_records
from nanchang.formats.record_link import pack_line, unpack_line
from nanchang.game.errors import InputError
from nanchang.game.text import Text

_Named = TypeVar("_Named", RerunTerms, ChallengeReply, Player)


def _with_clean_name(named: _Named) -> _Named:
    return named.model_copy(update={"name": clean_text(named.name, LONGEST_NAME)})


def _checked(record: Record, terms: RerunTerms) -> RerunTerms:
    rules = record.setup.rules
    if not record.replay().finished:
        raise InputError("这一局还没打完，不能重打", "only a finished deal can be played again")
    rules.check_seat(terms.seat, Text("要坐的座位", "the seat to play"))
    if terms.move >= len(record.actions):
        raise InputError("到这一步已经打完了", "the deal is over by that move")
    if len(terms.bots) != rules.players:
        raise InputError(f"bots 要列出 {rules.players} 个座位", f"bots must list {rules.players} seats")
    if terms.reply and not continued(record, terms.move, terms.reply.actions).finished:
        raise InputError("挑战还没打完，没有成绩", "the challenge was not played to its end, so it has no result")
    rival, reply = terms.rival and _with_clean_name(terms.rival), terms.reply and _with_clean_name(terms.reply)
    return _with_clean_name(terms).model_copy(update={"rival": rival, "reply": reply})


def pack_rerun(record: Record, terms: RerunTerms) -> str:
    written = _checked(record, terms).model_dump(include={*RerunTerms.model_fields}, exclude_none=True)
    # Without its shuffle the link is shorter, and its QR code easier to scan.
    return pack_line(json.dumps({**replace(record, shuffle=None).to_json(), "rerun": written}, separators=(",", ":")))


def pack_reply(challenge: str, reply: ChallengeReply) -> str:
    record, terms = unpack_rerun(challenge)
    return pack_rerun(record, terms.model_copy(update={"reply": reply}))


def unpack_rerun(packed: str) -> tuple[Record, RerunTerms]:
    record = read_records(line := unpack_line(packed))[0]
    try:
        return record, _checked(record, RerunTerms.model_validate(json.loads(line)["rerun"]))
    except ValidationError as error:
        raise malformed(error.errors()) from None
    except (KeyError, TypeError, json.JSONDecodeError, UnicodeError):
        raise InputError("这是回放的链接，不能用来重打", "that link is for a replay, not for playing again") from None
