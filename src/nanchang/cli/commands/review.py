from typing import Annotated

import typer

from nanchang.bots.coach.advice import Advice
from nanchang.bots.review import Mistake
from nanchang.bots.review import review as review_seat
from nanchang.cli.batch import JsonObject, write_json
from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.source import open_source
from nanchang.formats.record_file import MAX_FILE_BYTES, read_records
from nanchang.game.text import Language, Text


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file of records, or - for standard input.")],
    seat: Annotated[int | None, typer.Option(min=0, max=3, help="Review only this seat.")] = None,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Show the decisions that cost most in recorded deals, and what the master bot would have done."""
    from nanchang.cli.show.mistakes import show_mistakes
    from nanchang.cli.show.page import Page

    language = choose_language(lang)
    with open_source(file) as stream:
        records = read_records(stream.read(MAX_FILE_BYTES + 1))
        for record in records if seat is not None else ():
            record.setup.rules.check_seat(seat, Text("--seat ", "--seat"))
    page = Page(language)
    for number, record in enumerate(records, 1):
        mistakes = {each: review_seat(record, each) for each in record.setup.rules.seats if seat in (None, each)}
        if json:
            for each, found in mistakes.items():
                write_json({"deal": number, "seat": each, "mistakes": [_mistake(one, language) for one in found]})
        else:
            show_mistakes(page, number, record, mistakes)


def _mistake(mistake: Mistake, language: Language) -> JsonObject:
    def advice(each: Advice) -> JsonObject:
        return {"action": str(each.action), "value": round(each.value, 1) + 0.0, "reason": each.reason.say(language)}

    return {
        "index": mistake.index,
        "cost": mistake.cost,
        "played": advice(mistake.played),
        "best": advice(mistake.best),
    }
