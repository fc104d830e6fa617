"""Scoring a hand in one line. Seat 0 deals, seat 1 wins, and C and F are the jing, unless a test says otherwise."""

from nanchang import HouseRules, score


def won(tiles, tile, by="self_draw", *, jing="C", winner=1, giver=None, melds=(), others_own_jing=True, **rules):
    if by in ("discard", "robbed_kong") and giver is None:
        giver = 2
    occasion = {"by": by, "winner": winner, "dealer": 0, "giver": giver, "others_own_jing": others_own_jing}
    return score(tiles, tile, jing=jing, melds=melds, rules=HouseRules(**rules), **occasion)


PLAIN = "23m45699p13789sC"
"""Waits on 1m and 4m, with C standing for 2s."""
GERMAN = "23m45699p123789s"
"""Waits on 1m and 4m, with no jing."""
JING_WAIT = "123m456p123789sC"
