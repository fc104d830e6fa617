"""The rulebook's source, written out for a table's house rules."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from nanchang.app.guide.charts import CHARTS
from nanchang.app.guide.figures import hand_figure, tiles_figure
from nanchang.app.guide.house_rules import choice_of
from nanchang.app.guide.messages import Article, Chapter, Figure, Paragraph
from nanchang.app.guide.payers import SELF_DRAW, who_pays
from nanchang.app.guide.quoted_numbers import facts, worths
from nanchang.app.guide.source import read_source
from nanchang.app.views.settlement import jing_pair
from nanchang.formats.notation import parse_tile
from nanchang.formats.positions import read_position
from nanchang.game.bars import throw_bar
from nanchang.game.described.win import judge_described
from nanchang.game.house_rules import HouseRules, differences
from nanchang.game.terms import BARS, TERMS
from nanchang.game.text import Text
from nanchang.game.tiles import NEXT
from nanchang.game.wins import Win


@lru_cache(maxsize=32)
def rulebook(rules: HouseRules) -> list[Chapter]:
    numbers = facts(rules)
    return [
        Chapter(
            id=chapter["id"],
            tab=chapter["tab"],
            title=chapter["title"],
            entries=[_entry(entry, rules, numbers) for entry in chapter["entries"]],
            fine=[_fill(text, numbers) for text in chapter["fine"]],
        )
        for chapter in read_source("rulebook")["chapters"]
    ]


def _fill(text: list[str], numbers: dict[str, int]) -> Text:
    return Text(*(words.format_map(numbers) for words in text))


def _entry(source: dict[str, Any], rules: HouseRules, numbers: dict[str, int]) -> Article:
    topic, changed = source["id"], differences(rules)
    own = {name: words for name, words in read_source("house_rules").items() if words["topic"] == topic}
    stated = [name for name, words in own.items() if name in changed or words.get("always_stated")]
    figures = [_row(row) for row in source.get("shows", ())]
    if "hand" in source:
        figures.append(_hand(source["hand"], rules))
    return Article(
        topics=list(dict.fromkeys([topic, *source.get("also", ()), *own])),
        title=source.get("title") or Text(TERMS[topic].zh, f"{TERMS[topic].en} ({TERMS[topic].zh})"),
        worth=worths(rules).get(topic),
        paragraphs=[
            *(Paragraph(text=_fill(text, numbers)) for text in source.get("text", ())),
            *(_statement(name, rules) for name in stated),
        ],
        figures=figures,
        chart=CHARTS[source["table"]](rules) if "table" in source else None,
    )


def _statement(name: str, rules: HouseRules) -> Paragraph:
    choice = choice_of(name, getattr(rules, name))
    return Paragraph(text=choice.sentence, badge=choice.badge if name in differences(rules) else None)


def _row(source: dict[str, Any]) -> Figure:
    if "turned" in source:
        jing = jing_pair(parse_tile(source["turned"]))
        return Figure(groups=[jing], jing=jing, caption=source["caption"])
    return tiles_figure(source["tiles"], source["caption"])


def _hand(source: dict[str, str], rules: HouseRules) -> Figure:
    figure = hand_figure(source["tiles"], source["tile"], source["jing"])
    position = read_position(source["tiles"], (), source["jing"], rules)
    verdict = judge_described(position, parse_tile(source["tile"]), SELF_DRAW)
    who = Text("闲家自摸", "Self-drawn by a non-dealer")
    if verdict and verdict == throw_bar(position.boost.thrown, rules):
        position = replace(position, thrown=(NEXT[position.jing],))
        verdict = judge_described(position, parse_tile(source["tile"]), SELF_DRAW)
        who = Text("闲家飘过一张副精，再自摸", "Self-drawn by a non-dealer who has thrown a second jing")
    assert verdict
    sums = who_pays(SELF_DRAW, verdict.payments, rules) if isinstance(verdict, Win) else BARS[verdict]
    zh, en = figure.caption
    figure.caption = Text(f"{zh}{who.zh}：{sums.zh}。", f"{en} {who.en}: {sums.en}.")
    return figure
