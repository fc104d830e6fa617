"""What the voices say, and how it is pronounced."""

import re
from pathlib import Path

from pypinyin import Style, lazy_pinyin

_PHRASES = Path(__file__).resolve().parents[2] / "web" / "parts" / "sound" / "phrases.ts"
_SUITS = {"m": "万", "p": "筒", "s": "条"}
_HONOURS = {"E": "东风", "S": "南风", "W": "西风", "N": "北风", "C": "红中", "F": "发财", "P": "白板"}
_NICKNAMES = {"2m": ["两万"], "1s": ["幺鸡"]}
_CALLS = {
    "chow": ["吃", "我吃"],
    "pung": ["碰", "我碰", "碰了"],
    "kong": ["杠", "我杠", "开杠"],
    "win": ["胡了", "胡牌了", "我胡了"],
    "self_draw": ["自摸", "我自摸", "自摸了"],
    "kong_draw": ["杠开", "杠上开花"],
    "robbed_kong": ["抢杠", "抢杠胡"],
    "heavenly": ["天胡"],
    "earthly": ["地胡"],
    "first_draw": ["精吊地胡"],
    "draw": ["臭庄", "臭庄了"],
    "breakthrough": ["冲关", "冲关了"],
    "overlord": ["霸王精"],
    "follow": ["抄庄", "抄庄了"],
}
_SPELT = {
    "打得好": "da3 de5 hao3",
    "不好意思": "bu4 hao3 yi4 si5",
    "谢谢": "xie4 xie5",
    "太厉害了": "tai4 li4 hai5 le5",
    "一个精都没有": "yi2 ge5 jing1 dou1 mei2 you3",
}
"""Where the dictionary's reading is not the one that people use."""


def wordings() -> dict[str, list[str]]:
    """For each tile, call and phrase, by the page's name for it: the ways to say it, the best first."""
    numbered = {
        f"{rank}{letter}": numeral + suit
        for letter, suit in _SUITS.items()
        for rank, numeral in enumerate("一二三四五六七八九", 1)
    }
    phrases = {phrase: [phrase] for phrase in re.findall(r'\["(.+?)", ', _PHRASES.read_text("utf-8"))}
    tiles = {tile: [name, *_NICKNAMES.get(tile, []), f"打{name}"] for tile, name in (numbered | _HONOURS).items()}
    return tiles | _CALLS | phrases


def clauses(text: str) -> list[list[str]]:
    """The syllables of each clause, with their tones as they are spoken in a row."""
    return [_SPELT[clause].split() if clause in _SPELT else _in_a_row(clause) for clause in re.findall(r"\w+", text)]


def _in_a_row(clause: str) -> list[str]:
    said: list[str] = lazy_pinyin(clause, Style.TONE3, neutral_tone_with_five=True)
    for at, following in enumerate(said[1:]):
        if clause[at] == "一":
            said[at] = "yi2" if following[-1] == "4" else "yi4"
        elif said[at][-1] == following[-1] == "3":
            said[at] = said[at][:-1] + "2"
    return said
