"""Whether the master feeds less when the discarder pays alone: `uv run -m benchmarks.caution`.

Its opponents are `greedy`, which takes every win and plays alike under both rules, so only the master's care differs.
"""

from random import Random
from typing import Annotated

import numpy as np
import typer
from joblib import Parallel, delayed

from nanchang.bots.arena import Margin
from nanchang.bots.baselines import greedy
from nanchang.bots.master import master, speed_up
from nanchang.bots.play import Bot, play_out
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.wall import Setup
from training.baseline import baseline

BOTS: dict[str, Bot] = {"master": master, "baseline": baseline}
RULES = DEFAULT_RULES, HouseRules(discard_payers="giver")
DEALS_A_TASK = 250


def feeds(name: str, deals: range, seed: int) -> list[list[bool]]:
    """For each wall, whether the bot fed the win under each of the rules."""
    speed_up()

    def fed(deal: int, rules: HouseRules) -> bool:
        setup = Setup.shuffled(Random(f"caution/{seed}/{deal}"), deal % rules.players, rules)
        win = play_out(setup, [BOTS[name], greedy, greedy, greedy]).win
        return bool(win and win.occasion.giver == 0)

    return [[fed(deal, rules) for rules in RULES] for deal in deals]


def main(
    deals: Annotated[int, typer.Option(min=DEALS_A_TASK)] = 12_000,
    seed: int = 100,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
) -> None:
    for name in BOTS:
        tasks = (range(deals)[at : at + DEALS_A_TASK] for at in range(0, deals, DEALS_A_TASK))
        usual, alone = 100 * np.concatenate(Parallel(jobs)(delayed(feeds)(name, each, seed) for each in tasks)).T
        change, error = Margin.of((alone - usual).tolist())
        print(
            f"{name:<9}feeds in {usual.mean():.2f}% of deals, and {alone.mean():.2f}% when it would pay alone", end=""
        )
        print(f": {change:+.2f} ± {error:.2f} on {deals:,} walls", flush=True)


if __name__ == "__main__":
    # Workers must be able to import what they are sent.
    from benchmarks import caution

    typer.run(caution.main)
