"""What the host reads when the server starts."""

import sys
from itertools import zip_longest

import segno
from rich.text import Text as Styled

from nanchang.cli.show.page import Page
from nanchang.game.text import Language
from nanchang.server.addresses import listening_urls, reach_of
from nanchang.server.services import Options
from nanchang.server.store.database import describe, parse_url


def print_qr(page: Page, url: str) -> None:
    rows = [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=1)]
    # A Chinese console draws half blocks twice as wide as spaces. Coloured spaces are safe, but take twice the lines.
    if page.console.color_system and (sys.platform == "win32" or (page.language == "zh" and sys.platform != "darwin")):
        for row in rows:
            page.console.print(Styled.assemble(*(("  ", "on #000000" if dark else "on #ffffff") for dark in row)))
        return
    for pair in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows)):
        halves = "".join(" ▀▄█"[top + 2 * bottom] for top, bottom in zip(*pair, strict=True))
        page.console.print(f" {halves} ", style="#000000 on #ffffff")


def welcome(options: Options, language: Language) -> None:
    page = Page(language)
    urls = listening_urls(options.host, options.port)
    shared = [options.public_url] if options.public_url else [url for url in urls if reach_of(url) != "this_computer"]
    database = describe(parse_url(options.database))
    page.tell("南昌麻将开张了", "Nanchang Mahjong (南昌麻将) is open", "bold green")
    page.tell(f"  牌局保存在 {database}", f"  Games are kept in {database}")
    if backups := options.daily_backups:
        page.tell(f"  每天备份到 {backups.folder}", f"  Daily backups go to {backups.folder}")
    elif options.backups:
        page.tell("  要每天备份，请用 --backups 指定文件夹。", "  For daily backups, name a folder with --backups.")
    if options.https and reach_of(options.public_url or "") != "anywhere":
        root = options.caddy_folder / "pki" / "authorities" / "local" / "root.crt"
        page.tell(
            f"  这不是公网域名，每台设备要先信任 {root}", f"  The name is not public, so devices must trust {root}"
        )
    page.tell("  按 Ctrl+C 停止。", "  Press Ctrl+C to stop.")
    page.tell(f"  这台电脑：{urls[0]}", f"  On this computer: {urls[0]}")
    if not shared:
        page.tell("  别的设备连不上这个地址。", "  Other devices cannot reach this address.")
        return
    best, *others = shared
    for url in others:
        page.tell(f"  别的网卡（下面的连不上再试）：{url}", f"  Another adapter, if the one below fails: {url}")
    # Last, so that a short window shows the whole code.
    print_qr(page, best)
    if reach_of(best) == "this_network":
        page.tell(f"扫一扫，同一 Wi-Fi 的手机：{best}", f"Scan with a phone on this Wi-Fi: {best}")
    else:
        page.tell(f"扫一扫，或者发给朋友：{best}", f"Scan with a phone, or send to friends: {best}")
