"""Walls for deals that end within a few turns, so that a test can afford a whole match."""

from collections import Counter
from random import Random

from nanchang.game.tiles import RUNS, TILES
from nanchang.game.wall import ALL_TILES, Setup


def dealt_places(order, players=4):
    """Where in the wall the 13 tiles lie of the player who is `order` places after the dealer."""
    return [4 * (players * turn + order) + each for turn in range(3) for each in range(4)] + [12 * players + order]


class ReadyHands(Random):
    """Shuffles a wall so that every seat is dealt a hand that lacks one tile."""

    def __init__(self, seed=None, players=4):
        super().__init__(seed)
        self._players = players

    def __reduce__(self):
        return ReadyHands, (None, self._players), self.getstate()

    def shuffle(self, wall):
        left, dealt = Counter(ALL_TILES), {}
        for order in range(self._players):
            places = dealt_places(order, self._players)
            hand = self._take(left, [(tile, tile) for tile in TILES])
            for _ in range(4):
                hand += self._take(left, RUNS)
            left[hand[-1]] += 1
            dealt.update(zip(places, hand[:-1], strict=True))
        rest = list(left.elements())
        super().shuffle(rest)
        wall[:] = [dealt[place] if place in dealt else rest.pop() for place in range(len(wall))]

    def _take(self, left, groups):
        group = self.choice([each for each in groups if all(each.count(tile) <= left[tile] for tile in each)])
        left.subtract(group)
        return group


def stacked_setup(wall, dice, dealer, rules, *others):
    """Stands for `Setup` at a table that cheats."""
    return Setup.shuffled(ReadyHands(1, rules.players), dealer, rules, *others)
