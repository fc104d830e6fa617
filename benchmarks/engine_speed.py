"""The engine beside its peers, on one core: `uv run --group peers benchmarks/engine_speed.py`.

The two sides take turns and are timed in CPU time, so other load on the machine falls on both alike.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median

from mahjong.shanten import Shanten
from riichienv import RiichiEnv

from nanchang.game.distance import distance
from nanchang.game.tiles import KINDS, count_tiles
from nanchang.game.wall import ALL_TILES

TURNS = 15
DEALS = 4000
"""As many as the arena plays by default."""
WARMING_HANDS = 1_000_000
random = Random(0)

COLD = """
import random, time, tracemalloc
from nanchang.game.tiles import count_tiles
tiles = list(range(34)) * 4
random.seed(0)
hands = [(count_tiles(random.sample(tiles, 14)), random.randrange(34)) for _ in range({hands})]
{trace}
started = time.process_time()
from nanchang.game.distance import distance
for hand in hands:
    distance(*hand)
print(time.process_time() - started, tracemalloc.get_traced_memory()[0])
"""

# Not `arena random random`, which plays each deal four times over, move for move, and so finds the tables warm.
FRESH_DEALS = """
from random import Random
from nanchang.bots.play import play_out
from nanchang.bots.roster import make_bot
from nanchang.game.wall import Setup
random = Random({seed})
bots = [make_bot("random", random.getrandbits(64)) for _ in range(4)]
print(sum(len(play_out(Setup.shuffled(random), bots).actions) for _ in range({deals})))
"""


def fresh_hands(count: int) -> list[tuple[bytearray, int]]:
    return [(count_tiles(random.sample(ALL_TILES, 14)), random.randrange(KINDS)) for _ in range(count)]


def rate(work: Callable[[], int]) -> float:
    started = time.process_time()
    return work() / (time.process_time() - started)


def our_distances() -> float:
    hands = fresh_hands(20_000)
    return rate(lambda: len([distance(counts, jing) for counts, jing in hands]))


def their_distances() -> float:
    hands, shanten = [list(counts) for counts, _ in fresh_hands(2_000)], Shanten().calculate_shanten
    return rate(lambda: len([shanten(counts) for counts in hands]))


def our_deals() -> float:
    """A whole process, from its start and with empty tables."""
    code, before = FRESH_DEALS.format(seed=random.getrandbits(32), deals=DEALS), os.times()
    decisions = int(subprocess.check_output([sys.executable, "-c", code]))
    after = os.times()
    return decisions / (after.children_user + after.children_system - before.children_user - before.children_system)


def their_deals() -> int:
    decisions = 0
    for _ in range(500):
        game = RiichiEnv(seed=random.getrandbits(32), skip_mjai_logging=True)
        observations = game.reset()
        while not game.done():
            decisions += len(observations)
            observations = game.step({seat: random.choice(each.legal_actions()) for seat, each in observations.items()})
    return decisions


def compare(title: str, ours: Callable[[], float], peer: str, theirs: Callable[[], float]) -> None:
    turns = [(ours(), theirs()) for _ in range(TURNS)]
    us, them = map(median, zip(*turns, strict=True))
    ratios = [mine / other for mine, other in turns]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{title}: {us:,.0f} a second; {peer} {them:,.0f}; ratio {median(ratios):.2f} ({spread})", flush=True)


def from_cold(hands: int, *, trace: bool = False) -> list[float]:
    code = COLD.format(hands=hands, trace="tracemalloc.start()" if trace else "")
    return [float(figure) for figure in subprocess.check_output([sys.executable, "-c", code]).split()]


def main() -> None:
    for hand in fresh_hands(WARMING_HANDS):
        distance(*hand)
    compare("Distances", our_distances, "mahjong", their_distances)
    compare("Decisions on fresh deals", our_deals, "riichienv", lambda: rate(their_deals))
    for hands in (1, 1_000, 100_000):
        print(f"From cold, the first {hands:,} hands: {1000 * from_cold(hands)[0]:,.0f} ms")
    print(f"The tables after {WARMING_HANDS:,} hands: {from_cold(WARMING_HANDS, trace=True)[1] / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
