import json
import time
from typing import TYPE_CHECKING, Annotated

import typer

from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.people import ID_DIGITS, is_among, name_of
from nanchang.cli.show.page import Page
from nanchang.cli.storage import DatabaseOption
from nanchang.game.errors import InputError

if TYPE_CHECKING:
    from nanchang.server.store.players import KnownPlayer


def _one(everybody: list["KnownPlayer"], who: str) -> "KnownPlayer":
    by_id = [each for each in everybody if len(who) >= ID_DIGITS and each.id.startswith(who.lower())]
    found = by_id or [each for each in everybody if is_among(who, each.names)]
    if not found:
        raise InputError(
            f"没有 {who} 这个玩家；nanchang players 会列出所有人",
            f"there is no player {who}; nanchang players lists them",
        )
    if len(found) > 1:
        ids = ", ".join(each.id if by_id else each.id[:ID_DIGITS] for each in found)
        raise InputError(
            f"有 {len(found)} 个玩家是 {who}，请写编号（{ids}）；nanchang players 能看出谁是谁",
            f"{len(found)} players are {who}, so give an id ({ids}); nanchang players tells them apart",
        )
    return found[0]


def _members(everybody: list["KnownPlayer"], circle: str) -> list["KnownPlayer"]:
    if not (found := [each for each in everybody if is_among(circle, each.circles)]):
        raise InputError(
            f"没有叫 {circle} 的亲友圈；nanchang players 会列出所有的圈",
            f"there is no circle called {circle}; nanchang players lists them",
        )
    if sum(is_among(circle, [name]) for each in found for name in each.owns) > 1:
        raise InputError(
            f"不止一个圈叫 {circle}，请写玩家的编号；nanchang players 会列出来",
            f"several circles are called {circle}, so give the players' ids; nanchang players lists them",
        )
    return found


def _origin(public_url: str | None, domain: str | None, port: int) -> str:
    from nanchang.server.addresses import listening_urls, parse_domain, parse_public_url

    if public_url or domain:
        return parse_public_url(public_url) if public_url else parse_domain(domain or "")
    own, *shared = listening_urls("0.0.0.0", port)
    return shared[0] if shared else own


def recover(
    who: Annotated[
        list[str] | None, typer.Argument(metavar="PLAYER...", help="Names, or ids from `nanchang players`.")
    ] = None,
    circle: Annotated[str | None, typer.Option(metavar="NAME", help="Everybody in this circle.")] = None,
    database: DatabaseOption = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The server's port on the home network.")] = 8791,
    domain: Annotated[
        str | None, typer.Option(metavar="NAME", envvar="NANCHANG_DOMAIN", help="The server's domain, if it has one.")
    ] = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address to put in links.")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Print a link and a QR code that bring a player back, on a new phone or at a new address.

    Each works once, within a day. Once it is used, that player's other browsers are shut out.
    """
    from nanchang.cli.welcome import print_qr
    from nanchang.server.store import recoveries
    from nanchang.server.store.database import parse_url
    from nanchang.server.store.players import known_players
    from nanchang.server.store.visiting import changing, reading

    page = Page(choose_language(lang))
    if not (who or circle):
        raise InputError(
            "请写上要找回谁，或者用 --circle；nanchang players 会列出所有人",
            "name a player, or give --circle; nanchang players lists them",
        )
    origin, url = _origin(public_url, domain, port), parse_url(database)
    with reading(url) as connection:
        everybody = known_players(connection)
    chosen = [*(_one(everybody, each) for each in who or ()), *(_members(everybody, circle) if circle else ())]
    with changing(url) as connection:
        tokens = [
            (player, recoveries.issue(connection, player.id, next(iter(player.names), ""), time.time()))
            for player in {each.id: each for each in chosen}.values()
        ]
    for player, token in tokens:
        link = f"{origin}/move#recover={token}"
        if as_json:
            print(json.dumps({"id": player.id, "names": player.names, "link": link}, ensure_ascii=False))
            continue
        # Last, so that a short window shows whose code it is.
        print_qr(page, link)
        page.console.print(f"↑ {name_of(player, page)}  {link}\n", soft_wrap=True)
    if not as_json:
        hours = recoveries.LIFE_HOURS
        page.tell(
            f"请本人扫码，或者单独发给他。{hours} 小时内有效，只能用一次；用过以后，他原来的手机就进不来了。",
            f"Have each person scan their own, or send it to them alone. It works once, within {hours} hours, "
            "and then shuts out their old phone.",
        )
