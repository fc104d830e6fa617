from pathlib import Path
from typing import Annotated

import typer

from nanchang.cli.console import LangOption, choose_language
from nanchang.cli.progress_bar import counting
from nanchang.cli.storage import COPYING, DatabaseOption, tally
from nanchang.game.text import Text


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a server's SQLite file.", readable=False)],
    database: DatabaseOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite the database; a damaged one is set aside.")
    ] = False,
    lang: LangOption = None,
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from nanchang.server.store import backups
    from nanchang.server.store.database import describe, parse_url

    language = choose_language(lang)

    def set_aside(aside: Path) -> None:
        print(Text(f"损坏的数据库已挪到 {aside}", f"The damaged database is kept as {aside}").say(language))

    with counting(COPYING.say(language)) as progress:
        url = parse_url(database)
        kept = tally(backups.restore(file.expanduser(), url, progress, replace=replace, set_aside=set_aside))
    print(Text(f"已恢复到 {describe(url)}：{kept.zh}", f"Restored to {describe(url)}: {kept.en}").say(language))
