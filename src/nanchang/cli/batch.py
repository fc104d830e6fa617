"""`--json`: one object in and one out, a line at a time."""

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import typer

from nanchang.cli.progress_bar import with_progress
from nanchang.cli.source import entries, open_source
from nanchang.formats.json_fields import field
from nanchang.game.errors import InputError, NanchangError
from nanchang.game.house_rules import HouseRules
from nanchang.game.payments import Payment
from nanchang.game.text import Language
from nanchang.game.tiles import NAMES

JsonObject: TypeAlias = dict[str, Any]


def answer_lines(name: str, answer: Callable[[JsonObject], JsonObject], language: Language) -> None:
    """A bad line is answered with its error, the rest still run, and the status is then 1. Empty input is refused."""
    entry, failed = None, False
    with open_source(name) as stream:
        for entry in with_progress(entries(stream), stream, language):
            try:
                if not isinstance(question := entry.read(), dict):
                    raise InputError("每行应是一个 JSON 对象", "each line must be a JSON object")
                write_json(answer(question))
            except NanchangError as error:
                failed = True
                write_json({"error": error.text.say(language), "line": entry.line})
    if entry is None:
        raise InputError("输入是空的：每行应是一个 JSON 对象", "the input is empty: give one JSON object a line")
    if failed:
        raise typer.Exit(1)


def write_json(answer: JsonObject) -> None:
    print(json.dumps(answer), flush=True)


def payments_json(payments: Iterable[Payment]) -> list[JsonObject]:
    return [
        {
            "reason": payment.reason,
            "from": payment.payer,
            "to": payment.payee,
            "amount": payment.amount,
            "factors": payment.factors,
            "tile": None if payment.tile is None else NAMES[payment.tile],
        }
        for payment in payments
    ]


def hand_fields(question: JsonObject) -> tuple[str | list[str], list[str | list[str]], str, HouseRules]:
    """Its tiles, melds, jing and rules."""
    tiles = _group("tiles", field(question, "tiles", str, list))
    melds = [_group("melds", meld) for meld in field(question, "melds", list, default=[])]
    return tiles, melds, field(question, "jing", str), HouseRules.from_dict(field(question, "rules", dict, default={}))


def thrown_field(question: JsonObject) -> str | list[str]:
    return _group("thrown", field(question, "thrown", str, list, default=[]))


def _group(name: str, tiles: object) -> str | list[str]:
    if isinstance(tiles, str) or (isinstance(tiles, list) and all(isinstance(tile, str) for tile in tiles)):
        return tiles
    raise InputError(
        f"{name} 里的牌应写成一个字符串，或单张牌的列表",
        f"{name!r} must give tiles as one string, or as a list of single tiles",
    )
