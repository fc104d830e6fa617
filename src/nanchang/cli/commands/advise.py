from collections.abc import Iterable
from typing import Annotated

import typer

from nanchang.bots.coach.advice import Advice
from nanchang.cli.batch import JsonObject, answer_lines, write_json
from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.options import HandArgument, JingOption, MeldOption, RuleOption, file_argument, needed, parse_rules
from nanchang.formats.positions import read_position, read_tile
from nanchang.formats.seat_line import read_view
from nanchang.formats.seen_tiles import read_seen
from nanchang.game.described.real_table import tell
from nanchang.game.errors import InputError
from nanchang.game.text import Language
from nanchang.library.bots import advise as advice_for

SeenOption = Annotated[
    list[str] | None,
    typer.Option(
        "--seen",
        metavar="SEAT:TILES",
        help="A seat's discards in order, with its melds in brackets, such as '1:E 9p [555m]'. You are seat 0.",
    ),
]


def advise(
    tiles: HandArgument = None,
    jing: JingOption = None,
    meld: MeldOption = None,
    rule: RuleOption = None,
    as_dealer: Annotated[bool, typer.Option("--as-dealer", help="You are the dealer.")] = False,
    seen: SeenOption = None,
    drawn: Annotated[str | None, typer.Option(metavar="TILE", help="The tile that you drew last.")] = None,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Show the master's odds for each move: the chance to win, what that pays, the risk, and why.

    For example: nanchang advise ENN13m4p344778sCP --jing N
    """
    language = choose_language(lang)
    if json and jing is None:
        name = file_argument(tiles, meld, rule, seen, drawn)
        answer_lines(name, lambda line: _to_json(advice_for(read_view(line)), language), language)
        return
    jing = needed(jing, "--jing", "正精是哪张", "the main jing")
    position = read_position(" ".join(tiles or ()), meld or (), jing, parse_rules(rule))
    told = tell(position, read_seen(seen or ()), as_dealer=as_dealer, drawn=None if drawn is None else read_tile(drawn))
    if not told:
        raise InputError(
            "这手牌还没轮到打：请加上刚摸的牌，或者用 --seen 写出别家刚打的牌，如 --seen 3:5m",
            "this hand has nothing to decide: add the tile drawn, or end with another's discard, as in --seen 3:5m",
        )
    advice = advice_for(told.view)
    if json:
        write_json(_to_json(advice, language) | {"assumed": [each.say(language) for each in told.assumed]})
    else:
        from nanchang.cli.show.advice import show_advice
        from nanchang.cli.show.page import Page

        show_advice(Page(language, "" if lang else "".join(tiles or ())), told, advice)


def _to_json(advice: Iterable[Advice], language: Language) -> JsonObject:
    return {
        "advice": [
            {
                "action": str(each.action),
                "value": each.value,
                "win": each.win,
                "pays": each.pays,
                "risk": each.risk,
                "reason": each.reason.say(language),
            }
            for each in advice
        ]
    }
