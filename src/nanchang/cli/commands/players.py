import json
from dataclasses import asdict
from typing import Annotated

import typer

from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.storage import DatabaseOption


def players(
    search: Annotated[
        str, typer.Argument(metavar="TEXT", help="Only those with this in their name, or in a circle's.")
    ] = "",
    database: DatabaseOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """List this host's players, with their circles and when they last played."""
    from nanchang.app.base.names import likeness
    from nanchang.cli.people import print_players
    from nanchang.cli.show.page import Page
    from nanchang.server.store.database import parse_url
    from nanchang.server.store.players import known_players
    from nanchang.server.store.visiting import reading

    page, wanted = Page(choose_language(lang)), likeness(search)
    with reading(parse_url(database)) as connection:
        everybody = known_players(connection)
    found = [
        player
        for player in everybody
        if any(wanted in likeness(name) for name in ("", *(player.names or player.on_pad), *player.circles))
    ]
    if as_json:
        for player in found:
            print(json.dumps(asdict(player), ensure_ascii=False))
    elif found:
        print_players(found, page)
        page.tell("\n找回一个人：nanchang recover 编号或昵称", "\nTo bring one back: nanchang recover ID-OR-NAME")
    else:
        page.tell("没有找到玩家。", "No player was found.")
