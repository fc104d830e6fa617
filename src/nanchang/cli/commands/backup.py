from pathlib import Path
from typing import Annotated

import typer

from nanchang.cli.console import LangOption, choose_language
from nanchang.cli.progress_bar import counting
from nanchang.cli.storage import COPYING, DatabaseOption, tally
from nanchang.game.text import Text


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.", readable=False)],
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE if it exists.")] = False,
    lang: LangOption = None,
) -> None:
    """Copy every table, deal, score pad and circle into one file, even while games run."""
    from nanchang.server.store.backups import back_up
    from nanchang.server.store.database import parse_url

    language = choose_language(lang)
    with counting(COPYING.say(language)) as progress:
        kept = tally(back_up(parse_url(database), file.expanduser(), progress, replace=replace))
    print(Text(f"已备份到 {file}：{kept.zh}", f"Backed up to {file}: {kept.en}").say(language))
