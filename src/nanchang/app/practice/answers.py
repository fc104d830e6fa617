"""A move as the answer to a question: the coach's advice, with the tiles that bear it out."""

from collections.abc import Iterable

from nanchang.app.practice.messages.questions import Aim, MoveAnswer
from nanchang.app.views.advice import advised
from nanchang.app.views.deal import wait_groups
from nanchang.bots.coach.comparison import Comparison
from nanchang.bots.coach.edges import FARTHEST_RIVAL
from nanchang.bots.coach.prospect import Prospect
from nanchang.bots.coach.reasons import Coach
from nanchang.bots.master.plans import Plan
from nanchang.game.tiles import NAMES, Tile


def _counted(move: Prospect, tiles: Iterable[Tile]) -> list[tuple[str, int]]:
    return [(NAMES[tile], move.unseen[tile]) for tile in tiles]


def _aim(move: Prospect, plan: Plan) -> Aim:
    (shape, extras), away, useful = plan
    return Aim(
        patterns=[shape, *extras], distance=away if away <= FARTHEST_RIVAL else None, draws=_counted(move, useful)
    )


def answer(coach: Coach, move: Prospect, comparison: Comparison, *, right: bool) -> MoveAnswer:
    goes_on, aims = not move.wins_now and move.view.wall, comparison.edge and comparison.edge.aims
    return MoveAnswer(
        **dict(advised(coach, move, comparison).model_copy(update={"right": right})),
        draws=_counted(move, move.draws) if goes_on else [],
        waits=wait_groups(move.waits) if goes_on else [],
        aims=(_aim(move, aims[0]), _aim(move, aims[1])) if aims else None,
    )
