"""Seeded hands on and near every winning shape, which uniform hands seldom reach."""

from collections import Counter

from nanchang.game.tiles import HONOURS, NEXT, RUNS, SUITS


def complete_hand(random, melds=0):
    """The concealed tiles of a winning hand, perhaps with a fifth copy."""
    kinds = range(34) if random.random() < 0.5 else random.choice([*SUITS, HONOURS])
    style = random.choice(["sets", "sets", "pungs"] if melds else ["sets", "sets", "pungs", "pairs", "scattered"])
    if style == "pairs":
        return 2 * random.choices(kinds, k=7)
    if style == "scattered":
        spreads = [(0, 3, 6), (0, 3, 8), (0, 4, 7), (1, 4, 7), (1, 5, 8), (2, 5, 8)]
        return random.sample([*(suit[n] for suit in SUITS for n in random.choice(spreads)), *HONOURS], 14)
    sets = [(tile,) * 3 for tile in kinds] + [run for run in RUNS if run[0] in kinds and style == "sets"]
    return [tile for group in random.choices(sets, k=4 - melds) for tile in group] + [random.choice(kinds)] * 2


def near_hand(random, *, melds=0, changes=0):
    """A winning hand with some tiles made jing and up to `changes` replaced, in any order; and its 正精."""
    while True:
        tiles = complete_hand(random, melds)
        jing = random.choice(tiles) if random.random() < 0.4 else random.randrange(34)
        swaps = random.choices([jing, NEXT[jing]], k=random.choice([0, 0, 1, 2, 4]))
        for tile in swaps + random.choices(range(34), k=changes):
            tiles[random.randrange(len(tiles))] = tile
        random.shuffle(tiles)
        if max(Counter([*tiles, jing]).values()) <= 4:
            return tiles, jing
