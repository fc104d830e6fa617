"""`--help` in Chinese. Typer's own page has English headings that cannot be changed."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import typer
from rich.console import Console
from rich.table import Table


def _remarks(parameter: Any) -> str:
    default = parameter.default
    remarks = [
        "必填" * parameter.required,
        f"默认 {default}" if isinstance(default, int) and not isinstance(default, bool) else "",
        f"环境变量 {parameter.envvar}" if parameter.envvar else "",
    ]
    return f"（{'；'.join(filter(None, remarks))}）" if any(remarks) else ""


def _spelling(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.name.upper())
    value = "zh|en" if parameter.name == "lang" else parameter.metavar or parameter.name.upper()
    return str(parameter.opts[0] if parameter.is_flag else f"{parameter.opts[0]} {value}")


def _section(console: Console, title: str, rows: Iterable[tuple[str, str]]) -> None:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(style="cyan", no_wrap=True)
    # Chinese has no spaces to break at.
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    if table.rows:
        console.print(f"\n{title}", style="bold")
        console.print(table)


def print_help(app: typer.Typer, name: str | None) -> None:
    """Of one command, or of them all."""
    texts = tomllib.loads(files(__package__).joinpath("chinese_help.toml").read_text("utf-8"))
    root: Any = typer.main.get_command(app)
    own, parameters = texts["shared"] | texts[name or "nanchang"], (root.commands[name] if name else root).params
    arguments, options = (
        [(_spelling(each), own[each.opts[0]] + _remarks(each)) for each in parameters if each.param_type_name == kind]
        for kind in ("argument", "option")
    )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print("用法：nanchang", name or "命令", "[选项]", *(spelling for spelling, _ in arguments))
    console.print(f"\n{own['']}")
    _section(console, "参数", arguments)
    _section(console, "选项", [*options, ("--help, -h", "显示这段说明。")])
    if not name:
        _section(console, "命令", ((each, texts[each][""].splitlines()[0]) for each in root.commands))
