"""What every command shares: its language, its streams, and how it fails."""

import io
import locale
import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from nanchang.game.errors import NanchangError
from nanchang.game.text import Language, Text

LangOption = Annotated[Language | None, typer.Option("--lang", help="Language; by default, the system's.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON, one object a line.")]


def choose_language(option: Language | None) -> Language:
    if option:
        return option
    named = next((value for name in ("LC_ALL", "LC_MESSAGES", "LANG") if (value := os.environ.get(name))), None)
    # Windows sets none of those, and calls its locale "Chinese (Simplified)_China".
    return "zh" if (named or locale.setlocale(locale.LC_CTYPE)).lower().startswith(("zh", "chinese")) else "en"


def use_unicode_streams() -> None:
    """Chinese must print whatever the console's code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def complain(cause: Text, language: Language) -> None:
    print(f"错误：{cause.zh}" if language == "zh" else f"Error: {cause.en}", file=sys.stderr)


def refusing(command: Callable[..., None]) -> Callable[..., None]:
    """End the command with one clear line, and status 1, if something is refused."""

    @wraps(command)
    def run(**options: Any) -> None:
        try:
            command(**options)
        except NanchangError as error:
            complain(error.text, choose_language(options["lang"]))
            raise typer.Exit(1) from None

    return run
