"""Whoever is told of the changes in a circle."""

from typing import Protocol


class Listener(Protocol):
    player: str

    def changed(self) -> None:
        """Something may look different. This must not block."""
