"""Errors that a person may read, and so come in both languages."""

from nanchang.game.text import Text


class NanchangError(ValueError):
    """Something was refused. `str()` names the cause in English, and `text` in both languages."""

    def __init__(self, zh: str, en: str) -> None:
        super().__init__(zh, en)
        self.text = Text(zh, en)

    def __str__(self) -> str:
        return self.text.en


class InputError(NanchangError):
    """The input cannot be read, or describes something that cannot exist."""


class IncompleteError(InputError):
    """Nothing is wrong so far, but something is still to be entered."""


class IllegalActionError(NanchangError):
    """The action can be read, but the rules do not allow it now."""
