"""The built-in bots. They are imported late, so that `import nanchang` does not load the master."""

from nanchang.bots.coach.advice import Advice
from nanchang.bots.play import Bot
from nanchang.game.actions import Action
from nanchang.game.view import SeatView


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. `seed` fixes the choices of those that play by chance."""
    from nanchang.bots import roster

    return roster.make_bot(name, seed)


def action_values(view: SeatView) -> dict[Action, float]:
    """The points that the master expects of the rest of the deal after each legal action, its own choice first."""
    from nanchang.bots.master import weigh

    return {option.action: float(option.value) for option in weigh(view)}


def advise(view: SeatView) -> list[Advice]:
    """Each legal action with its odds and its reason, best first."""
    from nanchang.bots.coach.reasons import Coach
    from nanchang.bots.coach.verdict import Verdict

    return Coach(Verdict.of(view)).all_advice()
