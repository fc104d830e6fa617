"""One action as the library gives it. This imports no network, so that `import nanchang` stays quick."""

from dataclasses import dataclass

from nanchang.game.actions import Action
from nanchang.game.text import Text


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    value: float
    """The points that the rest of the deal is expected to bring, leaving out the jing already owned."""
    win: float
    """The chance that this seat wins the deal after it."""
    pays: float
    """What that win is expected to pay, jing and kongs left out."""
    risk: float
    """The chance that somebody wins on this very tile; 0 if the action offers none."""
    reason: Text
    """The best action is compared with the runner-up, and any other with the best."""
