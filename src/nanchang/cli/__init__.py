"""The `nanchang` command."""

import argparse
import errno
import importlib
import os
import pkgutil
import sys
from collections.abc import Iterable
from typing import Annotated, get_args

import typer

from nanchang.cli import commands
from nanchang.cli.console import choose_language, complain, refusing, use_unicode_streams
from nanchang.game.text import Language, Text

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
        app.command(name)(refusing(getattr(importlib.import_module(f"{commands.__name__}.{name}"), name)))
    return app


def _wanted_help(arguments: list[str]) -> tuple[Language, list[str]] | None:
    """The language in which help is asked for, and the other arguments."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--lang", choices=get_args(Language))
    try:
        asked, others = parser.parse_known_args(arguments)
    except argparse.ArgumentError:
        return None
    return (choose_language(asked.lang), others) if asked.help else None


def _run(arguments: list[str]) -> None:
    language = None
    if wanted := _wanted_help(arguments):
        language, arguments = wanted[0], [*wanted[1], "--help"]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    command = arguments[0] if arguments[0] in COMMANDS else None
    # Only the command that runs is imported, so none pays for another's libraries.
    app = build_app([command] if command else COMMANDS)
    if language == "zh" and (command or arguments == ["--help"]):
        from nanchang.cli.chinese_help import print_help

        print_help(app, command)
    else:
        app(arguments, prog_name="nanchang")


def main() -> None:
    use_unicode_streams()
    try:
        try:
            _run(sys.argv[1:])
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
