"""How many of a hand's tiles fit one complete hand, by table look-up.

Each family's counts give a short vector of best fits. Few distinct vectors exist, so each is kept once, and both
counts → vector and vector × vector → vector are memoised. The tables fill as they are used.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from struct import Struct

from nanchang.game.memo import Memo
from nanchang.game.tiles import HONOURS, RUNS_WITH, SUITS

_MOST_FAMILIES = 80_000
"""Of a suit's 400,000 possible counts, play meets few. This many take 7 MB."""

SCATTERED_TRIPLES = tuple(
    (low, middle, high) for low, middle, high in combinations(range(9), 3) if middle - low >= 3 and high - middle >= 3
)

_SHARES = [(whole, share, whole - share) for whole in range(10) for share in range(0, whole + 1, 2 - whole % 2)]
"""Each way for two families to share a hand's sets and its pair, as places in `SetFit.most`."""

split_families = Struct("9s9s9s7s").unpack
"""Counts as the three suits' and the honours'. It is quicker than four slices."""


class SetFit:
    """`most[2 * s + p]` tiles fit in s sets and p pairs. `a.plus[b]` is the fit of two families together."""

    __slots__ = ("most", "plus")

    def __init__(self, most: tuple[int, ...]) -> None:
        self.most = most
        self.plus: dict[SetFit, SetFit] = Memo(self._join)

    def _join(self, other: "SetFit") -> "SetFit":
        mine, theirs, most = self.most, other.most, [0] * 10
        for whole, share, rest in _SHARES:
            if (fit := mine[share] + theirs[rest]) > most[whole]:
                most[whole] = fit
        return _SET_FITS[tuple(most)]


class ScatteredFit:
    """十三烂 fills 14 of 16 places, three a suit and seven honours: `most[n]` tiles fit with n places left empty."""

    __slots__ = ("most", "plus")

    def __init__(self, most: tuple[int, ...]) -> None:
        self.most = most
        self.plus: dict[ScatteredFit, ScatteredFit] = Memo(self._join)

    def _join(self, other: "ScatteredFit") -> "ScatteredFit":
        return _SCATTERED_FITS[
            tuple(max(self.most[mine] + other.most[empty - mine] for mine in range(empty + 1)) for empty in range(3))
        ]


@dataclass(frozen=True, slots=True)
class FamilyFit:
    sets: SetFit
    scattered: ScatteredFit
    pairs: int
    tiles: int


_SET_FITS = Memo(SetFit)
_SCATTERED_FITS = Memo(ScatteredFit)
_shared_fit = cache(FamilyFit)


def _partial_sets(counts: bytes, first: int, family: range) -> Iterator[tuple[int, ...]]:
    """Each way that held tiles, the lowest among them, can be all or part of one set."""
    for copies in range(1, min(counts[first], 3) + 1):
        yield (first,) * copies
    for run in RUNS_WITH[family[first]]:
        others = [place for tile in run if (place := tile - family.start) > first and counts[place]]
        yield from ((first, other) for other in others)
        if len(others) == 2:
            yield first, *others


@cache
def _with_group(best: SetFit, rest: SetFit, size: int, can_be_pair: bool) -> SetFit:
    """The better, in each place, of `best` and of `rest` with `size` more tiles as a set or the pair."""
    most = list(best.most)
    most[2:] = [max(mine, fit + size) for mine, fit in zip(most[2:], rest.most, strict=False)]
    if can_be_pair:
        most[1::2] = [max(mine, fit + size) for mine, fit in zip(most[1::2], rest.most[::2], strict=True)]
    return _SET_FITS[tuple(most)]


def _family_set_fit(counts: bytes, family: range, table: dict[bytes, FamilyFit]) -> SetFit:
    first = len(counts) - len(counts.lstrip(b"\0"))
    if first == len(counts):
        return _SET_FITS[(0,) * 10]
    if family != HONOURS:
        # Tiles fit alike anywhere in a suit, and no set spans two empty places. So few shapes need working out.
        near, _, far = counts[first:].partition(b"\0\0")
        if first or any(far):
            return table[near.ljust(9, b"\0")].sets.plus[table[far.ljust(9, b"\0")].sets]

    def fit_without(group: tuple[int, ...]) -> SetFit:
        rest = bytearray(counts)
        for place in group:
            rest[place] -= 1
        return table[bytes(rest)].sets

    best = fit_without((first,))
    for group in _partial_sets(counts, first, family):
        best = _with_group(best, fit_without(group), len(group), len(group) < 3 and group[-1] == first)
    return best


@cache
def _scattered_in_suit(counts: bytes) -> tuple[int, ...]:
    held = [place for place, count in enumerate(counts) if count]
    if not held:
        return 0, 0, 0
    in_three = max(
        bool(counts[low]) + bool(counts[middle]) + bool(counts[high]) for low, middle, high in SCATTERED_TRIPLES
    )
    return in_three, 2 if held[-1] - held[0] >= 3 else 1, 1


def _scattered_in_honours(counts: bytes) -> tuple[int, ...]:
    kinds = len(counts) - counts.count(0)
    return min(kinds, 7), min(kinds, 6), min(kinds, 5)


def _family_table(family: range, scattered: Callable[[bytes], tuple[int, ...]]) -> dict[bytes, FamilyFit]:
    table: dict[bytes, FamilyFit] = Memo(
        lambda counts: _shared_fit(
            _family_set_fit(counts, family, table),
            _SCATTERED_FITS[scattered(bytes(map(bool, counts)))],
            sum([count // 2 for count in counts]),
            sum(counts),
        ),
        _MOST_FAMILIES,
    )
    return table


def _draw_table(fits: dict[bytes, FamilyFit]) -> dict[bytes, tuple[FamilyFit, ...]]:
    """A family's fit after drawing each of its kinds."""
    return Memo(
        lambda counts: tuple(
            fits[counts[:at] + bytes([held + 1]) + counts[at + 1 :]] for at, held in enumerate(counts)
        ),
        _MOST_FAMILIES // 4,
    )


SUIT_FITS = _family_table(SUITS[0], _scattered_in_suit)
HONOUR_FITS = _family_table(HONOURS, _scattered_in_honours)
SUIT_DRAWS = _draw_table(SUIT_FITS)
HONOUR_DRAWS = _draw_table(HONOUR_FITS)


def family_fits(counts: bytes) -> tuple[FamilyFit, FamilyFit, FamilyFit, FamilyFit]:
    m, p, s, z = split_families(counts)
    return SUIT_FITS[m], SUIT_FITS[p], SUIT_FITS[s], HONOUR_FITS[z]


def set_fit(counts: bytes) -> SetFit:
    m, p, s, z = family_fits(counts)
    return m.sets.plus[p.sets].plus[s.sets].plus[z.sets]


def fit_in_sets(counts: bytes, sets: int, pairs: int) -> int:
    return set_fit(counts).most[2 * sets + pairs]


def fit_in_scattered(counts: bytes) -> int:
    m, p, s, z = family_fits(counts)
    return m.scattered.plus[p.scattered].plus[s.scattered].plus[z.scattered].most[2]
