"""The form's rows of counters, and the counts of jing that they hold."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal

from nanchang.app.base.json_model import Model
from nanchang.app.pad.entry import DealEntry
from nanchang.game.described.counted_table import CountedTable, check_copies
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import Holding, JingCount, JingReason, Tally, jing_counts
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import BY_NAME, NAMES, NEXT, count_tiles
from nanchang.game.wins import ORDINARY_WAY, Boost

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


def tapped_jing(entry: DealEntry) -> Holding | None:
    """The jing among the winner's tapped tiles."""
    hand = entry.hand
    if hand is None or hand.jing is None or entry.winner is None:
        return None
    tapped = [*hand.tiles, *chain.from_iterable(hand.melds), *filter(None, [hand.tile])]
    return Holding.of(count_tiles(map(BY_NAME.__getitem__, tapped)), BY_NAME[hand.jing])


def _row_counts(entry: DealEntry, row: JingRow, rules: HouseRules) -> list[int]:
    """As they were entered, but for the winner's upper jing, which are at least what his tapped tiles show."""
    counts = list(entry.jing.get(row.key, [0] * rules.players))
    tapped, beyond = tapped_jing(entry), entry.hand and entry.hand.jing_beyond
    if row.reason == "upper_jing" and tapped and beyond and entry.winner is not None:
        role = row.role == "second"
        counts[entry.winner] = max(counts[entry.winner], tapped[role] + beyond[role])
    return counts


def _holdings(entry: DealEntry, count: JingCount, rules: HouseRules) -> list[Holding]:
    return list(map(Holding, *(_row_counts(entry, row, rules) for row in _rows_of(count))))


def asks_thrown(entry: DealEntry, rules: HouseRules) -> bool:
    return rules.thrown_jing and entry.winner is not None and entry.way not in ORDINARY_WAY


def counted_table(entry: DealEntry, names: Sequence[str]) -> CountedTable:
    entry.check_seats(names)
    rules = entry.house_rules
    upper, thrown = (
        _holdings(entry, JingCount("upper_jing"), rules),
        entry.thrown if asks_thrown(entry, rules) else (0, 0),
    )
    return CountedTable(rules, names, upper, entry.kongs, entry.follow, Boost(entry.level, Holding(*thrown)))


def tallies(entry: DealEntry, rules: HouseRules) -> list[Tally]:
    upper = BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing and not entry.drawn else None
    return [
        Tally(count.reason, upper if count.reason == "upper_jing" else count.kind, _holdings(entry, count, rules))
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
        check_copies(name, sum(_row_counts(entry, row, rules)), turned=turned)
