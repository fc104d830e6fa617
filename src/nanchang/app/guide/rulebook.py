"""The rulebook's source, written out for a table's house rules."""

from functools import lru_cache
from typing import Any

from nanchang.app.guide.charts import CHARTS
from nanchang.app.guide.house_rules import house_rules
from nanchang.app.guide.payers import SELF_DRAW, who_pays
from nanchang.app.guide.quoted_numbers import facts, worths
from nanchang.app.guide.source import read_source
from nanchang.app.messages.rulebook import Article, Chapter, Figure, Paragraph
from nanchang.app.settlement import jing_pair
from nanchang.formats.notation import parse_tile, parse_tiles
from nanchang.formats.positions import read_position
from nanchang.game.described_win import judge_described
from nanchang.game.errors import Text
from nanchang.game.house_rules import HouseRules, differences
from nanchang.game.layout import lay_out
from nanchang.game.position import Position
from nanchang.game.scoring import Win
from nanchang.game.terms import TERMS, TILE_NAMES
from nanchang.game.tiles import tile_names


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
    stated = [*source.get("states", ()), *(name for name in source.get("varies", ()) if name in changed)]
    figures = [_row(row) for row in source.get("shows", ())]
    if "hand" in source:
        figures.append(_hand(source["hand"], rules))
    return Article(
        topics=[topic, *source.get("also", ())],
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
    rule = next(rule for rule in house_rules() if rule.id == name)
    choice = next(choice for choice in rule.choices if choice.value == getattr(rules, name))
    return Paragraph(text=choice.sentence, badge=None if choice is rule.choices[0] else choice.badge)


def _row(source: dict[str, Any]) -> Figure:
    if "turned" in source:
        jing = jing_pair(parse_tile(source["turned"]))
        return Figure(groups=[jing], jing=jing, caption=source["caption"])
    groups = [tile_names(parse_tiles(group)) for group in source["tiles"].split()]
    return Figure(groups=groups, jing=[], caption=source["caption"])


def example_win(source: dict[str, str], rules: HouseRules) -> tuple[Position, Win]:
    position = read_position(source["tiles"], (), source["jing"], rules)
    win = judge_described(position, parse_tile(source["tile"]), SELF_DRAW)
    assert isinstance(win, Win), f"the example {source} does not win"
    return position, win


def _hand(source: dict[str, str], rules: HouseRules) -> Figure:
    position, win = example_win(source, rules)
    groups = lay_out(position.counts, position.jing, win)
    wilds = [TILE_NAMES[role] for group in groups for tile, role in group if tile != role]
    sums = who_pays(SELF_DRAW, win.payments)
    return Figure(
        groups=[tile_names(placed.tile for placed in group) for group in groups],
        jing=jing_pair(position.jing),
        caption=Text(
            "".join(f"精当{role.zh}。" for role in wilds) + f"闲家自摸：{sums.zh}。",
            "".join(f"The jing stands for {role.en}. " for role in wilds) + f"Self-drawn by a non-dealer: {sums.en}.",
        ),
    )
