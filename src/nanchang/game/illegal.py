"""Why an action is not legal, in words that tell its seat nothing hidden."""

from collections.abc import Sequence
from typing import get_args

from nanchang.game.actions import WIN, Action, MeldKind
from nanchang.game.bars import Bar
from nanchang.game.errors import IllegalActionError
from nanchang.game.terms import BARS


def _is_barred(action: Action, bar: Bar) -> bool:
    return action.verb in get_args(MeldKind) if bar == "jing_claims" else action == WIN


def explain_illegal(
    seat: int, action: Action, legal: Sequence[Action], bar: Bar | None, *, finished: bool
) -> IllegalActionError:
    choices = ", ".join(map(str, legal))
    if not isinstance(action, Action):
        zh, en = "这不是一个 Action，请从 view.legal 里选", "that is not an Action; choose one from view.legal"
    elif finished:
        zh, en = "这一局已经结束", "the deal is over"
    elif bar and _is_barred(action, bar):
        zh, en = BARS[bar]
    elif not legal:
        zh, en = "现在没有轮到它", "it has nothing to decide now"
    else:
        zh, en = f"现在只能：{choices}", f"its choices are: {choices}"
    return IllegalActionError(f"{seat} 号座位不能 {action}：{zh}", f"seat {seat} cannot {action}: {en}")
