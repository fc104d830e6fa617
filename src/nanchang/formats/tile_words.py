"""The words in which people write tiles: numbers with a suit, names, counts, calls and brackets."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from nanchang.game.actions import MeldKind
from nanchang.game.errors import InputError
from nanchang.game.text import Text
from nanchang.game.tiles import BY_NAME, HONOURS, SUITS, Tile

_NUMERALS = ("0〇零", "1一壹幺么", "2二贰貳两兩", "3三叁參", "4四肆", "5五伍", "6六陆陸", "7七柒", "8八捌", "9九玖")
_NUMBERS = {numeral: number for number, numerals in enumerate(_NUMERALS) for numeral in numerals}

_SUIT_WORDS = {
    "m 万 萬 man wan character characters": tuple(SUITS[0]),
    "p 筒 饼 餅 pin tong bing dot dots circle circles": tuple(SUITS[1]),
    "s 条 條 索 sou tiao bamboo bamboos": tuple(SUITS[2]),
    "z": tuple(BY_NAME[name] for name in "ESWNPFC"),
}
_SUITS = {word: tiles for words, tiles in _SUIT_WORDS.items() for word in words.split()}

_TILE_WORDS = {
    "E": "e,东,東,东风,東風,east,east wind",
    "S": "s,南,南风,南風,south,south wind",
    "W": "w,西,西风,西風,west,west wind",
    "N": "n,北,北风,北風,north,north wind",
    "C": "c,中,红中,紅中,red,red dragon",
    "F": "f,发,發,発,发财,發財,青发,青發,green,green dragon",
    "P": "p,白,白板,白皮,white,white dragon",
    "1s": "幺鸡,幺雞,么鸡,么雞,小鸡,小雞",
}
# Unicode's tiles run from U+1F000: the honours, then characters, bamboo and dots.
_PICTURES = {chr(0x1F000 + place): tile for place, tile in enumerate((*HONOURS, *SUITS[0], *SUITS[2], *SUITS[1]))}
_WHOLE_TILES = _PICTURES | {word: BY_NAME[name] for name, words in _TILE_WORDS.items() for word in words.split(",")}

_CALL_WORDS: dict[MeldKind, str] = {
    "chow": "chow 吃",
    "pung": "pung 碰",
    "kong": "kong 杠 槓 明杠 明槓 暗杠 暗槓 补杠 補槓",
}
_CALLS = {word: call for call, words in _CALL_WORDS.items() for word in words.split()}
_MEASURES = dict.fromkeys("个個张張只隻", 1) | dict.fromkeys("对對", 2)
_OPENING, _CLOSING = "([{<【〔〖「『《〈", ")]}>】〕〗」』》〉"


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_GAP = r"""[\s*,;:.、。·・•/\\|+_\-–—"'“”‘’]"""
_NUMBER = f"[{''.join(_NUMBERS)}]"
_MEASURE = f"[{''.join(_MEASURES)}]"
_WORD = re.compile(
    rf"(?P<gap>{_GAP}+)|(?P<open>[{re.escape(_OPENING)}])|(?P<close>[{re.escape(_CLOSING)}])|(?P<stands_for>=)"
    rf"|(?P<call>{_any_of(_CALLS)})了?|(?P<count>(?![0〇零]){_NUMBER}{_MEASURE}|[对對])|(?P<name>{_any_of(_WHOLE_TILES)})"
    rf"|(?P<numbers>{_NUMBER}(?:{_GAP}*{_NUMBER})*)(?P<apart>{_GAP}*)(?P<suit>{_any_of(_SUITS)})?",
    re.IGNORECASE | re.ASCII,
)
_RANGE = re.compile("([1-9])[-–—]([1-9])")
_TIMES = re.compile(rf"\*{_NUMBER}{_GAP}+{_NUMBER}")
_EXAMPLE = Text("写法如 123m、一二三万、东南西", "write tiles like 123m456p789sESW")


class Word(NamedTuple):
    kind: Literal["tiles", "count", "open", "close", "stands_for"] | MeldKind
    text: str
    tiles: tuple[Tile, ...] = ()
    copies: int = 0


def read_words(typed: str) -> Iterator[Word]:
    text, place, after_tiles = _tidy(typed), 0, False
    if times := _TIMES.search(text):
        raise InputError(
            f"看不出 {times[0][:2]} 是不是张数，请把每张牌写出来",
            f"{times[0][:2]} could be a count or a tile; write out each tile",
        )
    while place < len(text):
        if (match := _WORD.match(text, place)) is None:
            raise _unknown(text[place])
        place = match.end()
        # In 东风两个 五万, the count is meant for the tile before it.
        if (match["count"] or match["call"]) and after_tiles and re.match(_GAP, text[place:].lstrip(":")):
            raise misplaced(match[0])
        after_tiles = bool(match["name"] or match["numbers"])
        if not match["gap"]:
            yield _word(match, text)


def misplaced(word: str) -> InputError:
    return InputError(
        f"“{word}”要写在牌的前面，如：两个东风、碰五条",
        f"{word!r} must come before its tile, as in 两个东风 or pung 5s",
    )


def _tidy(text: str) -> str:
    """Fold full-width forms, and drop the invisible marks that come with pasted text and emoji."""
    folded = unicodedata.normalize("NFKC", text)
    return "".join(char for char in folded if unicodedata.category(char) != "Cf" and char not in "\ufe0e\ufe0f")


def _word(match: re.Match[str], text: str) -> Word:
    word = match[0]
    if match["name"]:
        return Word("tiles", word, (_WHOLE_TILES[word.lower()],))
    if match["numbers"]:
        return Word("tiles", word, tuple(_numbered(match, text)))
    if match["count"]:
        return Word("count", word, copies=_NUMBERS.get(word[0], 1) * _MEASURES[word[-1]])
    if match["call"]:
        return Word(_CALLS[match["call"].lower()], word)
    return Word("open" if match["open"] else "close" if match["close"] else "stands_for", word)


def _numbered(match: re.Match[str], text: str) -> Iterator[Tile]:
    numbers, suit, following = match["numbers"], match["suit"], text[match.end() : match.end() + 1]
    if suit is None and following and following not in _MEASURES and not _WORD.match(text, match.end()):
        raise _unknown(following)
    # In `123m 456 S`, the S is more likely the south wind than a suit.
    if suit is None or (match["apart"] and suit in ("S", "P") and re.search("[mps]", text)):
        raise InputError(
            f"{numbers:.40} 后面少了花色（万、筒、条，或 m、p、s）",
            f"the digits {numbers:.40} have no suit; put m, p or s straight after them",
        )
    if (span := _RANGE.fullmatch(numbers)) and int(span[2]) - int(span[1]) > 1:
        raise InputError(
            f"{numbers}{suit} 看不出是两张还是一串，请把每个数字写出来",
            f"{numbers}{suit} could be two tiles or a range; write out each number",
        )
    family = _SUITS[suit.lower()]
    for number in (_NUMBERS[char] for char in numbers if char in _NUMBERS):
        if not 1 <= number <= len(family):
            raise InputError(
                f"没有 {number}{suit} 这张牌，只有 1 到 {len(family)}",
                f"there is no tile {number}{suit}; the numbers run from 1 to {len(family)}",
            )
        yield family[number - 1]


def _unknown(char: str) -> InputError:
    if char.lower() in _SUITS:
        return InputError(f"花色 {char} 前面少了数字", f"the suit {char!r} has no digits before it")
    if "\U0001f022" <= char <= "\U0001f02b":
        return InputError(f"南昌麻将没有 {char} 这张牌", f"Nanchang Mahjong has no flowers, jokers or backs: {char}")
    return InputError(f"不认识 {char!r}，{_EXAMPLE.zh}", f"unknown character {char!r}; {_EXAMPLE.en}")
