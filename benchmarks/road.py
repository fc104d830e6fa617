"""How hard each goal of the road is for each level of bot: `uv run -m benchmarks.road`."""

import gc
from random import Random
from typing import Annotated

import typer
from joblib import Parallel, delayed

from nanchang.app.history.digest import digest
from nanchang.app.road.messages import Stop
from nanchang.app.road.stars import goals_met
from nanchang.app.road.stops import stops
from nanchang.app.views.settlement import Player, settle
from nanchang.bots.master import speed_up
from nanchang.bots.play import play_out
from nanchang.bots.roster import LEVELS, make_bot
from nanchang.game.house_rules import HouseRules
from nanchang.game.match import MatchProgress
from nanchang.game.wall import Setup

MATCHES_A_TASK = 100


def play_match(stop: Stop, level: str, random: Random) -> list[bool]:
    """The goals that a bot meets in the player's seat."""
    rules, deals = HouseRules.from_dict(stop.rules), []
    bots = [make_bot(name, random.getrandbits(64)) for name in (level, *stop.neighbours)]
    players = [Player(name=""), *(Player(name="", bot=each) for each in stop.neighbours)]
    progress = MatchProgress.by_lot(random, rules)
    for _ in range(stop.deals):
        dealer, previous_jing, ladder = progress
        deal = play_out(Setup.shuffled(random, dealer, rules, previous_jing, ladder), bots)
        deals.append(digest("", 0, 0, settle(deal, players, stop.id)))
        progress = deal.following or progress
    return goals_met(stop, deals)


def _play_matches(stop: Stop, level: str, matches: range, seed: int) -> list[list[bool]]:
    gc.set_threshold(100_000)
    speed_up()
    return [play_match(stop, level, Random(f"road/{seed}/{match}")) for match in matches]


def main(
    matches: Annotated[int, typer.Option(min=1)] = 1000,
    seed: Annotated[int, typer.Option(help="Tune on another, so that these walls stay unseen.")] = 100,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
) -> None:
    tasks = [range(matches)[at : at + MATCHES_A_TASK] for at in range(0, matches, MATCHES_A_TASK)]
    for stop in stops():
        print(f"{stop.name.en}: {'; '.join(goal.words.en for goal in stop.goals)}")
        for level in LEVELS:
            parts = Parallel(jobs)(delayed(_play_matches)(stop, level, each, seed) for each in tasks)
            times = [sum(goal) for goal in zip(*(match for part in parts for match in part), strict=True)]
            shares = "".join(f"{100 * each / matches:6.1f}%" for each in times)
            print(f"  {level:<8}{shares}   {matches / max(1, times[0]):.1f} tries to clear", flush=True)


if __name__ == "__main__":
    # Workers must be able to import what they are sent.
    from benchmarks import road

    typer.run(road.main)
