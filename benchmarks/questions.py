"""Whether play bears out the answers to the drills of judgement: `uv run -m benchmarks.questions`.

Each question is played on after its best move and after its best wrong one, by masters, on the same reshuffled walls.
The others keep the hands that they really had: hands dealt at random would be further from winning than real ones.
"""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Annotated, Literal, NamedTuple

import typer
from joblib import Parallel, delayed

from nanchang.app.practice.drills import drill_spot
from nanchang.app.practice.messages.questions import HARDEST, Drill
from nanchang.bots.arena import Margin
from nanchang.bots.master import master, speed_up
from nanchang.formats.record import Record
from nanchang.game.actions import Action
from nanchang.game.deal import Deal
from nanchang.game.view import seat_view
from nanchang.game.wall import reserve_start


class Checked(NamedTuple):
    claimed: float
    """The lead that the master gives the best move."""
    lead: float
    stderr: float


def _reshuffled(deal: Deal, random: Random) -> Deal:
    """The same position, with all that is undrawn and unturned in another order."""
    setup, wall = deal.setup, list(deal.setup.wall)
    reserve = reserve_start(setup.rules)
    end = reserve - sum(len(meld.tiles) == 4 for hand in deal.hands for meld in hand.melds)
    undrawn = *range(end - deal.live_tiles, end), *range(reserve, len(wall))
    places = [at for at in undrawn if at - setup.jing_place not in (0, 1)]
    for at, tile in zip(places, random.sample([wall[at] for at in places], len(places)), strict=True):
        wall[at] = tile
    return Record(replace(setup, wall=tuple(wall)), tuple(deal.actions)).replay()


def _result(deal: Deal, seat: int, action: Action) -> int:
    deal.act(seat, action)
    while deal.waiting:
        actor = next(iter(deal.waiting))
        deal.act(actor, master(seat_view(deal, actor)))
    return deal.points[seat]


def _check(drill: Drill, rollouts: int) -> Checked:
    speed_up()
    (deal, verdict), random, leads = drill_spot(drill), Random(drill.seed), []
    best, wrong = verdict.options[0], next(each for each in verdict.options if not verdict.is_right(each))
    for _ in range(rollouts):
        start, seat = _reshuffled(deal, random), verdict.view.seat
        leads.append(_result(start.copy(), seat, best.action) - _result(start, seat, wrong.action))
    lead, stderr = Margin.of(leads)
    return Checked(verdict.cost(wrong), lead, stderr or 0)


def _report(name: str, checked: list[Checked]) -> None:
    ahead, (lead, stderr) = sum(each.lead > 0 for each in checked), Margin.of([each.lead for each in checked])
    sure = [each.lead > 0 for each in checked if abs(each.lead) > 2 * each.stderr]
    print(
        f"{name:<10}best ahead in {ahead} of {len(checked)}; beyond doubt, ahead in {sum(sure)} and behind in "
        f"{len(sure) - sum(sure)}; lead {lead:+.2f} ± {stderr:.2f}, claimed {fmean(c.claimed for c in checked):+.2f}"
    )


def main(
    questions: Annotated[int, typer.Option(min=2, help="Of each drill, spread over the levels.")] = 100,
    rollouts: Annotated[int, typer.Option(min=2)] = 200,
    jobs: Annotated[int, typer.Option(min=1)] = 2,
) -> None:
    kinds: tuple[Literal["discard", "win"], ...] = ("discard", "win")
    everything: list[Checked] = []
    for kind in kinds:
        drills = [Drill(kind=kind, level=1 + seed % HARDEST, seed=seed) for seed in range(questions)]
        checked = Parallel(jobs)(delayed(_check)(drill, rollouts) for drill in drills)
        _report(kind, checked)
        everything += checked
    _report("closest", sorted(everything, key=lambda each: each.claimed)[: max(2, questions // 2)])


if __name__ == "__main__":
    typer.run(main)
