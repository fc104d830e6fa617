"""The master against the baseline, and against `greedy`: `uv run -m benchmarks.strength`."""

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
from nanchang.game.house_rules import DEFAULT_RULES, HouseRules
from nanchang.game.view import SeatView
from training.baseline import baseline
from training.tables import NAMED_RULES

OTHER_RARER_RULES = HouseRules(
    true_german_bonus=10,
    true_german="concealed",
    jing_claims=False,
    mirror="dealt",
    robbed_kong="double",
    feeder_pays="excess",
)
"""These seldom change a move, so they share a table."""
TABLES: dict[str, tuple[str | Bot, HouseRules, int]] = {
    "usual": (baseline, DEFAULT_RULES, 33_000),
    "greedy": ("greedy", DEFAULT_RULES, 29_000),
    "three": (baseline, HouseRules(players=3), 12_000),
    "two": (baseline, HouseRules(players=2), 16_000),
    **{name: (baseline, NAMED_RULES[name], 6_000) for name in ("giver_pays", "hard_wins", "high", "gentle")},
    "reserve=0": (baseline, HouseRules(reserve=0), 3_000),
    "must_throw_jing=true": (baseline, HouseRules(must_throw_jing=True), 3_000),
    "mirror=end": (baseline, HouseRules(mirror="end"), 3_000),
    "lower_jing=around": (baseline, HouseRules(lower_jing="around"), 3_000),
    "other_rarer": (baseline, OTHER_RARER_RULES, 3_000),
}
"""The opponent, the rules, and the walls. The first two have enough for a standard error of 0.03."""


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
