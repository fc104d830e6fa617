"""What the host reads when the server starts."""

from itertools import zip_longest

import segno
from rich.console import Console

from nanchang.game.errors import Language, Text
from nanchang.server.addresses import listening_urls, reach_of
from nanchang.server.site import Options
from nanchang.tables.store.database import describe, parse_url


def _qr_lines(url: str) -> list[str]:
    """Two rows of the code to a line of text."""
    rows = [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return ["".join(" ▀▄█"[top + 2 * bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]


def welcome(options: Options, language: Language) -> None:
    console = Console(highlight=False, markup=False, soft_wrap=True)

    def line(zh: str, en: str, style: str = "") -> None:
        console.print(Text(zh, en).say(language), style=style)

    urls = listening_urls(options.host, options.port)
    shared = [options.public_url] if options.public_url else [url for url in urls if reach_of(url) != "this_computer"]
    line("南昌麻将开张了", "Nanchang Mahjong (南昌麻将) is open", "bold green")
    line(f"  这台电脑：{urls[0]}", f"  On this computer: {urls[0]}")
    for url in shared:
        if reach_of(url) == "this_network":
            line(f"  同一 Wi-Fi 的手机：{url}", f"  On this Wi-Fi:    {url}")
        else:
            line(f"  发给朋友：{url}", f"  For friends:      {url}")
    if shared:
        line("\n用手机扫一扫：", "\nScan with a phone:")
        for row in _qr_lines(shared[0]):
            console.print(row, style="#000000 on #ffffff")
    else:
        line("  别的设备连不上这个地址。", "  Other devices cannot reach this address.")
    database = describe(parse_url(options.database))
    line(f"\n牌局保存在 {database}\n按 Ctrl+C 停止。", f"\nGames are kept in {database}\nPress Ctrl+C to stop.")
