"""What the bots have been asked, and what they have answered."""

from collections.abc import Iterator

from nanchang.app.table import match_steps
from nanchang.app.table.bot_moves import plain_move, seed_of
from nanchang.app.table.due import AutoPlay, Change
from nanchang.app.table.hosting.effects import Think
from nanchang.app.table.state import TableState
from nanchang.game.actions import PASS, Action
from nanchang.game.view import seat_view


class Thoughts:
    """They are kept by the number of the decision, so no other change at the table has a bot think again."""

    def __init__(self) -> None:
        self._asked: dict[int, int] = {}
        self._answers: dict[int, tuple[int, Action]] = {}
        """Both by seat."""

    def unasked(self, state: TableState, step: AutoPlay) -> list[int]:
        return [seat for seat in step.seats if self._asked.get(seat) != state.decision(seat)]

    def ask(self, state: TableState, step: AutoPlay) -> Iterator[Think]:
        assert state.deal is not None
        for seat in self.unasked(state, step):
            view, self._asked[seat] = seat_view(state.deal, seat), state.decision(seat)
            yield Think(state.room.seats[seat].bot, view, seed_of(state, view), self._asked[seat])

    def note(self, think: Think, outcome: Action | Exception) -> None:
        if think.decision == self._asked[think.view.seat]:
            action = plain_move(think.level, think.view, outcome) if isinstance(outcome, Exception) else outcome
            self._answers[think.view.seat] = think.decision, action

    def play(self, state: TableState, step: AutoPlay) -> Change | None:
        """Once every seat has answered."""
        answers = {seat: self._answers[seat] for seat in step.seats if seat in self._answers}
        actions = {seat: action for seat, (decision, action) in answers.items() if decision == state.decision(seat)}
        if len(actions) < len(step.seats):
            return None
        at = step.at if all(action == PASS for action in actions.values()) else max(step.at, step.claim_at)
        return Change(at, lambda now: match_steps.play(state, actions, now))
