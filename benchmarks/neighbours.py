"""Each neighbour's strength and habits, beside the master's: `uv run -m benchmarks.neighbours`.

They play the arena's walls against three `greedy`, so `nanchang arena` gives the same points.
"""

import gc
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import typer
from joblib import Parallel, delayed

from nanchang.app.history.digest import ALSO_COUNTS_AS
from nanchang.bots.arena import Contest, Margin, deals_of_wall
from nanchang.bots.master import speed_up
from nanchang.bots.neighbours.cast import NEIGHBOUR_IDS
from nanchang.game.deal import Deal
from nanchang.game.jing import tile_points

WALLS_A_TASK = 125
HABITS = {
    "claims": ("claim", "could claim"),
    "chows": ("chow", "could chow"),
    "pungs": ("pung", "could pung"),
    "takes win": ("win", "could win"),
    "7 pairs": ("seven_pairs", "won"),
    "scattered": ("scattered", "won"),
    "all pungs": ("all_pungs", "won"),
    "self-draw": ("self-drawn", "won"),
    "german": ("german", "won"),
    "jing wait": ("jing_wait", "won"),
    "kongs": ("made a kong", "deal"),
    "feeds": ("fed", "deal"),
    "throws jing": ("threw jing", "deal"),
}
"""Each is how often one thing happens, in per cent of another."""


class Measured(NamedTuple):
    points: list[float]
    """By wall."""
    for_wins: list[float]
    """The part of them that wins paid and cost."""
    events: Counter[str]

    def habit(self, name: str) -> float:
        happened, could = HABITS[name]
        return 100 * self.events[happened] / max(1, self.events[could])


def _choices(played: Deal, seat: int) -> Iterator[str]:
    """With a win on offer, no other chance is counted."""
    deal = Deal(played.setup)
    for actor, action in played.actions:
        if actor == seat:
            verbs = {each.verb for each in deal.legal(seat)}
            for verb in {"win"} & verbs or verbs & {"chow", "pung"}:
                yield f"could {verb}"
                yield from [verb] * (action.verb == verb or (verb, action.verb) == ("pung", "kong"))
            if deal.offer and "win" not in verbs:
                yield from ["could claim", *["claim"] * (action.verb != "pass")]
            if action.verb == "discard" and tile_points(action.tiles[0], deal.jing):
                yield "threw jing"
        deal.act(actor, action)


def _events(deal: Deal, seat: int) -> Iterator[str]:
    yield from ("deal", *_choices(deal, seat))
    yield from ("made a kong" for meld in deal.hands[seat].melds if meld.verb == "kong")
    if deal.win and deal.win.occasion.giver == seat:
        yield "fed"
    if deal.win and deal.winner == seat:
        yield from ("won", *(ALSO_COUNTS_AS.get(each, each) for each in deal.win.patterns))
        yield from ["self-drawn"] * (deal.win.occasion.giver is None)


def measure(bot: str, walls: range, seed: int) -> Measured:
    measured = Measured([], [], Counter())
    for wall in walls:
        deals = list(enumerate(deals_of_wall(Contest(bot, "greedy", seed), wall)))
        measured.points.append(sum(deal.points[seat] for seat, deal in deals) / len(deals))
        measured.for_wins.append(sum(deal.points_for("win")[seat] for seat, deal in deals) / len(deals))
        measured.events.update(event for seat, deal in deals for event in _events(deal, seat))
    return measured


def _measure_fast(bot: str, walls: range, seed: int) -> Measured:
    gc.set_threshold(100_000)
    speed_up()
    return measure(bot, walls, seed)


def main(
    bots: Annotated[list[str] | None, typer.Argument(help="By default the master, the novice and all twelve.")] = None,
    walls: Annotated[int, typer.Option(min=2)] = 6000,
    seed: Annotated[int, typer.Option(help="Tune on another, so that these walls stay unseen.")] = 100,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
) -> None:
    print(f"{'':<14}{'points a deal':<15}{'for wins':<15}{'  '.join(HABITS)}")
    tasks = [range(walls)[at : at + WALLS_A_TASK] for at in range(0, walls, WALLS_A_TASK)]
    for bot in bots or ("master", "novice", *NEIGHBOUR_IDS):
        whole = Measured([], [], Counter())
        for part in Parallel(jobs)(delayed(_measure_fast)(bot, each, seed) for each in tasks):
            whole.points.extend(part.points)
            whole.for_wins.extend(part.for_wins)
            whole.events.update(part.events)
        sums = "".join("{:+.2f} ± {:.2f}   ".format(*Margin.of(each)) for each in (whole.points, whole.for_wins))
        print(f"{bot:<14}{sums}{'  '.join(f'{whole.habit(name):{len(name)}.1f}' for name in HABITS)}", flush=True)


if __name__ == "__main__":
    # Workers must be able to import what they are sent.
    from benchmarks import neighbours

    typer.run(neighbours.main)
