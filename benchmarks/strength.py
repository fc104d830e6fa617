"""The master against the released one, and against `greedy`: `uv run -m benchmarks.strength`."""

from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from nanchang.bots.arena import Contest, Margin, play_walls
from nanchang.bots.master import weigh
from nanchang.bots.master.fast.estimates import fast_estimator
from nanchang.bots.master.values import Estimator
from nanchang.bots.master.weights import Weights
from nanchang.bots.play import Bot
from nanchang.game.actions import Action
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules, RuleValue
from nanchang.game.view import SeatView
from training.released import released_master
from training.tables import NAMED_RULES

TABLES: dict[str, tuple[str | Bot, HouseRules, int]] = {
    "usual": (released_master, DEFAULT_RULES, 33_000),
    "greedy": ("greedy", DEFAULT_RULES, 29_000),
    "three": (released_master, HouseRules(players=3), 45_000),
    "two": (released_master, HouseRules(players=2), 92_000),
    "giver_pays": (released_master, NAMED_RULES["giver_pays"], 38_000),
    "hard_wins": (released_master, NAMED_RULES["hard_wins"], 78_000),
    "high": (released_master, NAMED_RULES["high"], 250_000),
    "gentle": (released_master, NAMED_RULES["gentle"], 32_000),
}
"""The opponent, the rules, and enough walls for a standard error of 0.03."""

RARER_RULES: dict[tuple[str, RuleValue], int] = {
    ("reserve", 0): 4_000,
    ("true_german_bonus", 10): 3_000,
    ("must_throw_jing", True): 6_000,
    ("jing_claims", False): 3_000,
    ("mirror", "dealt"): 3_000,
    ("mirror", "end"): 112_000,
    ("lower_jing", "around"): 8_000,
    ("true_german", "concealed"): 3_000,
    ("robbed_kong", "double"): 3_000,
    ("feeder_pays", "first"): 3_000,
    ("feeder_pays", "excess"): 3_000,
}
"""Each is played alone against `greedy`, on enough walls for a standard error of 0.1."""
TABLES |= {
    f"{name}={value}".lower(): ("greedy", HouseRules.from_dict({name: value}), walls)
    for (name, value), walls in RARER_RULES.items()
}


@cache
def _estimator(weights: Path) -> Estimator:
    return fast_estimator(Weights.parse(weights.read_bytes()))


def _candidate(weights: Path, view: SeatView) -> Action:
    return weigh(view, _estimator(weights))[0].action


def main(
    tables: Annotated[list[str] | None, typer.Argument(help=f"Some of: {', '.join(TABLES)}.")] = None,
    seed: Annotated[int, typer.Option(help="Tune on another, so that these walls stay unseen.")] = 100,
    walls: Annotated[int | None, typer.Option(min=2, help="For a quicker look.")] = None,
    weights: Annotated[Path | None, typer.Option(exists=True, help="Measure these, not those that ship.")] = None,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
) -> None:
    if unknown := set(tables or ()) - TABLES.keys():
        raise typer.BadParameter(f"there is no table {min(unknown)}; choose from {', '.join(TABLES)}")
    for name in tables or TABLES:
        opponent, rules, enough = TABLES[name]
        contest = Contest(partial(_candidate, weights) if weights else "master", opponent, seed, rules)
        points = [result.points for result in play_walls(contest, walls or enough, jobs)]
        mean, stderr = Margin.of(points)
        print(f"{name:<24}{mean:+.3f} ± {stderr:.3f} on {len(points):,} walls", flush=True)


if __name__ == "__main__":
    # Workers must be able to import what they are sent.
    from benchmarks import strength

    typer.run(strength.main)
