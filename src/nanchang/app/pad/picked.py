"""Counts of jing whose tiles the keeper picks: which kinds they ask about, and what those kinds then score."""

from collections.abc import Collection, Sequence

from nanchang.app.pad.entry import DealEntry
from nanchang.game.errors import IncompleteError
from nanchang.game.house_rules import HouseRules
from nanchang.game.jing import JingCount, Tally, jing_counts
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.tiles import BY_NAME, NAMES, NEXT, TILES, Counts, Tile


def picked_tiles(entry: DealEntry, count: JingCount) -> list[Tile]:
    older = [entry.lower_tile] if entry.lower_tile and count.reason == "lower_jing" else []
    return [BY_NAME[name] for name in entry.picked.get(count.reason, older)][: count.most_tiles]


def row_key(kind: Tile, count: JingCount) -> str:
    """Counts that look at the same hands share a kind's row."""
    return f"dealt.{NAMES[kind]}" if count.on_dealt_hands else NAMES[kind]


def _paired(mains: Sequence[Tile]) -> list[Tile]:
    # A kind can be the 正精 of one pair and the 副精 of another, and is asked for once.
    return list(dict.fromkeys(kind for main in mains for kind in (main, NEXT[main])))


def _owned(entry: DealEntry, count: JingCount, asked: Collection[Tile], rules: HouseRules) -> Sequence[Counts]:
    """By seat. What is left in a row that the form no longer shows does not count."""
    none = [0] * rules.players
    by_kind = (entry.jing.get(row_key(kind, count), none) if kind in asked else none for kind in TILES)
    return list(zip(*by_kind, strict=True))


def _deciding(entry: DealEntry, count: JingCount, rules: HouseRules) -> list[Tile]:
    """The picked tiles. Where every kind is tried, also those that the rows already show to score."""
    tiles = picked_tiles(entry, count)
    if not count.tries_every_kind:
        return tiles
    alike = (each for each in jing_counts(rules) if each.picking and each.on_dealt_hands == count.on_dealt_hands)
    asked = {kind for each in alike for kind in _paired(each.mains(picked_tiles(entry, each)))}
    while True:
        scoring = (tally.jing for tally in count.tallies(TILES, _owned(entry, count, asked, rules)))
        tiles = list(dict.fromkeys([*tiles, *(main for main in scoring if main is not None)]))
        if asked.issuperset(_paired(tiles)):
            return tiles
        asked.update(_paired(tiles))


def asked_kinds(entry: DealEntry, count: JingCount, rules: HouseRules) -> list[Tile]:
    return _paired(count.mains(_deciding(entry, count, rules)))


def picked_tallies(entry: DealEntry, count: JingCount, rules: HouseRules) -> list[Tally]:
    assert count.picking
    tiles = _deciding(entry, count, rules)
    if len(tiles) < count.picking.least:
        raise IncompleteError(*count.picking.question)
    tallies = count.tallies(tiles, _owned(entry, count, _paired(count.mains(tiles)), rules))
    scored, name, least = {tally.jing for tally in tallies}, TERMS[count.reason], count.least_points
    if idle := next((TILE_NAMES[main] for main in count.mains(tiles) if main not in scored), None):
        raise IncompleteError(
            f"{name.zh}的{idle.zh}还没人满 {least} 分：请记上张数，或者去掉",
            f"nobody has {least} points in {idle.en} for {name.en}: enter the tiles, or take it out",
        )
    return tallies


def check_none_left_out(count: JingCount, tallies: Sequence[Tally], others: Sequence[Tally]) -> None:
    """`others` were counted on the same hands. Their kinds are tried like any other, but only the keeper knows them."""
    entered = [tally.holdings for tally in tallies]
    for other in others:
        if other.most_points >= count.least_points and other.holdings not in entered:
            name, own = TERMS[other.reason], TERMS[count.reason]
            raise IncompleteError(
                f"{name.zh}冲了关，{own.zh}也要算这两种牌，请再记一遍",
                f"{name.en} broke through, so enter its two kinds under {own.en} too",
            )
