"""What the commands about a host's players share."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from nanchang.app.base.names import likeness
from nanchang.cli.show.page import Page

if TYPE_CHECKING:
    from nanchang.server.store.players import KnownPlayer

ID_DIGITS = 8


def is_among(name: str, names: Sequence[str]) -> bool:
    return likeness(name) in map(likeness, names)


def name_of(player: "KnownPlayer", page: Page) -> str:
    if player.names or not player.on_pad:
        return " / ".join(player.names) or page.say("（没有昵称）", "(no nickname)")
    return page.say(f"（给{'、'.join(player.on_pad)}记分的人）", f"(keeps score for {', '.join(player.on_pad)})")


def print_players(players: Sequence["KnownPlayer"], page: Page) -> None:
    owner = page.say("（圈主）", " (owner)")
    rows = [
        (
            player.id[:ID_DIGITS],
            name_of(player, page),
            ", ".join(circle + owner * (circle in player.owns) for circle in player.circles),
            str(player.deals),
            str(player.pads),
            f"{datetime.fromtimestamp(player.last_played):%Y-%m-%d %H:%M}" if player.last_played else "",
        )
        for player in players
    ]
    headings = page.say("编号|昵称|亲友圈|局数|记分本|上次玩", "Id|Name|Circles|Deals|Pads|Last played").split("|")
    page.print_table(headings, rows, numbers=(3, 4), gap=False)
