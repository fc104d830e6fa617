"""Write docs/rules.md and docs/rules.zh.md from the game's own rulebook. With --check, fail if they are stale."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

from nanchang.app.guide.house_rules import house_rules, rule_sets
from nanchang.app.guide.messages import Article, Chart, Figure
from nanchang.app.guide.rulebook import rulebook
from nanchang.game.house_rules import DEFAULT_RULES
from nanchang.game.shapes import SHAPES
from nanchang.game.terms import TERMS, display_tiles
from nanchang.game.text import Language, Text
from nanchang.game.tiles import BY_NAME
from nanchang.game.wins import WAYS, Extra

DOCS = Path(__file__).parent.parent / "docs"
PAGES: dict[Language, str] = {"en": "rules.md", "zh": "rules.zh.md"}
BANNER = "<!-- Written by scripts/write_rules.py from src/nanchang/app/guide/. Do not edit. -->"

TITLE = Text("南昌麻将规则", "The rules of Nanchang Mahjong (南昌麻将)")
PREFACE = Text(
    "[English](rules.md)\n\n"
    "南昌麻将在外地也叫德国麻将。这里按常规打法写，各桌可以改的规矩见[各桌的规矩](#各桌的规矩)。"
    "从洗牌到算完分是一局，若干局是一场。例子里带 * 的牌是精。",
    "[中文](rules.zh.md)\n\n"
    "Elsewhere the game is called 德国麻将, German Mahjong. This page follows the defaults; a table may change the "
    "[house rules](#house-rules). A deal (局) runs from the shuffle to the settlement, and a match is a series of "
    "deals.\n\nTiles are written `1m`–`9m` (characters), `1p`–`9p` (dots), `1s`–`9s` (bamboo), `E S W N` (winds) and "
    "`C F P` (red, green and white dragons). In the examples, * marks a jing.",
)
FINE_POINTS = Text("细则", "Fine points")
HOUSE_RULES = Text("各桌的规矩", "House rules")
HOUSE_RULES_PREFACE = Text(
    "每条的第一个取值是常规打法。名称和取值用于牌谱、JSON 输入和 `--rule 名称=取值`。例子里别的规矩都按常规。",
    "The first value of each is the default. Records, JSON input and `--rule name=value` use these ids and values. "
    "In an example, every other rule is at its default.",
)
IDS = Text("牌型和胡法在命令行、JSON 里的名称", "Ids of hands and wins in commands and JSON")
SET_HEAD = (
    Text("成套的规矩", "named set"),
    Text("意思", "meaning"),
    Text("和常规打法不同的地方", "differences from the defaults"),
)
CHOICE_HEAD = (Text("取值", "value"), Text("叫法", "name"), Text("意思", "meaning"), Text("例子", "example"))


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    titles = list(head)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (titles, ["---"] * len(titles), *rows))


def chart_table(chart: Chart, language: Language) -> str:
    blank = [""] * (len(chart.head) - 1)
    rows = (
        [name.say(language), *map(str, numbers)] if numbers else [f"**{name.say(language)}**", *blank]
        for name, numbers in chart.rows
    )
    return table((title.say(language) for title in chart.head), rows)


def figure_line(figure: Figure, language: Language) -> str:
    groups = (
        " ".join(display_tiles([BY_NAME[tile]], language) + "*" * (tile in figure.jing) for tile in group)
        for group in figure.groups
    )
    return f"- {' '.join(f'`{group}`' for group in groups)} — {figure.caption.say(language)}"


def entry_blocks(entry: Article, language: Language) -> Iterator[str]:
    yield f"### {entry.title.say(language)} {entry.worth or ''}".rstrip()
    yield from (paragraph.text.say(language) for paragraph in entry.paragraphs)
    if entry.figures:
        yield "\n".join(figure_line(figure, language) for figure in entry.figures)
    if entry.chart:
        yield chart_table(entry.chart, language)


def house_rule_blocks(language: Language) -> Iterator[str]:
    yield f"## {HOUSE_RULES.say(language)}"
    yield HOUSE_RULES_PREFACE.say(language)
    sets = (
        [
            each.name.say(language),
            each.sentence.say(language),
            " ".join(f"`{name}={value}`".lower() for name, value in each.rules.items()),
        ]
        for each in rule_sets()
    )
    yield table((title.say(language) for title in SET_HEAD), sets)
    for rule in house_rules():
        rows = []
        for choice in rule.choices:
            name = choice.badge.zh if language == "zh" else f"{choice.label.en} ({choice.badge.zh})"
            example = [choice.example.say(language)] if choice.example else []
            rows.append([f"`{str(choice.value).lower()}`", name, choice.sentence.say(language), *example])
        yield f"### {rule.name.say(language)}: `{rule.id}`"
        yield table((title.say(language) for title in CHOICE_HEAD[: len(rows[0])]), rows)


def id_blocks(language: Language) -> Iterator[str]:
    yield f"## {IDS.say(language)}"
    ids = (*SHAPES, *get_args(Extra), *WAYS)
    yield table(("id", "中文", "English"), ((f"`{each}`", *TERMS[each]) for each in ids))


def page_blocks(language: Language) -> Iterator[str]:
    yield from (BANNER, f"# {TITLE.say(language)}", PREFACE.say(language))
    for chapter in rulebook(DEFAULT_RULES):
        yield f"## {chapter.title.say(language)}"
        for entry in chapter.entries:
            yield from entry_blocks(entry, language)
        yield f"### {FINE_POINTS.say(language)}"
        yield "\n".join(f"- {point.say(language)}" for point in chapter.fine)
    yield from house_rule_blocks(language)
    yield from id_blocks(language)


def main() -> None:
    for language, name in PAGES.items():
        path, page = DOCS / name, "\n\n".join(page_blocks(language)) + "\n"
        if "--check" not in sys.argv:
            path.write_text(page, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != page:
            sys.exit(f"{path} is stale: run scripts/write_rules.py")


if __name__ == "__main__":
    main()
