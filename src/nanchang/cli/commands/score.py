from typing import Annotated, cast

import typer

from nanchang.cli.batch import JsonObject, answer_lines, hand_fields, payments_json, thrown_field, write_json
from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.options import HandArgument, JingOption, MeldOption, RuleOption, file_argument, needed, parse_rules
from nanchang.formats.json_fields import field
from nanchang.formats.notation import parse_tile
from nanchang.formats.positions import waiting_position
from nanchang.game.bars import Bar
from nanchang.game.described.win import judge_described
from nanchang.game.house_rules import HouseRules
from nanchang.game.payments import net_points
from nanchang.game.terms import TERMS
from nanchang.game.wins import WAYS, Occasion, Way, Win

_WAYS_BY_NAME = {TERMS[way].zh: way for way in WAYS}
_BY_HELP = f"{', '.join(WAYS)}. By default self_draw, or discard with --from."


def score(
    tiles: HandArgument = None,
    tile: Annotated[str | None, typer.Option("--tile", "-t", metavar="TILE", help="The winning tile.")] = None,
    jing: JingOption = None,
    meld: MeldOption = None,
    by: Annotated[str | None, typer.Option(metavar="WAY", help=_BY_HELP)] = None,
    winner: Annotated[int | None, typer.Option(metavar="SEAT", help="By default, the seat after the dealer.")] = None,
    dealer: Annotated[int | None, typer.Option(metavar="SEAT", help="By default, seat 0.")] = None,
    giver: Annotated[int | None, typer.Option("--from", metavar="SEAT", help="Who gave the tile.")] = None,
    others_own_no_jing: Annotated[
        bool, typer.Option("--others-own-no-jing", help="No other player owns a jing, as 德中德 needs.")
    ] = False,
    thrown: Annotated[str | None, typer.Option(metavar="TILES", help="The jing that the winner discarded.")] = None,
    level: Annotated[int | None, typer.Option(metavar="N", help="The level, under the house rule ladder.")] = None,
    rule: RuleOption = None,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Name a win and show what each seat pays for it. Give the hand without its winning tile.

    For example: nanchang score 23m456p789sESWCC --tile 4m --jing 9p --from 2
    """
    language = choose_language(lang)
    if json and jing is None:
        options = tile, meld, by, winner, dealer, giver, others_own_no_jing or None, thrown, level, rule
        answer_lines(file_argument(tiles, *options), _answer, language)
        return
    jing = needed(jing, "--jing", "正精是哪张", "the main jing")
    won_on = parse_tile(needed(tile, "--tile", "胡的是哪张", "the winning tile"))
    rules, hand = parse_rules(rule), " ".join(tiles or ())
    position = waiting_position(hand, meld or (), jing, rules, thrown or (), 1 if level is None else level)
    occasion = _occasion(by, winner, dealer or 0, giver, rules)
    verdict = judge_described(position, won_on, occasion, others_own_jing=not others_own_no_jing)
    if json:
        write_json(_to_json(verdict, rules))
    else:
        from nanchang.cli.show.hands import show_score
        from nanchang.cli.show.page import Page

        show_score(Page(language, "" if lang else "".join(tiles or ())), position, won_on, verdict)


def _occasion(by: str | None, winner: int | None, dealer: int, giver: int | None, rules: HouseRules) -> Occasion:
    name = (by or ("self_draw" if giver is None else "discard")).lower().replace("-", "_")
    way = cast(Way, _WAYS_BY_NAME.get(name, name))
    if winner is None:
        winner = dealer if way == "heavenly" else (dealer + 1) % rules.players
    return Occasion(way, winner, dealer, giver)


def _answer(question: JsonObject) -> JsonObject:
    position = waiting_position(
        *hand_fields(question), thrown_field(question), field(question, "level", int, default=1)
    )
    way, winner, dealer = field(question, "by", str), field(question, "winner", int), field(question, "dealer", int)
    verdict = judge_described(
        position,
        parse_tile(field(question, "tile", str)),
        Occasion(way, winner, dealer, question.get("from")),
        others_own_jing=field(question, "others_own_jing", bool, default=True),
    )
    return _to_json(verdict, position.rules)


def _to_json(verdict: Win | Bar | None, rules: HouseRules) -> JsonObject:
    if not isinstance(verdict, Win):
        return {"patterns": [], "points": None} | ({"barred_by": verdict} if verdict else {})
    payments = verdict.payments
    return {"patterns": verdict.patterns, "points": net_points(payments, rules), "payments": payments_json(payments)}
