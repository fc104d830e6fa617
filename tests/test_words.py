"""The interface has one set of players' words."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = [
    *(path for folder in ("core", "parts", "screens") for path in (ROOT / "web" / folder).rglob("*.ts*")),
    *(path for kind in ("*.py", "*.toml") for path in (ROOT / "src/nanchang").rglob(kind)),
    *(ROOT / "docs").glob("*.zh.md"),
]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (r"[打吃碰杠摸听]\d[万筒条]", "打八条"),
        ("默认规矩|默认不带", "常规打法"),
        ("未见", "还剩"),
        ("有效牌|有用的牌", "进张"),
        ("本人累计", "今天一共"),
        ("没胡也赢", "还是赢了"),
        ("预计得分", "胡牌机会"),
    ],
)
def test_nothing_says_what_no_player_would(wrong, right):
    texts = {path.name: path.read_text(encoding="utf-8") for path in SOURCES}
    assert not [name for name, text in texts.items() if re.search(wrong, text)], f"say {right}"
    assert len(texts) > 300
