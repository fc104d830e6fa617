"""The look-up tables against a plain search, which shares nothing with them."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from nanchang.game.distance import distance, useful_tiles, waits
from nanchang.game.tiles import NEXT, count_tiles
from tests.game.hands import near_hand

PAIRS = [(tile, tile) for tile in range(34)]
SETS = [
    *((tile, tile, tile) for tile in range(34)),
    *((low, low + 1, low + 2) for low in range(27) if low % 9 < 7),
    *combinations(range(27, 31), 3),
    (31, 32, 33),
]
SPREADS = [
    spread
    for size in range(1, 4)
    for spread in combinations(range(9), size)
    if all(high - low >= 3 for low, high in combinations(spread, 2))
]


@cache
def kept_in_groups(tiles, sets, pairs):
    """The most of these sorted tiles that some choice of sets and pairs holds."""
    if not tiles:
        return 0
    best = kept_in_groups(tiles[1:], sets, pairs)
    for group in SETS * bool(sets) + PAIRS * bool(pairs):
        if tiles[0] in group:
            rest = list(tiles)
            for tile in group:
                if tile in rest:
                    rest.remove(tile)
            left = (sets - 1, pairs) if len(group) == 3 else (sets, pairs - 1)
            best = max(best, len(tiles) - len(rest) + kept_in_groups(tuple(rest), *left))
    return best


def kept_scattered(tiles):
    honours = len({tile for tile in tiles if tile >= 27})
    suits = [{(len(each), sum(start + n in tiles for n in each)) for each in SPREADS} for start in (0, 9, 18)]
    sums = (map(sum, zip(*choice, strict=True)) for choice in product(*suits))
    return max(kept + min(honours, 14 - size) for size, kept in sums if size >= 7)


def searched_distance(tiles, jing, melds):
    naturals = tuple(sorted(tile for tile in tiles if tile not in (jing, NEXT[jing])))
    kept = kept_in_groups(naturals, 4 - melds, 1)
    if not melds:
        kept = max(kept, kept_in_groups(naturals, 0, 7), kept_scattered(naturals))
    return 13 - 3 * melds - kept - (len(tiles) - len(naturals))


@pytest.mark.parametrize(("melds", "changes"), [(0, 0), (0, 1), (0, 3), (0, 30), (1, 2), (2, 9), (3, 1), (4, 1)])
def test_distance_agrees_with_the_search(melds, changes):
    random = Random(f"{melds} {changes}")
    for _ in range(100):
        tiles, jing = near_hand(random, melds=melds, changes=changes)
        for hand in (tiles, tiles[1:]):
            assert distance(count_tiles(hand), jing, melds) == searched_distance(hand, jing, melds), (hand, jing)


@pytest.mark.parametrize("melds", range(4))
def test_useful_tiles_and_waits_agree_with_the_search(melds):
    random = Random(melds)
    for _ in range(12):
        (_, *tiles), jing = near_hand(random, melds=melds, changes=random.randrange(3))
        now = searched_distance(tiles, jing, melds)
        useful = [tile for tile in range(34) if searched_distance([*tiles, tile], jing, melds) < now]
        assert useful_tiles(count_tiles(tiles), jing, melds) == useful
        assert waits(count_tiles(tiles), jing, melds) == (useful if now == 0 else [])
