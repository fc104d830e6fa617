"""How far a hand is from winning, and which tiles bring it nearer."""

from nanchang.game.distance_tables import HONOUR_DRAWS, HONOUR_FITS, SUIT_DRAWS, SUIT_FITS, family_fits, split_families
from nanchang.game.tiles import NEXT, TILES, Counts, Tile


def distance(counts: Counts, jing: Tile, melds: int = 0) -> int:
    """Tiles to exchange before the concealed hand is ready, with its jing wild: 0 is ready, −1 complete."""
    # Everything leans on this function, so it reads the tables itself and calls no helper.
    rest = bytearray(counts)
    second = NEXT[jing]
    wilds = rest[jing] + rest[second]
    rest[jing] = rest[second] = 0
    characters, dots, bamboo, honours = split_families(rest)
    m = SUIT_FITS[characters]
    p = SUIT_FITS[dots]
    s = SUIT_FITS[bamboo]
    z = HONOUR_FITS[honours]
    fit = m.sets.plus[p.sets].plus[s.sets].plus[z.sets].most[9 - 2 * melds]
    if not melds:
        scattered = m.scattered.plus[p.scattered].plus[s.scattered].plus[z.scattered].most[2]
        if scattered > fit:
            fit = scattered
        # Seven pairs take one tile each, and a second where it is held.
        paired = 7 + m.pairs + p.pairs + s.pairs + z.pairs
        if paired > fit:
            fit = min(paired, m.tiles + p.tiles + s.tiles + z.tiles)
    return 13 - 3 * melds - fit - wilds


def useful_tiles(counts: Counts, jing: Tile, melds: int = 0) -> list[Tile]:
    """The kinds whose draw would lower the distance of a hand of 13, less three for each meld."""
    rest = bytearray(counts)
    useful = {jing, NEXT[jing]}
    fit = 13 - 3 * melds - distance(rest, jing, melds) - rest[jing] - rest[NEXT[jing]]
    rest[jing] = rest[NEXT[jing]] = 0
    naturals, slot = bytes(rest), 9 - 2 * melds
    m, p, s, z = family_fits(naturals)
    # A draw changes one family and adds at most one to a fit, so only the shapes that now fit best can gain.
    in_sets = m.sets.plus[p.sets].plus[s.sets].plus[z.sets].most[slot] == fit
    scattered = not melds and m.scattered.plus[p.scattered].plus[s.scattered].plus[z.scattered].most[2] == fit
    for start, a, b, c in ((0, p, s, z), (9, m, s, z), (18, m, p, z), (27, m, p, s)):
        drawn = (SUIT_DRAWS if start < 27 else HONOUR_DRAWS)[naturals[start : start + 9]]
        if in_sets:
            sets = a.sets.plus[b.sets].plus[c.sets].plus
            useful.update([tile for tile, each in enumerate(drawn, start) if sets[each.sets].most[slot] > fit])
        if scattered:
            apart = a.scattered.plus[b.scattered].plus[c.scattered].plus
            useful.update([tile for tile, each in enumerate(drawn, start) if apart[each.scattered].most[2] > fit])
    paired = 7 + m.pairs + p.pairs + s.pairs + z.pairs
    if not melds and paired >= fit:
        useful.update([tile for tile in TILES if paired + naturals[tile] % 2 > fit])
    return sorted(useful)


def waits(counts: Counts, jing: Tile, melds: int = 0) -> list[Tile]:
    """The kinds that would complete the hand if drawn, even if none is left."""
    return useful_tiles(counts, jing, melds) if distance(counts, jing, melds) == 0 else []
