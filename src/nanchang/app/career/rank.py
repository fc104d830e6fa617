"""The rank counts hands won, so it can only rise."""

from nanchang.app.career.messages import Rank
from nanchang.game.text import Text

RANKS = (
    (0, Text("初来乍到", "Newcomer")),
    (3, Text("街坊牌友", "Local")),
    (15, Text("巷里好手", "Lane ace")),
    (50, Text("一街高手", "Street ace")),
    (150, Text("洪城名家", "City ace")),
    (400, Text("滕王阁主", "Legend")),
)


def rank_of(wins: int) -> Rank:
    level = max(1, sum(wins >= needed for needed, _ in RANKS))
    reached_at, name = RANKS[level - 1]
    next_at, next_name = RANKS[level] if level < len(RANKS) else (None, None)
    return Rank(level=level, name=name, wins=wins, reached_at=reached_at, next_at=next_at, next_name=next_name)
