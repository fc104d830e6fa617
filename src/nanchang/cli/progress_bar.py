"""Progress bars, which show only when somebody is watching."""

import io
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TypeVar

from nanchang.game.text import Language, Text

Item = TypeVar("Item")
PATIENCE = 0.5
"""Seconds of work before the bar appears."""


@contextmanager
def counting(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar that is told how much is done, and of how much."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not os.isatty(2)) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def with_progress(
    items: Iterable[Item], stream: io.BufferedReader, language: Language, *, printing: bool = True
) -> Iterator[Item]:
    """Pass on items that are read from `stream`, showing on standard error how far the reading has come.

    Results that the caller is `printing` on the same terminal show that well enough, and a bar would break them up.
    """
    rest, start = iter(items), time.monotonic()
    watched = os.isatty(2) and not stream.isatty() and not (printing and os.isatty(1))
    for done, item in enumerate(rest):
        if watched and time.monotonic() - start > PATIENCE:
            yield from _under_bar(chain([item], rest), stream, Text("读取中", "Reading").say(language), done)
            return
        yield item


def _under_bar(items: Iterator[Item], stream: io.BufferedReader, label: str, done: int) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    size = os.fstat(stream.fileno()).st_size if stream.seekable() else None
    columns = *Progress.get_default_columns(), TextColumn("{task.fields[done]:,}")
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=size, done=done)
        for count, item in enumerate(items, done):
            bar.update(task, completed=stream.tell() if size else count, done=count)
            yield item
