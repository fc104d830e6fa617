"""The options that describe a hand and its table."""

from collections.abc import Iterable
from typing import Annotated

import typer

from nanchang.game.errors import InputError
from nanchang.game.house_rules import CHOICES, HouseRules, RuleValue

HandArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="TILES", help="The concealed hand. With --json: a file of questions, or - for standard input."
    ),
]
JingOption = Annotated[str | None, typer.Option("--jing", "-j", metavar="TILE", help="The main jing (正精).")]
MeldOption = Annotated[
    list[str] | None, typer.Option("--meld", "-m", metavar="TILES", help="A meld, such as 111m; one option for each.")
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule, such as all_pungs=2; one option for each."),
]


def parse_rules(settings: Iterable[str] | None) -> HouseRules:
    values: dict[str, RuleValue] = {}
    for setting in settings or ():
        name, equals, value = (part.strip().lower().replace("-", "_") for part in setting.partition("="))
        if not equals:
            raise InputError(
                f"规则应写成 名称=值，不能是 {setting!r:.40}", f"write a house rule as name=value, not {setting!r:.40}"
            )
        values[name] = next((choice for choice in CHOICES.get(name, ()) if str(choice).lower() == value), value)
    return HouseRules.from_dict(values)


def file_argument(arguments: list[str] | None, *options: object) -> str:
    """The file that `--json` reads. `options` are those that describe a hand, which each line does for itself."""
    if len(arguments or ()) > 1 or any(option is not None for option in options):
        raise InputError(
            "用 --json 时，要么只给一个文件，要么给手牌和 --jing",
            "with --json, give either one file and no other option, or tiles and --jing",
        )
    return arguments[0] if arguments else "-"


def needed(value: str | None, option: str, zh: str, en: str) -> str:
    if value is None:
        raise InputError(f"请用 {option} 说明{zh}", f"name {en} with {option}")
    return value
