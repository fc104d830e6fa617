"""What holds after every action of every deal, over random play, house rules and numbers of players."""

from random import Random

import pytest

from nanchang.formats.record import Record
from nanchang.formats.record_file import read_records, write_records
from nanchang.game.distance import distance
from nanchang.game.payments import total
from nanchang.game.tiles import list_tiles
from nanchang.game.wall import ALL_TILES
from tests.game.positions import random_steps

SEEDS = range(8)
MOST_ACTIONS = 4 * (49 + 1 + 16 + 16)
"""A discard or added kong for each draw and each meld, and three answers to it."""


def every_tile(deal):
    tiles = list(deal.undrawn)
    for hand in deal.hands:
        tiles += [*list_tiles(hand.counts), *hand.discards, *(tile for meld in hand.melds for tile in meld.tiles)]
    if deal.offer and deal.offer.by == "robbed_kong":
        tiles.append(deal.offer.tile)
    return sorted(tiles)


@pytest.mark.parametrize("seed", SEEDS)
def test_tiles_and_points_are_conserved_and_every_deal_ends(seed):
    random, endings, sizes = Random(seed), set(), set()
    for _ in range(30):
        for deal in random_steps(random):
            assert every_tile(deal) == ALL_TILES
            assert sum(deal.points) == 0
            assert len(deal.actions) <= MOST_ACTIONS
            assert deal.finished != bool(deal.waiting)
            for hand in deal.hands:
                assert tuple(hand.tiles) == list_tiles(hand.counts)
                if len(hand.tiles) % 3 == 1 and not (deal.offer and deal.offer.by == "robbed_kong"):
                    assert hand.ready == (distance(hand.counts, deal.jing, len(hand.melds)) == 0) or deal.finished
        for line in deal.payments:
            assert line.payer != line.payee and line.amount == total(line.factors) > 0
        for seat, hand in enumerate(deal.hands):
            assert sum(hand.counts) + 3 * len(hand.melds) == 13 + (seat == deal.winner)
        endings.add(deal.winner is None)
        sizes.add(len(deal.points))
    assert (endings, sizes) == ({True, False}, {2, 3, 4})


@pytest.mark.parametrize("seed", SEEDS)
def test_a_written_record_replays_to_the_same_result(seed):
    random = Random(seed)
    for _ in range(15):
        *_, deal = random_steps(random)
        [record] = read_records(write_records([Record(deal.setup, tuple(deal.actions))]).encode())
        again = record.replay()
        assert (again.payments, again.win, again.following) == (deal.payments, deal.win, deal.following)
