"""The form's rows of counters, and the counts of jing that they hold."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

from nanchang.app.base.json_model import Model
from nanchang.app.pad.entry import DealEntry
from nanchang.game.described.counted_table import CountedTable, check_copies
from nanchang.game.errors import IncompleteError
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import UPPER, Holding, JingCount, JingReason, Picking, Tally, jing_counts
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import BY_NAME, NAMES, NEXT, Tile, count_tiles, tile_names
from nanchang.game.wins import ORDINARY_WAY, Boost

Role = Literal["main", "second"]
_ROLES: dict[Role, Text] = {"main": Text("正精", "main"), "second": Text("副精", "second")}


class JingRow(Model):
    """One kind of tile to count round the table. It is named by its tile if tiles are picked, and else by its role."""

    key: str
    role: Role | None = None
    tile: str | None = None
    tapped: tuple[int, int] | None = None
    """Where tapped tiles count for the winner: how many they hold, and the place in `jing_beyond` for any more."""


class JingRows(Model):
    """What the form asks for one way of counting jing."""

    reason: JingReason
    picking: Picking | None
    picked: list[str]
    most: int
    rows: list[JingRow]


def _picked(entry: DealEntry, count: JingCount) -> list[Tile]:
    older = [entry.lower_tile] if entry.lower_tile and count.reason == "lower_jing" else []
    return [BY_NAME[name] for name in entry.picked.get(count.reason, older)][: count.most_tiles]


def _tapped_jing(entry: DealEntry) -> Holding | None:
    hand = entry.hand
    if hand is None or hand.jing is None or entry.winner is None:
        return None
    tapped = [*hand.tiles, *chain.from_iterable(hand.melds), *filter(None, [hand.tile])]
    return Holding.of(count_tiles(map(BY_NAME.__getitem__, tapped)), BY_NAME[hand.jing])


def _rows(entry: DealEntry, count: JingCount) -> list[JingRow]:
    if count.picking:
        # Each honour is the 正精 of one pair and the 副精 of another, and is asked for once.
        kinds = dict.fromkeys(kind for main in count.mains(_picked(entry, count)) for kind in (main, NEXT[main]))
        return [JingRow(key=f"dealt.{name}" if count.on_dealt_hands else name, tile=name) for name in tile_names(kinds)]
    tapped = _tapped_jing(entry) if count is UPPER else None
    return [
        JingRow(key=f"{count.reason}.{role}", role=role, tapped=(tapped[place], place) if tapped else None)
        for place, role in enumerate(_ROLES)
    ]


def jing_rows(entry: DealEntry, rules: HouseRules) -> Iterator[JingRows]:
    """Rows that wait for a tile to be picked come last, so that the others never move."""
    for count in sorted(jing_counts(rules), key=lambda count: bool(count.picking)):
        picked, rows = tile_names(_picked(entry, count)), _rows(entry, count)
        yield JingRows(reason=count.reason, picking=count.picking, picked=picked, most=count.most_tiles, rows=rows)


def _row_counts(entry: DealEntry, row: JingRow, rules: HouseRules) -> list[int]:
    """As they were entered, but for the winner's upper jing, which are at least what his tapped tiles show."""
    counts = list(entry.jing.get(row.key, [0] * rules.players))
    if row.tapped and entry.hand and entry.hand.jing_beyond and entry.winner is not None:
        tapped, place = row.tapped
        counts[entry.winner] = max(counts[entry.winner], tapped + entry.hand.jing_beyond[place])
    return counts


def tied_to_tiles(entry: DealEntry, rules: HouseRules) -> DealEntry | None:
    """The same deal with `jing_beyond`, if it has none: the first release copied the tapped jing into the counts."""
    if not entry.hand or entry.hand.jing_beyond or entry.winner is None:
        return None
    jing, beyond = dict(entry.jing), [0, 0]
    for row in _rows(entry, UPPER):
        if row.tapped:
            (tapped, place), counts = row.tapped, _row_counts(entry, row, rules)
            beyond[place], counts[entry.winner] = max(0, counts[entry.winner] - tapped), 0
            jing[row.key] = counts
    return entry.model_copy(update={"jing": jing, "hand": entry.hand.model_copy(update={"jing_beyond": tuple(beyond)})})


def _holdings(entry: DealEntry, count: JingCount, rules: HouseRules) -> list[Holding]:
    return list(map(Holding, *(_row_counts(entry, row, rules) for row in _rows(entry, count))))


def asks_thrown(entry: DealEntry, rules: HouseRules) -> bool:
    return rules.thrown_jing and entry.winner is not None and entry.way not in ORDINARY_WAY


def counted_table(entry: DealEntry, names: Sequence[str]) -> CountedTable:
    entry.check_seats(names)
    rules = entry.house_rules
    upper, thrown = _holdings(entry, UPPER, rules), entry.thrown if asks_thrown(entry, rules) else (0, 0)
    return CountedTable(rules, names, upper, entry.kongs, entry.follow, Boost(entry.level, Holding(*thrown)))


def tallies(entry: DealEntry, rules: HouseRules) -> Iterator[Tally]:
    upper = BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing and not entry.drawn else None
    for count in jing_counts(rules):
        if not count.picking:
            yield Tally(count.reason, upper if count is UPPER else None, _holdings(entry, count, rules))
            continue
        if len(picked := _picked(entry, count)) < count.picking.least:
            raise IncompleteError(*count.picking.question)
        by_tile = {row.tile: _row_counts(entry, row, rules) for row in _rows(entry, count)}
        by_kind = [by_tile.get(name, [0] * rules.players) for name in NAMES]
        yield from count.tallies(picked, list(zip(*by_kind, strict=True)))


def check_counts(entry: DealEntry, rules: HouseRules) -> None:
    for count in jing_counts(rules):
        for row in _rows(entry, count):
            if row.role:
                reason, role = TERMS[count.reason], _ROLES[row.role]
                name = Text(f"{reason.zh}的{role.zh}", f"{role.en} {reason.en.lower()}")
                decides = row.role == "main"
            elif row.tile:
                name, decides = TILE_NAMES[BY_NAME[row.tile]], BY_NAME[row.tile] in _picked(entry, count)
            check_copies(name, sum(_row_counts(entry, row, rules)), turned=decides and count.turned_up)
