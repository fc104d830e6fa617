"""The form's rows of counters, and the counts of jing that they hold."""

from collections.abc import Iterator, Sequence
from itertools import chain

from nanchang.app.base.json_model import Model
from nanchang.app.pad.entry import DealEntry, Role
from nanchang.app.pad.picked import asked_kinds, check_none_left_out, picked_tallies, picked_tiles, row_key
from nanchang.game.bars import throw_bar
from nanchang.game.described.counted_table import CountedTable, check_copies
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import UPPER, Holding, JingCount, JingReason, Picking, Tally, jing_counts
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.text import Text
from nanchang.game.tiles import BY_NAME, NAMES, count_tiles, tile_names
from nanchang.game.wins import ORDINARY_WAY, Boost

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
    title: Text
    picking: Picking | None
    picked: list[str]
    most: int
    repeats: bool
    """Whether a kind can be picked twice."""
    rows: list[JingRow]


def _tapped_jing(entry: DealEntry) -> Holding | None:
    hand = entry.hand
    if hand is None or hand.jing is None or entry.winner is None:
        return None
    tapped = [*hand.tiles, *chain.from_iterable(hand.melds), *filter(None, [hand.tile])]
    return Holding.of(count_tiles(map(BY_NAME.__getitem__, tapped)), BY_NAME[hand.jing])


def _rows(entry: DealEntry, count: JingCount) -> list[JingRow]:
    if count.picking:
        kinds = asked_kinds(entry, count, entry.house_rules)
        return [JingRow(key=row_key(kind, count), tile=NAMES[kind]) for kind in kinds]
    tapped = _tapped_jing(entry) if count is UPPER else None
    return [
        JingRow(key=f"{count.reason}.{role}", role=role, tapped=(tapped[place], place) if tapped else None)
        for place, role in enumerate(_ROLES)
    ]


def jing_rows(entry: DealEntry, rules: HouseRules) -> Iterator[JingRows]:
    """Rows that wait for a tile to be picked come last, so that the others never move."""
    for count in sorted(jing_counts(rules), key=lambda count: bool(count.picking)):
        yield JingRows(
            reason=count.reason,
            title=count.title,
            picking=count.picking,
            picked=tile_names(picked_tiles(entry, count)),
            most=count.most_tiles,
            repeats=not count.tries_every_kind,
            rows=_rows(entry, count),
        )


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
    """Under 必飘一精 alone, only a winner who owns a jing need have thrown one."""
    if entry.winner is None or entry.way in ORDINARY_WAY:
        return False
    owes = throw_bar(Holding(0, 0), rules) and _holdings(entry, UPPER, rules)[entry.winner].points
    return rules.thrown_jing or bool(owes)


def counted_table(entry: DealEntry, names: Sequence[str]) -> CountedTable:
    entry.check_seats(names)
    rules = entry.house_rules
    upper, thrown = _holdings(entry, UPPER, rules), entry.thrown if asks_thrown(entry, rules) else (0, 0)
    return CountedTable(rules, names, upper, entry.kongs, entry.follow, Boost(entry.level, Holding(*thrown)))


def tallies(entry: DealEntry, rules: HouseRules) -> Iterator[Tally]:
    upper = BY_NAME[entry.hand.jing] if entry.hand and entry.hand.jing and not entry.drawn else None
    on_dealt_hands: dict[bool, list[Tally]] = {True: [], False: []}
    for count in jing_counts(rules):
        if count.picking:
            made = picked_tallies(entry, count, rules)
        else:
            made = [Tally(count.reason, upper if count is UPPER else None, _holdings(entry, count, rules))]
        if count.tries_every_kind:
            check_none_left_out(count, made, on_dealt_hands[count.on_dealt_hands])
        on_dealt_hands[count.on_dealt_hands] += made
        yield from made


def check_counts(entry: DealEntry, rules: HouseRules) -> None:
    for count in jing_counts(rules):
        for row in _rows(entry, count):
            if row.role:
                reason, role = TERMS[count.reason], _ROLES[row.role]
                name = Text(f"{reason.zh}的{role.zh}", f"{role.en} {reason.en.lower()}")
                deciding = int(row.role == "main")
            elif row.tile:
                name, deciding = TILE_NAMES[BY_NAME[row.tile]], picked_tiles(entry, count).count(BY_NAME[row.tile])
                check_copies(name, deciding, rules)
            check_copies(name, sum(_row_counts(entry, row, rules)), rules, turned=deciding * count.turned_up)
