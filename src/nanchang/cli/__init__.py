"""The `nanchang` command."""

import errno
import importlib
import os
import pkgutil
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from nanchang.cli import commands
from nanchang.cli.console import choose_language, complain, use_unicode_streams
from nanchang.game.errors import Text

COMMANDS = [module.name for module in pkgutil.iter_modules(commands.__path__)]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"nanchang {version('nanchang')}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_print_version)] = False,
) -> None:
    """Nanchang Mahjong (南昌麻将). With no command, it serves the game."""


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in names:
        app.command(name)(getattr(importlib.import_module(f"{commands.__name__}.{name}"), name))
    return app


def main() -> None:
    use_unicode_streams()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "serve")
    # Only the command that runs is imported, so none pays for another's libraries.
    app = build_app(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    try:
        try:
            app(arguments, prog_name="nanchang")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        # Windows calls a closed pipe an invalid argument.
        if not isinstance(error, BrokenPipeError) and not (os.name == "nt" and error.errno == errno.EINVAL):
            complain(Text(f"读写失败：{error}", f"input or output failed: {error}"), choose_language(None))
        # Python would try once more to write what is left, and fail aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
