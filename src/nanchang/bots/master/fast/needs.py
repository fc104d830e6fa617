"""How many tiles a hand lacks for each goal, and which draws would make that one fewer: plain/needs.py, compiled."""

from itertools import combinations

import numpy as np

from nanchang.bots.master.fast.compiled import Array, bit_count, compiled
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
from nanchang.bots.master.kinds import EVERY_KIND, HONOUR_KINDS
from nanchang.game.distance_tables import HONOUR_FITS, SUIT_FITS
from nanchang.game.tiles import COPIES, HONOURS, KINDS, RUNS, SUITS

NEED, USEFUL, MOST = range(3)
"""A hand's three rows: by goal, the tiles that it lacks and the useful kinds; then its `SetFit.most`, jing apart."""
_FIT = NEED
_REST, _TOTAL = 6, 7
"""Rows for joined fits. The four families and the two halves come before them."""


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
    """`[suit or honours, the kinds held, fit or gains, empty places]` for 十三烂."""
    table = np.zeros((2, 512, 2, 3), np.int16)
    for row, (fits, places) in enumerate(((SUIT_FITS, 9), (HONOUR_FITS, 7))):
        held = np.arange(1 << places)
        most = np.array([fits[bytes(kinds >> at & 1 for at in range(places))].scattered.most for kinds in held])
        table[row, held, _FIT] = most
        table[row, held, USEFUL] = sum((most[held | 1 << at] - most) << at for at in range(places))
    return table


_SUIT_NUMBERS, _SUIT_VECTORS = _family_table(_partial_sets(SUITS[0]), 9)
_HONOUR_NUMBERS, _HONOUR_VECTORS = _family_table(_partial_sets(HONOURS), 7)
_NUMBERS = np.concatenate((_SUIT_NUMBERS, _HONOUR_NUMBERS))
_VECTORS = np.stack((_SUIT_VECTORS, _HONOUR_VECTORS))
_SCATTERED = _scattered_table()
_POWERS = 5 ** np.arange(10)


@compiled
def _join(most: Array, left: int, right: int, joined: int, sets: int) -> None:
    for whole in range(0, 2 * sets + 1, 2):
        bare = paired = 0
        for share in range(0, whole + 1, 2):
            mine, theirs = most[left, share], most[right, whole - share]
            bare = max(bare, mine + theirs)
            paired = max(paired, most[left, share + 1] + theirs, mine + most[right, whole - share + 1])
        most[joined, whole], most[joined, whole + 1] = bare, paired


@compiled
def _fit_sets(counts: Array, sets: int, numbers: Array, vectors: Array, most: Array, gains: Array, fits: Array) -> None:
    """`most` and `gains` keep each family, with its code last, for the next hand: that differs by a tile or two."""
    for family in range(4):
        honours, start = family // 3, 9 * family
        code, places = honours * _POWERS[9], 9 - 2 * honours
        for place in range(places):
            code += counts[start + place] * _POWERS[place]
        if code != gains[family, 10]:
            gains[family, 10] = code
            for slot in range(10):
                most[family, slot], gains[family, slot] = vectors[honours, numbers[code], slot], 0
            for place in range(places):
                if counts[start + place] < COPIES:
                    drawn = numbers[code + _POWERS[place]]
                    for slot in range(10):
                        gains[family, slot] |= vectors[honours, drawn, slot] - most[family, slot] << start + place
    _join(most, 0, 1, 4, sets)
    _join(most, 2, 3, 5, sets)
    _join(most, 4, 5, _TOTAL, sets)
    bare, whole, bare_gains, whole_gains = 2 * sets, 2 * sets + 1, 0, 0
    for family in range(4):
        _join(most, family ^ 1, 5 - family // 2, _REST, sets)
        for share in range(whole + 1):
            mine = most[family, share]
            whole_gains |= gains[family, share] * (mine + most[_REST, whole - share] == most[_TOTAL, whole])
            if share % 2 == 0:
                bare_gains |= gains[family, share] * (mine + most[_REST, bare - share] == most[_TOTAL, bare])
    fits[_FIT, PLAIN], fits[USEFUL, PLAIN] = most[_TOTAL, whole], whole_gains
    fits[_FIT, JING_WAIT + PLAIN], fits[USEFUL, JING_WAIT + PLAIN] = most[_TOTAL, bare], bare_gains


@compiled
def _in_groups(groups: int, threes: int, twos: int, ones: int) -> int:
    """The tiles in that many of the largest groups."""
    return min(groups, threes) + min(groups, threes + twos) + min(groups, threes + twos + ones)


@compiled
def _fit_alike(by_count: Array, sets: int, fits: Array) -> None:
    """`by_count` holds the kinds that are held no times, once, and so on."""
    for held in range(-1, COPIES):
        # The hand as it is comes first, and then with one more of a kind held so often.
        ones = bit_count(by_count[1]) + (held == 0) - (held == 1)
        twos = bit_count(by_count[2]) + (held == 1) - (held == 2)
        threes, fours = bit_count(by_count[3]) + (held == 2) - (held == 3), bit_count(by_count[4]) + (held == 3)
        for goal, fit in (
            (PAIRS, _in_groups(7, 0, twos + threes + 2 * fours, ones + threes)),
            (JING_WAIT + PAIRS, _in_groups(6, 0, twos + threes + 2 * fours, ones + threes)),
            (PUNGS, _in_groups(sets + 1, threes + fours, twos, ones + fours) - (threes + fours > sets)),
            (JING_WAIT + PUNGS, _in_groups(sets, threes + fours, twos, ones + fours)),
        ):
            if held < 0:
                fits[_FIT, goal], fits[USEFUL, goal] = fit, 0
            elif fit > fits[_FIT, goal]:
                fits[USEFUL, goal] |= by_count[held]


@compiled
def _fit_scattered(held: int, table: Array, fits: Array) -> None:
    """Tries each way to leave two places empty. STARS gets the fit of the suits alone."""
    for goal, families in ((SCATTERED, 4), (STARS, 3)):
        best = useful = 0
        for first in range(families):
            for second in range(first + 1):
                fit = gains = 0
                for family in range(families):
                    kinds, empty = held >> 9 * family & 511, (family == first) + (family == second)
                    fit += table[family // 3, kinds, _FIT, empty]
                    gains |= table[family // 3, kinds, USEFUL, empty] << 9 * family
                if fit >= best:
                    best, useful = fit, gains | useful * (fit == best)
        fits[_FIT, goal], fits[USEFUL, goal] = best, useful


@compiled
def _needs_from_fits(hand: Array, main: int, second: int, absent: int, face: Array, natural: Array, to: Array) -> None:
    size, wilds, any_jing = hand[:KINDS].sum(), hand[main] + hand[second], 1 << main | 1 << second
    for shape in range(STARS):
        if shape == PLAIN or size == 13 or (shape == PUNGS and not hand[KINDS]):
            to[NEED, shape], to[USEFUL, shape] = (
                size + 1 - natural[_FIT, shape] - wilds,
                natural[USEFUL, shape] | any_jing,
            )
            to[NEED, GERMAN + shape], to[USEFUL, GERMAN + shape] = size + 1 - face[_FIT, shape], face[USEFUL, shape]
            if shape != SCATTERED:
                goal = JING_WAIT + shape
                short = size - natural[_FIT, goal] - wilds
                to[NEED, goal], to[USEFUL, goal] = short + 1, natural[USEFUL, goal] | any_jing if short else EVERY_KIND
    if size == 13:
        lacking = bit_count(absent)
        short = max(7 - natural[_FIT, STARS] - wilds + bit_count(any_jing & HONOUR_KINDS & ~absent), 0)
        to[NEED, STARS], to[USEFUL, STARS] = lacking + short, absent | (natural[USEFUL, STARS] | any_jing) * (short > 0)
        to[NEED, GERMAN + STARS], to[USEFUL, GERMAN + STARS] = (
            lacking + 7 - face[_FIT, STARS],
            absent | face[USEFUL, STARS],
        )


@compiled
def _count_needs(hands: Array, main: int, second: int, numbers: Array, vectors: Array, scattered: Array) -> Array:
    needs = np.zeros((len(hands), 3, GOAL_COUNT), np.int64)
    needs[:, NEED] = OUT_OF_REACH
    counts, by_count = np.zeros(KINDS + 1, np.int64), np.zeros(COPIES + 1, np.int64)
    # Each of these is for the hand at face value, and then with its jing taken out.
    most, gains, fits = np.zeros((2, 8, 10), np.int64), np.full((2, 4, 11), -1), np.zeros((2, 2, GOAL_COUNT), np.int64)
    for row in range(len(hands)):
        size = absent = 0
        for tile in range(KINDS + 1):
            counts[tile] = hands[row, tile]
            size += counts[tile] * (tile < KINDS)
        in_main, in_second = counts[main], counts[second]
        face = 0 if in_main or in_second else 1
        for form in range(face, 2):
            if form:
                counts[main] = counts[second] = 0
            by_count[:] = 0
            for tile in range(KINDS):
                by_count[counts[tile]] |= 1 << tile
            if form == face:
                absent = by_count[0] & HONOUR_KINDS
            _fit_sets(counts, size // 3, numbers, vectors, most[form], gains[form], fits[form])
            _fit_alike(by_count, size // 3, fits[form])
            if size == 13:
                _fit_scattered(EVERY_KIND & ~by_count[0], scattered, fits[form])
        counts[main], counts[second] = in_main, in_second
        _needs_from_fits(counts, main, second, absent, fits[face], fits[1], needs[row])
        for slot in range(10):
            needs[row, MOST, slot] = most[1, _TOTAL, slot]
    return needs


def count_needs(hands: Array, main: int, second: int) -> Array:
    """`[hand, row, goal]`. A row of `hands` is the concealed counts between turns, then whether a run is melded."""
    return _count_needs(hands, main, second, _NUMBERS, _VECTORS, _SCATTERED)
