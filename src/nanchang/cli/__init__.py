"""The `nanchang` command."""

import importlib
import pkgutil
import sys

import typer

from nanchang.cli import commands
from nanchang.cli.console import use_unicode_streams


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Nanchang Mahjong (南昌麻将). With no command, it serves the game.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    # Typer would fold an app that has one command and no callback into that command.
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        app.command(module.name)(getattr(importlib.import_module(f"{commands.__name__}.{module.name}"), module.name))
    return app


def main() -> None:
    use_unicode_streams()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    build_app()(arguments, prog_name="nanchang")
