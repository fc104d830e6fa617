"""How many tiles a hand lacks for each goal, and which draws would make that one fewer.

A draw adds at most one tile to a fit, so one set of kinds tells of all 34 draws. Each family's table says which draws
add to each of its own fits, and such a draw helps the hand just when that fit is part of a best one.
"""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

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
from nanchang.bots.master.kinds import EVERY_KIND, HONOUR_KINDS, Kinds, jing_kinds
from nanchang.game.distance_tables import HONOUR_FITS, SUIT_FITS, FamilyFit, ScatteredFit, SetFit, split_families
from nanchang.game.memo import Memo
from nanchang.game.tiles import COPIES, HONOURS, KINDS, NEXT, Tile

Need: TypeAlias = tuple[int, Kinds]
"""The tiles that a goal lacks, and the useful kinds."""
_Fit: TypeAlias = tuple[int, Kinds]
"""The tiles that fit a goal, and the kinds that would fit too."""

_MOST_FAMILIES = 8192


class _Family(NamedTuple):
    """Kinds are numbered from the family's first."""

    sets: SetFit
    set_gains: tuple[Kinds, ...]
    """For each of `sets.most`, the draws that add to it."""
    scattered: ScatteredFit
    scattered_gains: tuple[Kinds, ...]
    by_count: int
    """Four `Kinds` side by side: those not held, and those held once, twice and three times."""


@lru_cache(maxsize=4096)
def _gained(before: tuple[int, ...], after: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(at for at, most in enumerate(before) if after[at] > most)


def _family(counts: bytes, fits: dict[bytes, FamilyFit]) -> _Family:
    fit, set_gains, scattered_gains, by_count = fits[counts], [0] * 10, [0] * 3, 0
    for place, held in enumerate(counts):
        if held < COPIES:
            kind, drawn = 1 << place, fits[counts[:place] + bytes([held + 1]) + counts[place + 1 :]]
            by_count |= kind << KINDS * held
            for at in _gained(fit.sets.most, drawn.sets.most):
                set_gains[at] |= kind
            for at in _gained(fit.scattered.most, drawn.scattered.most):
                scattered_gains[at] |= kind
    return _Family(fit.sets, tuple(set_gains), fit.scattered, tuple(scattered_gains), by_count)


_SUITS: dict[bytes, _Family] = Memo(lambda counts: _family(counts, SUIT_FITS), _MOST_FAMILIES)
_HONOURS: dict[bytes, _Family] = Memo(lambda counts: _family(counts, HONOUR_FITS), _MOST_FAMILIES // 4)


@lru_cache(maxsize=16_384)
def _best_shares(mine: SetFit | ScatteredFit, rest: SetFit | ScatteredFit, whole: int) -> tuple[int, ...]:
    """Which of one family's fits can be part of the hand's best `most[whole]`."""
    # An odd place of a SetFit holds the pair, which an even whole does not have.
    shares = range(0, whole + 1, 2 - whole % 2 if isinstance(mine, SetFit) else 1)
    fits = [mine.most[share] + rest.most[whole - share] for share in shares]
    most = max(fits)
    return tuple(share for share, fit in zip(shares, fits, strict=True) if fit == most)


def _gains(whole: int, *families: tuple[SetFit | ScatteredFit, tuple[Kinds, ...], SetFit | ScatteredFit]) -> Kinds:
    """The draws that add to `most[whole]`. Each family comes with its own gains and the fit of the others."""
    kinds = start = 0
    for mine, gains, rest in families:
        for share in _best_shares(mine, rest, whole):
            kinds |= gains[share] << start
        start += 9
    return kinds


def _in_groups(groups: int, threes: int, twos: int, ones: int) -> int:
    """The tiles in that many of the largest groups."""
    return min(groups, threes) + min(groups, threes + twos) + min(groups, threes + twos + ones)


@cache
def _fits_alike(sets: int, *tally: int) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """From how many kinds are held once to four times: the fits of seven pairs and of pungs, then both less the pair.

    Each comes with the counts, 0 to 3, of the kinds whose draw would add to it.
    """

    def fits(ones: int, twos: int, threes: int, fours: int) -> tuple[int, ...]:
        pairs, pungs = (0, twos + threes + 2 * fours, ones + threes), (threes + fours, twos, ones + fours)
        whole = _in_groups(7, *pairs), _in_groups(sets + 1, *pungs) - (threes + fours > sets)
        return *whole, _in_groups(6, *pairs), _in_groups(sets, *pungs)

    drawn = [
        fits(*(kinds - (count == held) + (count == held + 1) for count, kinds in enumerate(tally, 1)))
        for held in range(COPIES)
    ]
    return tuple(
        (fit, tuple(held for held in range(COPIES) if drawn[held][at] > fit)) for at, fit in enumerate(fits(*tally))
    )


def _fits(counts: bytes, sets: int, shapes: tuple[int, ...], *, waits: bool) -> dict[int, _Fit]:
    """By shape, at face value. `waits` adds the fits less the pair, at `JING_WAIT + shape`. STARS is suits only."""
    characters, dots, bamboo, honours = split_families(counts)
    m, p, s, z = _SUITS[characters], _SUITS[dots], _SUITS[bamboo], _HONOURS[honours]
    left, right = m.sets.plus[p.sets], s.sets.plus[z.sets]
    families = (
        (m.sets, m.set_gains, p.sets.plus[right]),
        (p.sets, p.set_gains, m.sets.plus[right]),
        (s.sets, s.set_gains, z.sets.plus[left]),
        (z.sets, z.set_gains, s.sets.plus[left]),
    )
    most = left.plus[right].most
    fits = {PLAIN: (most[2 * sets + 1], _gains(2 * sets + 1, *families))}
    if waits:
        fits[JING_WAIT + PLAIN] = most[2 * sets], _gains(2 * sets, *families)

    if PUNGS in shapes:
        by_count = m.by_count | p.by_count << 9 | s.by_count << 18 | z.by_count << 27
        alike = _fits_alike(sets, counts.count(1), counts.count(2), counts.count(3), counts.count(4))
        for goal, (fit, gaining) in zip((PAIRS, PUNGS, JING_WAIT + PAIRS, JING_WAIT + PUNGS), alike, strict=True):
            kinds = 0
            for held in gaining:
                kinds |= by_count >> KINDS * held
            fits[goal] = fit, kinds & EVERY_KIND

    if SCATTERED in shapes:
        a, b, c, d = m.scattered, p.scattered, s.scattered, z.scattered
        bc, ac, ab = b.plus[c], a.plus[c], a.plus[b]
        suits = ab.plus[c]
        fits[STARS] = (
            suits.most[2],
            _gains(2, (a, m.scattered_gains, bc), (b, p.scattered_gains, ac), (c, s.scattered_gains, ab)),
        )
        fits[SCATTERED] = (
            suits.plus[d].most[2],
            _gains(
                2,
                (a, m.scattered_gains, bc.plus[d]),
                (b, p.scattered_gains, ac.plus[d]),
                (c, s.scattered_gains, ab.plus[d]),
                (d, z.scattered_gains, suits),
            ),
        )
    return fits


def without_jing(counts: bytes, jing: Tile) -> bytes:
    naturals = bytearray(counts)
    naturals[jing] = naturals[NEXT[jing]] = 0
    return bytes(naturals)


def count_needs(counts: bytes, has_run: bool, jing: Tile) -> list[Need]:
    """By goal, for the concealed counts between turns. `has_run`: a run is melded."""
    second, size = NEXT[jing], sum(counts)
    sets, wilds, any_jing = size // 3, counts[jing] + counts[second], jing_kinds(jing)
    shapes = (PLAIN, PAIRS, PUNGS, SCATTERED) if sets == 4 else (PLAIN,) if has_run else (PLAIN, PUNGS)
    natural = _fits(without_jing(counts, jing), sets, shapes, waits=True)
    face = _fits(counts, sets, shapes, waits=False) if wilds else natural

    needs = [(OUT_OF_REACH, 0)] * GOAL_COUNT
    for shape in shapes:
        fit, useful = natural[shape]
        needs[shape] = size + 1 - fit - wilds, useful | any_jing
        fit, useful = face[shape]
        needs[GERMAN + shape] = size + 1 - fit, useful
        if shape != SCATTERED:
            # A 精吊 wait is reached first, and then any draw completes it.
            fit, useful = natural[JING_WAIT + shape]
            short = size - fit - wilds
            needs[JING_WAIT + shape] = short + 1, useful | any_jing if short else EVERY_KIND
    if sets == 4:
        # All seven honours must be there at face value, so one of each honour jing is not wild.
        absent = (_HONOURS[counts[HONOURS.start :]].by_count << HONOURS.start) & HONOUR_KINDS
        lacking, spare = absent.bit_count(), wilds - (any_jing & HONOUR_KINDS & ~absent).bit_count()
        fit, useful = natural[STARS]
        short = 7 - fit - spare
        needs[STARS] = (lacking + short, absent | useful | any_jing) if short > 0 else (lacking, absent)
        fit, useful = face[STARS]
        needs[GERMAN + STARS] = lacking + 7 - fit, absent | useful
    return needs
