from collections import Counter
from typing import Annotated

import typer

from nanchang.cli.batch import JsonObject, answer_lines, payments_json
from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.progress_bar import with_progress
from nanchang.cli.source import entries, open_source
from nanchang.formats.record import Record
from nanchang.game.deal import Deal
from nanchang.game.errors import InputError, NanchangError
from nanchang.game.text import Language


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file of records, or - for standard input.")],
    moves: Annotated[bool, typer.Option("--moves", help="List every action too.")] = False,
    totals: Annotated[bool, typer.Option("--totals", help="Show only the totals.")] = False,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Play recorded deals through the rules, and show every payment with its arithmetic."""
    language = choose_language(lang)
    if json:
        answer_lines(file, _answer, language)
    else:
        _show(file, language, moves=moves, each_deal=not totals)


def _answer(question: JsonObject) -> JsonObject:
    record = Record.from_json(question)
    deal, legal = Deal(record.setup), []
    for index, (seat, _) in enumerate(record.actions):
        legal.append([str(action) for action in deal.legal(seat)])
        record.play(deal, index)
    return {
        "legal": legal,
        "finished": deal.finished,
        "winner": deal.winner,
        "points": deal.points,
        "next_dealer": deal.next_dealer,
        "next_level": following.level if (following := deal.following) else None,
        "payments": payments_json(deal.payments),
    }


def _show(file: str, language: Language, *, moves: bool, each_deal: bool) -> None:
    """A bad deal stops the run, since totals without it would mislead."""
    from nanchang.cli.show.deals import show_deal, show_totals
    from nanchang.cli.show.page import Page

    page, deals, points, wins = Page(language), 0, Counter[int](), Counter[int | None]()
    with open_source(file) as stream:
        for entry in with_progress(entries(stream), stream, language, printing=each_deal):
            try:
                record = Record.from_json(entry.read())
                deal = record.replay()
            except NanchangError as error:
                raise entry.blame(error) from None
            deals += 1
            points.update(dict(enumerate(deal.points)))
            wins[deal.winner] += 1
            if each_deal:
                show_deal(page, deals, record, deal, moves=moves)
    if not deals:
        raise InputError("文件里没有牌谱", "the file holds no record")
    if deals > 1 or not each_deal:
        show_totals(page, deals, list(points.values()), [wins[seat] for seat in points])
