"""`nanchang serve`: host the game."""

import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from nanchang.cli.console import LangOption, choose_language, refusing
from nanchang.cli.storage import DatabaseOption

if TYPE_CHECKING:
    from nanchang.server.services import Options


def serve(
    host: Annotated[str, typer.Option(help="Address to listen on; the default is the whole home network.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="Port to listen on; 0 picks a free one.")] = 8791,
    database: DatabaseOption = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address to put in links.")] = None,
    proxy: Annotated[
        list[str] | None, typer.Option(metavar="ADDRESS", help="A reverse proxy whose forwarded addresses to believe.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes to serve with; more need PostgreSQL.")] = 1,
    metrics: Annotated[
        str | None, typer.Option(metavar="[HOST:]PORT", help="Serve Prometheus metrics, by default on 127.0.0.1.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the game on this computer.")] = False,
    lang: LangOption = None,
) -> None:
    """Host the game."""
    from nanchang.cli.welcome import welcome
    from nanchang.server import run
    from nanchang.server.addresses import listening_urls, parse_metrics, parse_proxy, parse_public_url
    from nanchang.server.services import Options

    language = choose_language(lang)

    def on_ready(options: "Options") -> None:
        welcome(options, language)
        if not no_browser:
            # Some browsers do not return until they are closed.
            own_url = listening_urls(options.host, options.port)[0]
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

    with refusing(language):
        options = Options(
            host,
            port,
            database,
            public_url=parse_public_url(public_url) if public_url else None,
            proxies=tuple(map(parse_proxy, proxy or ())),
            workers=workers,
            metrics=parse_metrics(metrics) if metrics else None,
        )
        run.serve(options, on_ready)
