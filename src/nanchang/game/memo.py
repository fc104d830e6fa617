"""A table that fills as it is used."""

from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value], Generic[Key, Value]):
    """Like functools.cache, but a hit costs a subscript and not a call. At `limit` entries it starts again."""

    def __init__(self, compute: Callable[[Key], Value], limit: int | None = None) -> None:
        self._compute, self._limit = compute, limit

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        if self._limit and len(self) >= self._limit:
            self.clear()
        return self.setdefault(key, value)
