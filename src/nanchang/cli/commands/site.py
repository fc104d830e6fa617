from pathlib import Path
from typing import Annotated

import typer

from nanchang.cli.console import LangOption, choose_language
from nanchang.cli.static_site import write_site
from nanchang.game.text import Text


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or an earlier site.", readable=False)
    ],
    lang: LangOption = None,
) -> None:
    """Write the game as static files, which play with no host and, after one visit, with no network."""
    language = choose_language(lang)
    size = f"{write_site(folder.expanduser()) / 1e6:.1f} MB"
    done = Text(
        f"已写到 {folder}（{size}）。把这个文件夹放到任何 HTTPS 网址下就能玩。",
        f"Wrote the game to {folder} ({size}). Put that folder at any HTTPS address.",
    )
    print(done.say(language))
