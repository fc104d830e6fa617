"""What every command shares: its language, its streams, and how it fails."""

import io
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from nanchang.game.errors import NanchangError
from nanchang.game.text import Language, Text


class Lang(StrEnum):
    zh = "zh"
    en = "en"


LangOption = Annotated[Lang | None, typer.Option("--lang", help="Language; by default, the system's.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON, one object a line.")]


def choose_language(option: Lang | None) -> Language:
    if option:
        return "zh" if option is Lang.zh else "en"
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


@contextmanager
def refusing(language: Language) -> Iterator[None]:
    """End the command with one clear line, and status 1, if something is refused."""
    try:
        yield
    except NanchangError as error:
        complain(error.text, language)
        raise typer.Exit(1) from None
