"""The browser's storage as Python sees it: texts under keys, for the length of one transaction."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from nanchang.app.base.refusals import GarbledError

Stored = TypeVar("Stored", bound=BaseModel)


class UnreadError(Exception):
    """IndexedDB cannot be waited for from here. The worker reads these prefixes, and the work starts again."""

    def __init__(self, prefixes: list[str]) -> None:
        self.prefixes = prefixes


def readable(model: type[Stored], text: str | None) -> Stored | None:
    """None for a row that is missing or garbled, which must not take its neighbours with it."""
    try:
        return None if text is None else model.model_validate_json(text)
    except ValidationError:
        return None


class Rows:
    def __init__(self, read: Mapping[str, Mapping[str, str]]) -> None:
        self._read = read
        """The stored rows under each prefix that has been asked for."""
        self.changes: dict[str, str | None] = {}
        """None deletes a row."""

    def need(self, *prefixes: str) -> None:
        """Asking for several at once saves starting again for each."""
        if unread := [prefix for prefix in prefixes if self._holding(prefix) is None]:
            raise UnreadError(unread)

    def under(self, prefix: str) -> dict[str, str]:
        """In the order of their keys."""
        self.need(prefix)
        layers = self._holding(prefix) or {}, self.changes
        rows = {key: text for layer in layers for key, text in layer.items() if key.startswith(prefix)}
        return {key: text for key, text in sorted(rows.items()) if text is not None}

    def all_readable(self, model: type[Stored], prefix: str) -> list[Stored]:
        return [row for text in self.under(prefix).values() if (row := readable(model, text))]

    def get(self, key: str) -> str | None:
        if key in self.changes:
            return self.changes[key]
        self.need(key)
        return (self._holding(key) or {}).get(key)

    def intact(self, model: type[Stored], key: str) -> Stored:
        """A row that the work cannot do without."""
        if (row := readable(model, self.get(key))) is None:
            raise GarbledError
        return row

    def put(self, key: str, row: BaseModel) -> None:
        self.changes[key] = row.model_dump_json()

    def delete(self, *keys: str) -> None:
        self.changes.update(dict.fromkeys(keys))

    def _holding(self, prefix: str) -> Mapping[str, str] | None:
        if prefix in self._read:
            return self._read[prefix]
        return next((rows for wider, rows in self._read.items() if prefix.startswith(wider)), None)
