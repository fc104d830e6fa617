"""Whether the coach's odds come true: `uv run -m benchmarks.odds`. With `--plot FILE` it also draws them."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer
from joblib import Parallel, delayed

from nanchang.bots.baselines import greedy
from nanchang.bots.master import speed_up, weigh
from nanchang.bots.master.fast.compiled import Array
from nanchang.game.deal import Deal
from nanchang.game.foresight import tile_offered
from nanchang.game.house_rules import HouseRules
from nanchang.game.view import seat_view
from nanchang.game.wall import Setup

from .odds_plot import Fifths, plot

TABLES = {"four masters": (4, 4), "against greedy": (4, 1), "three masters": (3, 3)}
"""How many play, and how many of them are the master."""
DEALS_A_TASK = 250


class Foretold(NamedTuple):
    """What the master said of the move that it made, and what followed. `fed` is −1 if the move offered no tile."""

    win: float
    won: bool
    pays: float
    paid: int
    risk: float
    fed: int


def _foretold(setup: Setup, masters: int) -> Iterator[Foretold]:
    deal, made = Deal(setup), []
    while deal.waiting:
        view = seat_view(deal, next(iter(deal.waiting)))
        if view.seat < masters:
            made.append((view, best := weigh(view)[0]))
        deal.act(view.seat, best.action if view.seat < masters else greedy(view))
    for view, best in made:
        won, last = deal.winner == view.seat, len(deal.plays) == len(view.plays) + 2
        fed = bool(deal.win and deal.win.occasion.giver == view.seat and last)
        offers = tile_offered(view, best.action) is not None
        paid = deal.win.gain if deal.win and won else 0
        yield Foretold(best.odds.win, won, best.odds.pays, paid, best.odds.risk, fed if offers else -1)


def play(players: int, masters: int, deals: range, seed: int) -> Array:
    speed_up()
    rules = HouseRules(players=players)
    setups = (Setup.shuffled(Random(f"odds/{seed}/{deal}"), deal % players, rules) for deal in deals)
    return np.array([each for setup in setups for each in _foretold(setup, masters)])


def fifths(foretold: Array, happened: Array) -> Fifths:
    groups = np.array_split(np.argsort(foretold, kind="stable"), 5)
    return [(foretold[each].mean(), happened[each].mean()) for each in groups]


def _report(name: str, foretold: Array, happened: Array, digits: int) -> Fifths:
    found = fifths(foretold, happened)
    pairs = "  ".join(f"{said:.{digits}f}/{came:.{digits}f}" for said, came in found)
    print(f"  {name:<6}{pairs}   widest gap {max(abs(said - came) for said, came in found):.{digits}f}", end="")
    error, constant = np.mean((foretold - happened) ** 2), happened.var()
    print(f"   squared error {error:.4f}, of a constant {constant:.4f}   on {len(foretold):,}", flush=True)
    return found


def main(
    deals: Annotated[int, typer.Option(min=DEALS_A_TASK, help="For each table.")] = 10_000,
    seed: Annotated[int, typer.Option(help="Tune on another, so that these walls stay unseen.")] = 100,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
    picture: Annotated[Path | None, typer.Option("--plot", help="An SVG file to write.")] = None,
) -> None:
    """Each pair is a fifth of the master's predictions: their mean, and then what happened."""
    wins, risks = {}, {}
    for name, table in TABLES.items():
        tasks = (range(deals)[at : at + DEALS_A_TASK] for at in range(0, deals, DEALS_A_TASK))
        rows = np.concatenate(Parallel(jobs)(delayed(play)(*table, each, seed) for each in tasks))
        win, won, pays, paid, risk, fed = rows.T
        print(f"{name}, {deals:,} deals")
        wins[name] = _report("win", win, won, 3)
        _report("pays", pays[won > 0], paid[won > 0], 1)
        risks[name] = _report("risk", risk[fed >= 0], fed[fed >= 0], 4)
    if picture:
        picture.write_text(plot({"the chance of a win": wins, "the risk of feeding": risks}), encoding="utf-8")


if __name__ == "__main__":
    # Workers must be able to import what they are sent.
    from benchmarks import odds

    typer.run(odds.main)
