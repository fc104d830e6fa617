"""Tiles as people write them, and as they like to read them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from nanchang.game.errors import InputError, Language, Text
from nanchang.game.tiles import BY_NAME, COPIES, HONOURS, NAMES, SUITS, Tile

MAX_TEXT = 1000
"""Characters in one group of tiles."""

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


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_GAP = r"""[\s*,;:.、。·・•/\\|+_\-–—()\[\]{}【】「」《》<>"'“”‘’]"""
_NUMBER = f"[{''.join(_NUMBERS)}]"
_TOKEN = re.compile(
    rf"{_GAP}+|(?P<whole>{_any_of(_WHOLE_TILES)})"
    rf"|(?P<numbers>{_NUMBER}(?:{_GAP}*{_NUMBER})*)(?P<gap>{_GAP}*)(?P<suit>{_any_of(_SUITS)})?",
    re.IGNORECASE | re.ASCII,
)
_RANGE = re.compile("([1-9])[-–—]([1-9])")
_SHORT_NAMES = tuple(map(Text, (*(f"{n}{suit}" for suit in "万筒条" for n in range(1, 10)), *"东南西北中发白"), NAMES))
_EXAMPLE = Text("写法如 123m、一二三万、东南西", "write tiles like 123m456p789sESW")


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read tiles such as `123m456pEE`, `一二三万 东风` or `🀇🀈🀉`, and return them in tile order."""
    if len(text) > MAX_TEXT:
        raise InputError(f"牌写得太长，最多 {MAX_TEXT} 个字", f"the tiles take more than {MAX_TEXT} characters")
    tiles = tuple(sorted(_read(_tidy(text))))
    refuse_fifth_copy(tiles)
    return tiles


def parse_tile(text: str) -> Tile:
    """Read exactly one tile."""
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise InputError(
            f"这里应是一张牌，{text!r:.40} 是 {len(tiles)} 张", f"one tile is needed, and {text!r:.40} is {len(tiles)}"
        )
    return tiles[0]


def refuse_fifth_copy(tiles: Iterable[Tile]) -> None:
    for tile, copies in Counter(tiles).items():
        if copies > COPIES:
            zh, en = _SHORT_NAMES[tile]
            raise InputError(
                f"{zh}有 {copies} 张，每种牌只有 4 张", f"a fifth copy of {en}: {copies} are given, and only 4 exist"
            )


def display_tiles(tiles: Iterable[Tile], language: Language) -> str:
    """Short names in the order given: `3条 6条 北`, or `3s 6s N`."""
    return " ".join(_SHORT_NAMES[tile].say(language) for tile in tiles)


def _tidy(text: str) -> str:
    """Fold full-width forms, and drop the invisible marks that come with pasted text and emoji."""
    folded = unicodedata.normalize("NFKC", text)
    return "".join(char for char in folded if unicodedata.category(char) != "Cf" and char not in "\ufe0e\ufe0f")


def _read(text: str) -> Iterator[Tile]:
    place = 0
    while place < len(text):
        token = _TOKEN.match(text, place)
        if token is None:
            raise _unknown(text[place])
        place = token.end()
        if token["whole"]:
            yield _WHOLE_TILES[token["whole"].lower()]
        elif token["numbers"]:
            yield from _numbered(token, text)


def _numbered(token: re.Match[str], text: str) -> Iterator[Tile]:
    numbers, suit = token["numbers"], token["suit"]
    if suit is None and token.end() < len(text) and not _TOKEN.match(text, token.end()):
        raise _unknown(text[token.end()])
    # In `123m 456 S`, the S is more likely the south wind than a suit.
    if suit is None or (token["gap"] and suit in ("S", "P") and re.search("[mps]", text)):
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
