"""How many tiles a hand lacks for each way of completing it, now and after each possible draw.

This is the method of game/distance_tables.py, compiled and asked more questions. It only feeds the network's estimates.
"""

from itertools import combinations

import numpy as np

from nanchang.bots.master.fast.compiled import Array, compiled
from nanchang.bots.master.goals import (
    GERMAN,
    GOAL_COUNT,
    JING_WAIT,
    OUT_OF_REACH,
    PAIRS,
    PLAIN,
    PUNGS,
    SCATTERED,
    STARS,
)
from nanchang.game.distance_tables import HONOUR_FITS, SUIT_FITS
from nanchang.game.tiles import HONOURS, KINDS, RUNS, SUITS

NOW = KINDS
"""The column for the hand as it is; the others are for that kind drawn."""
FIRST_HONOUR = HONOURS.start
_BARE = 5
"""Added to a shape, this gives its fit without the pair, as a 精吊 wait holds it."""


def _partial_sets(family: range) -> Array:
    """Each whole or part of a set: its lowest place, its size, whether it can be the pair, its counts by place."""
    sets = [run for run in RUNS if run[0] in family] + [(tile,) * 3 for tile in family]
    parts = sorted({part for tiles in sets for size in (1, 2, 3) for part in combinations(tiles, size)})
    return np.array(
        [
            [part[0] - family.start, len(part), len(part) < 3 and part[0] == part[-1], *map(part.count, family)]
            for part in parts
        ]
    )


@compiled
def _family_table(parts: Array, places: int) -> tuple[Array, Array]:
    """Number each family's counts, read in base 5, by its vector of fits: `[2 * s + p]` for s sets and p pairs."""
    numbers, vectors, keys = np.zeros(5**places, np.uint8), np.zeros((256, 10), np.int8), np.zeros(256, np.int64)
    counts, most, known = np.zeros(places, np.int64), np.zeros(10, np.int8), 1
    for code in range(1, 5**places):
        first = 0
        while counts[first] == 4:
            counts[first] = 0
            first += 1
        counts[first] += 1
        if counts.sum() > 14:
            continue
        most[:] = 0
        for part in range(len(parts)):
            if parts[part, 0] != first:
                continue
            rest, held, size = code, True, parts[part, 1]
            for place in range(first, places):
                held &= counts[place] >= parts[part, 3 + place]
                rest -= parts[part, 3 + place] * 5**place
            for slot in range(10 if held else 0):
                most[slot] = max(most[slot], vectors[numbers[rest], slot])
                if slot >= 2:
                    most[slot] = max(most[slot], vectors[numbers[rest], slot - 2] + size)
                if slot % 2 and parts[part, 2]:
                    most[slot] = max(most[slot], vectors[numbers[rest], slot - 1] + size)
        key = number = 0
        for slot in range(10):
            key = 16 * key + most[slot]
        while number < known and keys[number] != key:
            number += 1
        known = max(known, number + 1)
        numbers[code], keys[number] = number, key
        for slot in range(10):
            vectors[number, slot] = most[slot]
    return numbers, vectors


def _scattered_table() -> Array:
    """A family's 十三烂 fits by the bits of the kinds it holds: a suit's first, then the honours'."""
    table = np.zeros((2, 512, 3), np.int8)
    for row, (fits, places) in enumerate(((SUIT_FITS, 9), (HONOUR_FITS, 7))):
        for held in range(1 << places):
            table[row, held] = fits[bytes(held >> place & 1 for place in range(places))].scattered.most
    return table


_SUIT_NUMBERS, _SUIT_VECTORS = _family_table(_partial_sets(SUITS[0]), 9)
_HONOUR_NUMBERS, _HONOUR_VECTORS = _family_table(_partial_sets(HONOURS), 7)
_NUMBERS = np.concatenate((_SUIT_NUMBERS, _HONOUR_NUMBERS))
_VECTORS = np.stack((_SUIT_VECTORS, _HONOUR_VECTORS))
_SCATTERED = _scattered_table()
_POWERS = 5 ** np.arange(10)


@compiled
def _fit_sets(counts: Array, sets: int, numbers: Array, vectors: Array, work: Array, fits: Array) -> None:
    """`work` rows: the four families' vectors, the two halves joined, and all but one family joined."""
    for family in range(4):
        code = family // 3 * _POWERS[9]
        for tile in range(9 * family, min(9 * family + 9, KINDS)):
            code += counts[tile] * _POWERS[tile - 9 * family]
        work[7, family] = code
        for slot in range(10):
            work[family, slot] = vectors[family // 3, numbers[code], slot]
    for step in range(6):
        family = step - 2
        left, right, joined = (2 * step, 2 * step + 1, 4 + step) if step < 2 else (family ^ 1, 5 - family // 2, 6)
        for slot in range(2 * sets + 2):
            most = 0
            for mine in range(0, slot + 1, 2 - slot % 2):
                most = max(most, work[left, mine] + work[right, slot - mine])
            work[joined, slot] = most
        for place in range(0 if step < 2 else 9 if family < 3 else 8):
            # The honours' eighth place is the column NOW.
            tile = 9 * family + place
            number = numbers[work[7, family] + (_POWERS[place] if tile < KINDS and counts[tile] < 4 else 0)]
            whole = bare = 0
            for used in range(0, 2 * sets + 1, 2):
                plain, paired = vectors[family // 3, number, used], vectors[family // 3, number, used + 1]
                bare = max(bare, plain + work[6, 2 * sets - used])
                whole = max(whole, plain + work[6, 2 * sets - used + 1], paired + work[6, 2 * sets - used])
            fits[PLAIN, tile], fits[_BARE + PLAIN, tile] = whole, bare


@compiled
def _fit_groups(groups: int, threes: int, twos: int, ones: int) -> int:
    """The tiles in that many of the largest groups."""
    return min(groups, threes) + min(groups, threes + twos) + min(groups, threes + twos + ones)


@compiled
def _fit_alike(counts: Array, sets: int, fits: Array) -> None:
    ones = twos = threes = fours = 0
    for tile in range(KINDS):
        ones += counts[tile] == 1
        twos += counts[tile] == 2
        threes += counts[tile] == 3
        fours += counts[tile] == 4
    for tile in range(KINDS + 1):
        held = counts[tile] if tile < KINDS else -1
        one, two = ones + (held == 0) - (held == 1), twos + (held == 1) - (held == 2)
        three, four = threes + (held == 2) - (held == 3), fours + (held == 3)
        fits[PAIRS, tile] = _fit_groups(7, 0, two + three + 2 * four, one + three)
        fits[_BARE + PAIRS, tile] = _fit_groups(6, 0, two + three + 2 * four, one + three)
        fits[PUNGS, tile] = _fit_groups(sets + 1, three + four, two, one + four) - (three + four > sets)
        fits[_BARE + PUNGS, tile] = _fit_groups(sets, three + four, two, one + four)


@compiled
def _fit_scattered(counts: Array, table: Array, fits: Array) -> None:
    """The row STARS gets the fit of the suits alone, in seven of their nine places."""
    held = 0
    for tile in range(KINDS):
        held |= (counts[tile] > 0) << tile
    for tile in range(KINDS + 1):
        bits = held | 1 << tile
        m, p, s, z = bits & 511, bits >> 9 & 511, bits >> 18 & 511, bits >> 27 & 127
        full, short, shorter = table[0, m, 0] + 0, table[0, m, 1] + 0, table[0, m, 2] + 0
        for row, kinds in ((0, p), (0, s), (1, z)):
            if row:
                fits[STARS, tile] = shorter
            a, b, c = table[row, kinds, 0], table[row, kinds, 1], table[row, kinds, 2]
            full, short, shorter = full + a, max(full + b, short + a), max(full + c, short + b, shorter + a)
        fits[SCATTERED, tile] = shorter


@compiled
def _count_needs(hands: Array, main: int, second: int, numbers: Array, vectors: Array, scattered: Array) -> Array:
    needs = np.full((len(hands), GOAL_COUNT, KINDS + 1), OUT_OF_REACH, np.int8)
    counts, work = np.zeros(KINDS, np.int64), np.zeros((8, 10), np.int64)
    face, without_jing = np.zeros((8, KINDS + 1), np.int64), np.zeros((8, KINDS + 1), np.int64)
    for row in range(len(hands)):
        size = stars = 0
        for tile in range(KINDS):
            counts[tile] = hands[row, tile]
            size += counts[tile]
            stars += tile >= FIRST_HONOUR and counts[tile] > 0
        sets, wilds = size // 3, counts[main] + counts[second]
        star_wilds = (counts[main] > 0) + (counts[second] > 0) if main >= FIRST_HONOUR else 0
        for fits in (face, without_jing):
            _fit_sets(counts, sets, numbers, vectors, work, fits)
            _fit_alike(counts, sets, fits)
            if sets == 4:
                _fit_scattered(counts, scattered, fits)
            if not wilds:
                break
            counts[main] = counts[second] = 0
        natural = without_jing if wilds else face
        for tile in range(KINDS + 1):
            wild = tile in (main, second)
            column, spare = (NOW, wilds + 1) if wild else (tile, wilds)
            for shape in range(STARS):
                if shape == PLAIN or sets == 4 or (shape == PUNGS and not hands[row, KINDS]):
                    needs[row, shape, tile] = size + 1 - natural[shape, column] - spare
                    needs[row, GERMAN + shape, tile] = size + 1 - face[shape, tile]
                    if shape != SCATTERED:
                        # A 精吊 wait is reached first, and then any draw completes it.
                        before = size - natural[_BARE + shape, NOW] - wilds
                        after = max(size - natural[_BARE + shape, column] - spare, 0)
                        needs[row, JING_WAIT + shape, tile] = after + (before > 0 or tile == NOW)
            if sets == 4:
                new_star = FIRST_HONOUR <= tile < KINDS and hands[row, tile] == 0
                spare -= star_wilds + (wild and new_star)
                needs[row, STARS, tile] = 7 - stars - new_star + max(0, 7 - natural[STARS, column] - spare)
                needs[row, GERMAN + STARS, tile] = 14 - stars - new_star - face[STARS, tile]
    return needs


def count_needs(hands: Array, main: int, second: int) -> Array:
    """`[hand, goal, tile]`. A row of `hands` is the concealed counts between turns, then whether a run is melded."""
    return _count_needs(hands, main, second, _NUMBERS, _VECTORS, _SCATTERED)
