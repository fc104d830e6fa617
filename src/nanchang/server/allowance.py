"""What sockets, cookies and clips add to the database, in bytes and rounded up, for an address's daily allowance."""

from nanchang.app.table import commands
from nanchang.app.table.chat import Say, Speak, Toss, is_full
from nanchang.app.table.messages.socket import AskHint, Wish
from nanchang.app.table.state import StoredTable
from nanchang.app.table.store import DEAL_BYTES

CHAT_BYTES = 600
KEY_BYTES = 800
"""A browser's cookie, or the key that one is spent on."""
VISIT_BYTES = 200
"""Waking a table restarts its clock."""
_PLEDGE_BYTES = 2_000
_CLIP_ROW_BYTES = 4_000


def wish_bytes(wish: Wish, stored: StoredTable) -> int:
    """A deal is paid for before it opens, by those who ask for it, so that it can always be played out."""
    room = stored.state.room
    match wish:
        case Say() | Speak() | Toss():
            return 0 if is_full(stored.chat, props=isinstance(wish, Toss)) else CHAT_BYTES
        case commands.Pledge() if room.phase == "lobby":
            return _PLEDGE_BYTES
        case AskHint() | commands.Act() | commands.Pledge() | commands.Cut() | commands.Ready(phase="playing"):
            return 0
        case commands.Ready():
            return DEAL_BYTES // max(1, sum(not room.seats[each].autopilot for each in room.people))
        case commands.Start():
            return DEAL_BYTES
        case commands.MoveOn():
            return 0 if room.phase == "playing" else DEAL_BYTES
        case _:
            # The room is logged whole, and often once more when the table answers.
            return 2 * len(room.model_dump_json().encode())


def clip_bytes(audio: bytes) -> int:
    return _CLIP_ROW_BYTES + len(audio)
