"""A winning hand laid out in its sets, with what each wild stands for."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from nanchang.game.scoring import full_hand
from nanchang.game.shapes import Concealed, Shape
from nanchang.game.tiles import HONOURS, RUNS_WITH, SUITS, Counts, Tile, list_tiles
from nanchang.game.wins import Win

Group = tuple[Tile, ...]


class Placed(NamedTuple):
    tile: Tile
    stands_for: Tile


def _groupings(
    naturals: list[Tile], wilds: int, sets: int, pairs: int, *, runs: bool, spare: Tile
) -> Iterator[list[Group]]:
    if not naturals:
        yield [(spare,) * 3] * sets + [(spare,) * 2] * pairs
        return
    first = naturals[0]
    candidates = [(first,) * 3, *(RUNS_WITH[first] if runs else ())] if sets else []
    for group in [*candidates, (first,) * 2] if pairs else candidates:
        rest, short = naturals.copy(), 0
        for tile in group:
            if tile in rest:
                rest.remove(tile)
            else:
                short += 1
        if short <= wilds:
            is_set = len(group) == 3
            for others in _groupings(rest, wilds - short, sets - is_set, pairs - (not is_set), runs=runs, spare=spare):
                yield [group, *others]


def _scattered_groups(hand: Concealed) -> list[Group]:
    def spreads(suit: range) -> list[Group]:
        held = {tile for tile in suit if hand.naturals[tile]}
        groups = (group for size in (3, 2, 1) for group in combinations(suit, size))
        return [g for g in groups if held <= set(g) and all(g[i + 1] - g[i] >= 3 for i in range(len(g) - 1))]

    held_honours = sum(hand.naturals[HONOURS.start :])
    suits = next(each for each in product(*map(spreads, SUITS)) if 7 <= sum(map(len, each)) <= 14 - held_honours)
    honours = sorted(HONOURS, key=lambda tile: (not hand.naturals[tile], tile not in hand.wilds))
    return [*suits, tuple(sorted(honours[: 14 - sum(map(len, suits))]))]


def _place(groups: list[Group], hand: Concealed) -> list[list[Placed]]:
    """Give each place its own tile if the hand has one, and a wild otherwise."""
    left = [*list_tiles(hand.naturals), *hand.wilds]
    own = []
    for tile in (tile for group in groups for tile in group):
        own.append(tile in left)
        if own[-1]:
            left.remove(tile)
    is_own = iter(own)
    return [[Placed(tile if next(is_own) else left.pop(), tile) for tile in group] for group in groups]


def _lay_sets(shape: Shape, hand: Concealed, jing: Tile) -> list[list[Placed]]:
    naturals = list(list_tiles(hand.naturals))
    size = len(naturals) + len(hand.wilds)
    sets, pairs = (0, size // 2) if shape == "seven_pairs" else (size // 3, size % 3 // 2)
    spare = hand.wilds[0] if hand.wilds else jing
    groups = next(_groupings(naturals, len(hand.wilds), sets, pairs, runs=shape == "plain", spare=spare))
    return _place(sorted(groups, key=lambda group: (-len(group), group)), hand)


def lay_out(counts: Counts, jing: Tile, win: Win) -> list[list[Placed]]:
    """The groups of the concealed hand, given its counts before the winning tile."""
    (shape, extras), before = win.pattern, Concealed.of(counts, jing)
    hand = full_hand(before, win.tile, jing, win.occasion.way)
    if "german" in extras or "true_german" in extras:
        hand = hand.at_face_value()
    elif "jing_wait" in extras:
        pair = [Placed(before.wilds[-1], win.tile), Placed(win.tile, win.tile)]
        return [*_lay_sets(shape, Concealed(before.naturals, before.wilds[:-1]), jing), pair]
    if shape == "seven_stars":
        hand = hand.with_honours_at_face_value()
    if shape in ("scattered", "seven_stars"):
        return _place(_scattered_groups(hand), hand)
    return _lay_sets(shape, hand, jing)
