import threading
import webbrowser
from typing import Annotated

import typer

from nanchang.cli.console import LangOption, choose_language
from nanchang.cli.storage import DatabaseOption
from nanchang.game.errors import InputError


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="NANCHANG_HOST", help="Address to listen on; the whole home network, or with --domain this computer."
        ),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Port to listen on; 0 picks a free one.")] = 8791,
    database: DatabaseOption = None,
    domain: Annotated[
        str | None,
        typer.Option(metavar="NAME", envvar="NANCHANG_DOMAIN", help="Serve HTTPS at this name, through Caddy."),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(envvar="NANCHANG_PASSWORD", help="Ask for this to open a table, pad or circle. Guests need none."),
    ] = None,
    backups: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER",
            envvar="NANCHANG_BACKUPS",
            help="Where daily backups go; by default, beside a SQLite database.",
        ),
    ] = None,
    no_backups: Annotated[bool, typer.Option("--no-backups", help="Make no daily backups.")] = False,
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
    from nanchang.server.addresses import listening_urls, parse_domain, parse_metrics, parse_proxy, parse_public_url
    from nanchang.server.services import Options

    language = choose_language(lang)

    def on_ready(options: Options) -> None:
        welcome(options, language)
        if not no_browser:
            # Some browsers do not return until they are closed.
            own_url = listening_urls(options.host, options.port)[0]
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

    if domain and public_url:
        raise InputError("--domain 和 --public-url 只能用一个", "give --domain or --public-url, not both")
    if password is not None and not password.strip():
        raise InputError("--password 不能是空的", "--password must not be empty")
    options = Options(
        ("127.0.0.1" if domain else "0.0.0.0") if host is None else host,
        port,
        database,
        public_url=parse_domain(domain) if domain else parse_public_url(public_url) if public_url else None,
        proxies=tuple(map(parse_proxy, proxy or ())),
        workers=workers,
        metrics=parse_metrics(metrics) if metrics else None,
        password=password,
        https=bool(domain),
        backups=not no_backups,
        backup_folder=backups,
    )
    run.serve(options, on_ready)
