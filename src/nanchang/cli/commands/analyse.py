from typing import Annotated

import typer

from nanchang.cli.batch import JsonObject, answer_lines, hand_fields, write_json
from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.options import HandArgument, JingOption, MeldOption, RuleOption, file_argument, needed, parse_rules
from nanchang.formats.positions import read_position
from nanchang.game.described.position import Position
from nanchang.game.described.useful_draws import Useful, analyse_position
from nanchang.game.tiles import NAMES, tile_names


def analyse(
    tiles: HandArgument = None,
    jing: JingOption = None,
    meld: MeldOption = None,
    rule: RuleOption = None,
    as_dealer: Annotated[bool, typer.Option("--as-dealer", help="Show what wins would pay the dealer.")] = False,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Show a hand's distance from ready, its waits, its best discards and what it would pay.

    For example: nanchang analyse 123m456p789sEESW --jing 1m
    """
    language = choose_language(lang)
    if json and jing is None:
        answer_lines(file_argument(tiles, meld, rule), _answer, language)
        return
    jing = needed(jing, "--jing", "正精是哪张", "the main jing")
    position = read_position(" ".join(tiles or ()), meld or (), jing, parse_rules(rule))
    if json:
        write_json(_to_json(position))
    else:
        from nanchang.cli.show.hands import show_analysis
        from nanchang.cli.show.page import Page

        page = Page(language, "" if lang else "".join(tiles or ()))
        show_analysis(page, position, analyse_position(position), as_dealer=as_dealer)


def _answer(question: JsonObject) -> JsonObject:
    return _to_json(read_position(*hand_fields(question)))


def _to_json(position: Position) -> JsonObject:
    analysis = analyse_position(position)
    if not position.is_full:
        return {"distance": analysis.distance, "waits": tile_names(analysis.waits), "useful": _unseen(analysis.useful)}
    discards = [
        {"tile": NAMES[each.tile], "distance": each.distance, "useful": _unseen(each.useful)}
        for each in analysis.discards
    ]
    return {"distance": analysis.distance, "discards": discards}


def _unseen(useful: tuple[Useful, ...]) -> dict[str, int]:
    return {NAMES[tile]: unseen for tile, unseen in useful}
