"""What the commands that open the server's database share."""

from collections.abc import Mapping
from typing import Annotated

import typer

from nanchang.game.text import Text

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="NANCHANG_DATABASE",
        help="A file, sqlite:///FILE or postgresql://…; by default, a file in your data folder.",
    ),
]

COPYING = Text("复制中", "Copying")


def tally(rows: Mapping[str, int]) -> Text:
    tables, deals, pads = rows["tables"], rows["deals"], rows["pads"]
    return Text(
        f"{tables:,} 张牌桌，{deals:,} 局，{pads:,} 本记分",
        f"tables {tables:,}, finished deals {deals:,}, score pads {pads:,}",
    )
