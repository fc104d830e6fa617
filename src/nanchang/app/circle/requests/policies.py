"""Only a host has circles. Its password is for founding one, and members open tables and pads without it."""

from nanchang.app.base.policy import CHANGES, NEW_TABLES, Policy
from nanchang.app.base.quota import Quota
from nanchang.app.pad.store import PAD_BYTES
from nanchang.app.table.store import TABLE_BYTES

_NEW_CIRCLES = Quota(20, 3600, "建圈太频繁，请稍后再试", "too many new circles; try later")
_CIRCLE_BYTES = 4_000
_MEMBER_BYTES = 600

READING = Policy(host_only=True)
CHANGING = Policy(host_only=True, quota=CHANGES)
FOUNDING = Policy(host_only=True, password=True, quota=_NEW_CIRCLES, stores=lambda _: _CIRCLE_BYTES)
JOINING = Policy(host_only=True, quota=CHANGES, stores=lambda _: _MEMBER_BYTES)
OPENING_A_TABLE = Policy(host_only=True, quota=NEW_TABLES, stores=lambda _: TABLE_BYTES)
STARTING_A_PAD = Policy(host_only=True, quota=NEW_TABLES, stores=lambda _: PAD_BYTES)
