"""A person's finished deals as a CSV file for Excel."""

from collections.abc import Iterable
from datetime import UTC, datetime

from nanchang.app.base.spreadsheets import as_text, csv_bytes
from nanchang.app.history.figures import OwnResult, PastMatch, SeatResult
from nanchang.app.views.settlement import Player
from nanchang.bots.neighbours.cast import neighbour_named
from nanchang.game.text import Language, Text

_HEADINGS = (
    Text("时间", "Time"),
    Text("场次", "Match"),
    Text("同桌", "Others"),
    Text("结果", "Result"),
    Text("得分", "Points"),
    Text("其中算精", "From jing"),
    Text("其中自己胡牌", "From own win"),
)


def _outcome(result: SeatResult) -> Text:
    if result.win_gain:
        return Text("自摸", "Self-draw") if result.self_drawn else Text("胡", "Won")
    return Text("点炮", "Gave the win") if result.gave_win else Text("没胡", "No win")


def _called(player: Player) -> Text:
    if neighbour := neighbour_named(player.bot):
        return Text(f"{neighbour.name.zh}（电脑）", f"{neighbour.name.en} (bot)")
    return Text("电脑", "Bot") if player.bot else Text(player.name or "玩家", player.name or "Player")


def _others(match: PastMatch, language: Language) -> str:
    names = (_called(each).say(language) for seat, each in enumerate(match.players) if seat != match.seat)
    return as_text(" ".join(Text("、", ", ").say(language).join(names).split()))


def write_csv(matches: Iterable[PastMatch], results: Iterable[OwnResult], language: Language) -> bytes:
    """Each deal is one line that begins with its time in UTC. The page merges files by it, and makes it local."""
    rows: list[Iterable[object]] = [[heading.say(language) for heading in _HEADINGS]]
    # A whole id would open the match's records to whoever is shown the file. Continuations differ at its end.
    described = {match.id: (as_text(match.id[-8:]), _others(match, language)) for match in matches}
    for match, finished, result in sorted(results, key=lambda each: each.finished):
        time = f"{datetime.fromtimestamp(finished, UTC):%Y-%m-%d %H:%M:%S}"
        outcome = _outcome(result).say(language)
        rows.append([time, *described[match], outcome, result.points, result.jing_points, result.win_gain])
    return csv_bytes(rows)
