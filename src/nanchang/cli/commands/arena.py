import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

import typer

from nanchang.cli.batch import write_json
from nanchang.cli.console import JsonOption, LangOption, choose_language
from nanchang.cli.options import RuleOption, parse_rules
from nanchang.cli.progress_bar import counting
from nanchang.game.errors import InputError
from nanchang.game.terms import COUNTS
from nanchang.game.text import Text

_BOTS = "random, novice, greedy, master, or exec:COMMAND."
_WALLS_A_JOB = 200
"""Fewer walls than this do not repay starting a process."""


def arena(
    first: Annotated[str, typer.Argument(metavar="A", help=f"The bot to measure: {_BOTS}")],
    second: Annotated[str, typer.Argument(metavar="B", help="The bot in the other seats.")],
    deals: Annotated[int, typer.Option(min=1, metavar="N", help="Walls to play, once from each seat.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the walls, and the bots' own chance.")] = 0,
    records: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep every deal in this file.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes; by default, one a core.")] = None,
    rule: RuleOption = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Measure one bot against a table of another, on the same walls from every seat."""
    from nanchang.bots.arena import Contest, Margin, play_walls

    language, points = choose_language(lang), []
    contest = Contest(first, second, seed, parse_rules(rule), keep_records=records is not None)
    jobs = jobs or max(1, min(os.cpu_count() or 1, deals // _WALLS_A_JOB))
    results = play_walls(contest, deals, jobs, scheduler)
    with _writing(records) as file, counting(Text("对局中", "Playing").say(language)) as progress:
        for result in results:
            points.append(result.points)
            progress(len(points), deals)
            if file:
                file.write(result.records)
    mean, stderr = Margin.of(points)
    if json:
        write_json({"deals": deals, "mean": mean, "stderr": stderr})
    else:
        print(_verdict(first, second, contest.rules.players, deals, mean, stderr).say(language))


@contextmanager
def _writing(path: Path | None) -> Iterator[TextIO | None]:
    if path is None:
        yield None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file
    except OSError as error:
        raise InputError(f"写不了 {path}：{error.strerror}", f"cannot write {path}: {error.strerror}") from None


def _verdict(first: str, second: str, players: int, walls: int, mean: float, stderr: float | None) -> Text:
    margin = f"{mean:+.2f}" if stderr is None else f"{mean:+.2f} ± {stderr:.2f}"
    if stderr is None or abs(mean) <= 2 * stderr:
        zh, en = "差距在误差之内，分不出高下。", "That is within chance: neither is shown to be stronger."
    else:
        stronger = first if mean > 0 else second
        zh, en = f"{stronger} 更强。", f"{stronger} is stronger."
    others, rounds = COUNTS[players - 1], COUNTS[players]
    return Text(
        f"{first} 对{others.zh}家 {second}：每局 {margin} 分（{walls:,} 副牌，各打{rounds.zh}遍）\n{zh}",
        f"{first} against {others.en} {second}: {margin} points a deal "
        f"({walls:,} wall{'s' * (walls > 1)}, played {rounds.en} times each)\n{en}",
    )
