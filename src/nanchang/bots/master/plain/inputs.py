"""What the network is told of a position, piece by piece."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from math import sqrt
from typing import NamedTuple, TypeAlias

from nanchang.bots.master import slots
from nanchang.bots.master.decision import AFTER_DISCARD, AFTER_KONG, DISCARDED, MOMENT, Decision
from nanchang.bots.master.goals import GERMAN, GOAL_COUNT, JING_WAIT, PAIRS, PLAIN, PUNGS, SCATTERED
from nanchang.bots.master.kinds import ALL_COPIES, EVERY_KIND, HONOUR_KINDS, Copies, Kinds, flags_of, jing_kinds
from nanchang.bots.master.plain.needs import Need
from nanchang.bots.master.plain.network import Inputs
from nanchang.bots.master.readings import CHOWED, IN_WALL, RISK, Reading
from nanchang.bots.master.stakes import DISCARD, KONG_DRAW, SELF_DRAW, Stakes
from nanchang.game.distance_tables import SetFit
from nanchang.game.jing import tile_points
from nanchang.game.tiles import DRAGONS, HONOURS, KINDS, NEXT, Counts, Tile

GoalCounts: TypeAlias = tuple[int, int, int, int, int]
"""A goal's place in its blocks of slots; then its useful tiles, their kinds, and those to be had by pung and chow."""
Wins: TypeAlias = tuple[tuple[int, Copies], ...]
"""Each sum that a hand's waits pay, with the tiles that pay it."""
Want: TypeAlias = tuple[int, Copies, Copies, Copies]
"""A place in the blocks of slots; the tiles wanted; those that any rival could give; those that only a chow could."""
_Ladder: TypeAlias = tuple[float, tuple[tuple[float, int], ...]]
"""A hand's worth after an idle draw; then, best first, each greater worth with the goal whose useful tiles give it."""

_CLASSES = [kinds * ALL_COPIES for kinds in slots.CLASS_KINDS]
_MIDDLE = sum(_CLASSES[2:5])
"""The threes to the sevens."""
_SHAPES = [(goal, goal % GERMAN) for goal in range(GOAL_COUNT)]
_SCALES = [*([fade] * GOAL_COUNT for fade in slots.FADES), [slots.ODDS[goal // JING_WAIT] for goal, _ in _SHAPES]]


def moment_slots(position: bytes, decision: Decision) -> list[int]:
    wilds, sets = position[decision.jing] + position[NEXT[decision.jing]], sum(position[:KINDS]) // 3
    found = [slots.MOMENT + 2 * position[MOMENT] + decision.declined, slots.WILDS + 5 * min(wilds, 4) + sets]
    if decision.doublings >= 0:
        found.append(slots.RAISED + min(decision.doublings + tile_points(position[DISCARDED], decision.jing), 4))
    return found


def discard_inputs(tile: Tile, decision: Decision, reading: Reading) -> Inputs:
    """What kind of tile goes, and how likely it is to be claimed for a meld."""
    kind = slots.JING if tile_points(tile, decision.jing) else slots.CLASS[tile]
    yield slots.DISCARDED + 4 * kind + decision.unseen[tile], 1
    for slot, chances in enumerate(reading[CHOWED:IN_WALL], slots.CLAIMED):
        yield slot, 4 * chances[tile]


def feeding_input(position: bytes, reading: Reading) -> tuple[int, float]:
    return slots.FEEDING + (position[MOMENT] != AFTER_DISCARD), 8 * reading[RISK][position[DISCARDED]]


def set_slots(fit: SetFit, sets: int) -> list[int]:
    """How many tiles the hand, jing apart, is short of each number of sets, with and without a pair."""
    return [
        slots.SETS + 6 * (place + 8 - 2 * sets) + min(3 * (place // 2) + 2 * (place % 2) - fit.most[place], 5)
        for place in range(1, 2 * sets + 2)
    ]


class FamilyShape(NamedTuple):
    """One family's tiles, jing apart. Kinds are numbered from the family's first."""

    slots: tuple[int, ...]
    by_pung: Kinds
    by_chow: Kinds
    """The kinds that could be chowed but not punged."""


def _neighbours(counts: bytes, place: int) -> int:
    """A bit for each of the two places on either side, counted from the suit's nearer end."""
    near, inward = 0, 1 if place < 5 else -1
    for step in (-2, -1, 1, 2):
        other = place + inward * step
        near = 2 * near + (0 <= other < 9 and counts[other] > 0)
    return near


@lru_cache(maxsize=4096)
def family_shape(counts: bytes) -> FamilyShape:
    """Each held kind with its neighbours. The length tells a suit from the winds and the dragons."""
    size, kinds = sum(counts), len(counts) - counts.count(0)
    suit, dragons = len(counts) > len(HONOURS), len(counts) == len(DRAGONS)
    found, by_pung, by_chow = [slots.FAMILY + 10 * (size > kinds if suit else 2 + dragons) + min(size, 9)], 0, 0
    for place, held in enumerate(counts):
        if suit:
            near = _neighbours(counts, place)
            in_run, shape = near & near >> 1 > 0, 16 * slots.CLASS[place] + near
        else:
            in_run, shape = kinds - (held > 0) >= 2, 80 + 8 * dragons + kinds
        by_pung |= (held >= 2) << place
        by_chow |= (held < 2 and in_run) << place
        if held:
            found.append(slots.HELD + 3 * shape + min(held, 3) - 1)
    return FamilyShape(tuple(found), by_pung, by_chow)


def supply_slots(counts: bytes, first: Tile, unseen: Counts) -> list[int]:
    """How many more there may be of each kind held, in the family that starts at `first`. All at half strength."""
    return [
        slots.HELD_UNSEEN + 8 * slots.CLASS[tile] + 4 * (held > 1) + min(unseen[tile], 3)
        for tile, held in enumerate(counts, first)
        if held
    ]


def goal_counts(needs: Sequence[int], useful: Sequence[Copies], by_pung: Copies, by_chow: Copies) -> list[GoalCounts]:
    """How far each goal is, and how many unseen tiles bring it nearer. A far goal is told of in less detail."""
    return [
        (
            slots.FARTHEST * goal + need - 1,
            tiles.bit_count() if need < 6 else 0,
            (tiles & EVERY_KIND).bit_count() if need < 4 else 0,
            (tiles & by_pung).bit_count() if need < 5 and shape in (PLAIN, PUNGS) else 0,
            (tiles & by_chow).bit_count() if need < 5 and shape == PLAIN else 0,
        )
        for (goal, shape), need, tiles in zip(_SHAPES, needs, useful, strict=True)
        if need <= slots.FARTHEST
    ]


def goal_inputs(counts: GoalCounts) -> Inputs:
    place, useful, kinds, by_pung, by_chow = counts
    return (
        (slots.NEED + place, 1),
        (slots.USEFUL + place, sqrt(useful) / 3),
        (slots.USEFUL_KINDS + place, kinds / 8),
        (slots.BY_PUNG + place, by_pung / 4),
        (slots.BY_CHOW + place, by_chow / 10),
    )


def nearest_slot(needs: Sequence[int], useful: Sequence[Copies], unseen: Copies) -> int:
    """How far the nearest shape is, and how many draws would leave some goal nearer than that."""
    nearest, nearer = min(needs[:GERMAN]), 0
    for need, tiles in zip(needs, useful, strict=True):
        if need <= nearest:
            nearer |= tiles if need == nearest else unseen
    return slots.NEAREST + 8 * (min(nearest, 5) - 1) + min(int(sqrt(nearer.bit_count()) * 0.9), 7)


def source_sorts(decision: Decision) -> list[Copies]:
    """Honours, ones and nines, jing, and the tiles that rivals seem not to want."""
    jing = jing_kinds(decision.jing)
    sorts = HONOUR_KINDS & ~jing, slots.CLASS_KINDS[0] & ~jing, jing, decision.table.loose & ~jing
    return [kinds * ALL_COPIES for kinds in sorts]


def wants(needs: Sequence[int], useful: Sequence[Copies], by_pung: Copies, by_chow: Copies) -> Iterator[Want]:
    """Of the nearest shapes, as they are and as 德国."""
    for german, start in enumerate((PLAIN, GERMAN)):
        nearest, wanted = min(needs[start : start + GERMAN]), 0
        if nearest <= 3:
            for goal in range(start, start + GERMAN):
                if needs[goal] == nearest:
                    wanted |= useful[goal]
            from_any = wanted if nearest == 1 else wanted & by_pung
            yield 3 * german + nearest - 1, wanted, from_any, wanted & by_chow & ~from_any


def source_counts(want: Want, sorts: list[Copies]) -> tuple[int, ...]:
    """The want's place, and then how many of its tiles are of each sort."""
    place, wanted, _, _ = want
    return place, *[(wanted & sort).bit_count() for sort in sorts]


def source_inputs(counts: tuple[int, ...]) -> Inputs:
    return [(slot, count / 8) for slot, count in enumerate(counts[1:], slots.SOURCES + 4 * counts[0])]


def supply_inputs(want: Want, reading: Reading) -> Inputs:
    """How much likelier than others the wanted tiles are to come, from the wall and from the rivals."""
    place, *sources = want
    return [
        (slots.SUPPLY + 3 * place + source, sum(compress(reading[IN_WALL + source], flags_of(tiles & EVERY_KIND))))
        for source, tiles in enumerate(sources)
        if tiles
    ]


class Waits(NamedTuple):
    moment: int
    drawn: Wins
    offered: Wins


def wins_by_pay(needs: Sequence[Need], stakes: Stakes, way: int, among: Copies) -> Wins:
    """On a discard, this holds for tiles that are not jing."""
    waiting, wins = 1 in (needs[JING_WAIT + PLAIN][0], needs[JING_WAIT + PAIRS][0]), []
    for shape, (need, kinds) in enumerate(needs[:GERMAN]):
        if need == 1:
            waited = waiting if way == DISCARD else shape < SCATTERED and needs[JING_WAIT + shape][0] == 1
            wins.append((stakes[way][shape][2 * waited], kinds))
            if needs[GERMAN + shape][0] == 1:
                wins.append((stakes[way][shape][2 * waited + 1], kinds & needs[GERMAN + shape][1]))
    best = []
    for pays, kinds in sorted(wins, reverse=True):
        if pays and (tiles := kinds * ALL_COPIES & among):
            best.append((pays, tiles))
            among ^= tiles
    return tuple(best)


def waits_of(needs: Sequence[Need], moment: int, stakes: Stakes, jing: Tile, unseen: Copies) -> Waits:
    not_jing = unseen & ~(jing_kinds(jing) * ALL_COPIES)
    drawn = wins_by_pay(needs, stakes, KONG_DRAW if moment >= AFTER_KONG else SELF_DRAW, unseen)
    return Waits(moment, drawn, wins_by_pay(needs, stakes, DISCARD, not_jing))


def wait_inputs(waits: Waits, unseen: Copies) -> Inputs:
    """What the waits pay, each weighed by its chance."""
    total, timing = unseen.bit_count(), min(waits.moment // AFTER_DISCARD, 2)

    def mean(wins: Wins, among: Copies) -> float:
        return sum([pays * (tiles & among).bit_count() for pays, tiles in wins]) / total

    yield slots.DRAW_MEAN + waits.moment, mean(waits.drawn, unseen) / 10
    for pays, tiles in waits.drawn:
        yield slots.DRAW_PAYS + 8 * timing + bisect_left(slots.DRAW_STEPS, pays), 3 * tiles.bit_count() / total
    for tile_class, members in enumerate(_CLASSES):
        yield slots.OFFER_MEAN + tile_class, mean(waits.offered, members) / 2
    for pays, tiles in waits.offered:
        slot = slots.OFFER_PAYS + bisect_left(slots.OFFER_STEPS, pays)
        yield slot, 5 * (tiles & ~_MIDDLE).bit_count() / total
        yield slot + 7, 5 * (tiles & _MIDDLE).bit_count() / total


def goal_stakes(stakes: Stakes) -> tuple[int, ...]:
    return tuple(stakes[SELF_DRAW][shape][goal // GERMAN] for goal, shape in _SHAPES)


@lru_cache(maxsize=2048)
def _ladders(stakes: tuple[int, ...], needs: tuple[int, ...]) -> list[_Ladder]:
    """A goal's worth is its stake, thinned by the tiles that it needs: by each of the fades, and last by the odds."""
    ladders = []
    for scales in _SCALES:
        goals = list(zip(range(GOAL_COUNT), stakes, scales, needs, strict=True))
        idle = max([stake * scale[need] for _, stake, scale, need in goals])
        rungs = [(worth, goal) for goal, stake, scale, need in goals if (worth := stake * scale[need - 1]) > idle]
        ladders.append((idle, tuple(sorted(rungs, reverse=True))))
    return ladders


def _sum_worths(ladder: _Ladder, useful: Sequence[Copies], draws: Copies) -> tuple[float, float]:
    """Over the draws, the best worth that each would give the hand, and its square root."""
    (idle, rungs), whole, damped = ladder, 0.0, 0.0
    for worth, goal in rungs:
        if part := useful[goal] & draws:
            draws ^= part
            whole += part.bit_count() * worth
            damped += part.bit_count() * sqrt(worth)
    return whole + draws.bit_count() * idle, damped + draws.bit_count() * sqrt(idle)


def promise_inputs(
    stakes: tuple[int, ...], needs: tuple[int, ...], useful: list[Copies], wins: Wins, unseen: Copies, claims: Copies
) -> tuple[list[tuple[int, float]], float]:
    """Rough worths of the hand after its next draw; and one of them, the stake, again."""
    *faded, by_odds = _ladders(stakes, needs)
    inputs: list[tuple[int, float]] = []
    for pace, ladder in enumerate(faded):
        whole, damped = _sum_worths(ladder, useful, unseen)
        inputs += (slots.PROMISE + pace, whole / 1000), (slots.PROMISE + 3 + pace, damped / 200)
    if wins:
        # The winning draws join the goals, with what they pay as their worth.
        idle, rungs = by_odds
        paying = [(pays, goal) for goal, (pays, _) in enumerate(wins, GOAL_COUNT) if pays > idle]
        by_odds = idle, tuple(sorted([*rungs, *paying], reverse=True))
        useful = useful + [tiles for _, tiles in wins]
    whole, damped = _sum_worths(by_odds, useful, unseen)
    claimed, _ = _sum_worths(by_odds, useful, unseen & claims)
    total = unseen.bit_count()
    stake = 0.01 + whole / (10 * total)
    inputs += (slots.STAKE, stake), (slots.PROMISE + 6, damped / total), (slots.PROMISE + 7, claimed / (3 * total))
    return inputs, stake
