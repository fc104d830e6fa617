"""What the commands that open the server's database share."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import typer

from nanchang.game.text import Language, Text

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="NANCHANG_DATABASE",
        help="A file, sqlite:///FILE or postgresql://…; by default, a file in your data folder.",
    ),
]


@contextmanager
def copying(language: Language) -> Iterator[Callable[[int, int], None]]:
    """A progress bar, if somebody is watching."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not os.isatty(2)) as bar:
        task = bar.add_task(Text("复制中", "Copying").say(language), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def tally(rows: Mapping[str, int]) -> Text:
    tables, deals, pads = rows["tables"], rows["deals"], rows["pads"]
    return Text(
        f"{tables:,} 张牌桌，{deals:,} 局，{pads:,} 本记分",
        f"tables {tables:,}, finished deals {deals:,}, score pads {pads:,}",
    )
