"""What every store can do. The server's is SQL, and the phone's is the browser's own."""

from collections.abc import Callable
from typing import Protocol, Self, TypeVar

Outcome = TypeVar("Outcome")


class Store(Protocol):
    def atomically(self, change: Callable[[Self], Outcome]) -> Outcome:
        """The only way to write: all of the change is kept before anybody hears of it, or none."""
