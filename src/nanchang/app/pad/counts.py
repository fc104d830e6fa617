"""The form's rows of counters, and the counts of jing that they hold."""

from collections.abc import Sequence
from typing import Literal

from nanchang.app.json_model import Model
from nanchang.app.pad.entry import NOBODY, DealEntry
from nanchang.game.counted_table import CountedTable, check_copies
from nanchang.game.errors import Text
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, JingCount, JingReason, Tally, jing_counts
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.tiles import BY_NAME, NAMES, NEXT

Role = Literal["main", "second"]
_ROLES: dict[Role, Text] = {"main": Text("正精", "main"), "second": Text("副精", "second")}


class JingRow(Model):
    """One kind of tile to count round the table. 同一首歌 names it by its tile, the other counts by its role."""

    key: str
    reason: JingReason
    role: Role | None = None
    tile: str | None = None


def _counts(entry: DealEntry, rules: HouseRules) -> list[JingCount]:
    return jing_counts(rules, None if entry.lower_tile is None else BY_NAME[entry.lower_tile])


def _rows_of(count: JingCount) -> list[JingRow]:
    """Its 正精, then its 副精."""
    if count.kind is None:
        return [JingRow(key=f"{count.reason}.{role}", reason=count.reason, role=role) for role in _ROLES]
    return [JingRow(key=NAMES[kind], reason=count.reason, tile=NAMES[kind]) for kind in (count.kind, NEXT[count.kind])]


def _counted_rows(entry: DealEntry, rules: HouseRules) -> list[tuple[JingCount, JingRow]]:
    # Each honour is the 正精 of one count and the 副精 of another, and is asked for once.
    by_key = {row.key: (count, row) for count in _counts(entry, rules) for row in _rows_of(count)}
    return sorted(by_key.values(), key=lambda pair: pair[1].role is None)


def jing_rows(entry: DealEntry, rules: HouseRules) -> list[JingRow]:
    return [row for _, row in _counted_rows(entry, rules)]


def _holdings(entry: DealEntry, count: JingCount) -> list[Holding]:
    return list(map(Holding, *(entry.jing.get(row.key, NOBODY) for row in _rows_of(count))))


def counted_table(entry: DealEntry, names: Sequence[str]) -> CountedTable:
    upper = _holdings(entry, JingCount("upper_jing"))
    return CountedTable(HouseRules.from_dict(entry.rules), names, upper, entry.kongs, entry.follow)


def tallies(entry: DealEntry, rules: HouseRules) -> list[Tally]:
    upper = BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing and not entry.drawn else None
    return [
        Tally(count.reason, upper if count.reason == "upper_jing" else count.kind, _holdings(entry, count))
        for count in _counts(entry, rules)
    ]


def check_counts(entry: DealEntry, rules: HouseRules) -> None:
    for count, row in _counted_rows(entry, rules):
        if row.role:
            reason, role = TERMS[row.reason], _ROLES[row.role]
            name = Text(f"{reason.zh}的{role.zh}", f"{role.en} {reason.en.lower()}")
            turned = row.role == "main" and count.turns_a_tile
        else:
            name, turned = TILE_NAMES[BY_NAME[row.key]], row.tile == entry.lower_tile
        check_copies(name, sum(entry.jing.get(row.key, NOBODY)), turned=turned)
