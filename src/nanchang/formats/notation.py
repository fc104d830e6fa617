"""Tiles and melds as people write them, and as they like to read them."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from nanchang.formats.tile_words import Word, misplaced, read_words
from nanchang.game.actions import Meld
from nanchang.game.described.position import refuse_fifth_copy
from nanchang.game.errors import InputError
from nanchang.game.terms import display_tiles
from nanchang.game.text import Text
from nanchang.game.tiles import RUNS, Tile, format_tiles

MAX_TEXT = 1000
"""Characters in one group of tiles."""

_UNPAIRED = Text("括号没有配对：一对括号里写一组吃、碰、杠", "the brackets do not pair up; each pair holds one meld")


class TypedHand(NamedTuple):
    concealed: tuple[Tile, ...]
    melds: tuple[Meld, ...]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(sorted((*self.concealed, *(tile for meld in self.melds for tile in meld.tiles))))


def parse_hand(text: str) -> TypedHand:
    """Read a hand such as `23m456p789sEE [111m]` or `二三万 一对东风 碰五条`."""
    if len(text) > MAX_TEXT:
        raise InputError(f"牌写得太长，最多 {MAX_TEXT} 个字", f"the tiles take more than {MAX_TEXT} characters")
    words = list(read_words(text))
    if _is_enclosed(words):
        # Brackets round everything are those of a list, as JSON has them, unless they hold one meld.
        hand = _hand(deque(words[1:-1]))
        if not hand.melds and _is_set(hand.concealed):
            hand = TypedHand((), (Meld(hand.concealed),))
    else:
        hand = _hand(deque(words))
    refuse_fifth_copy(hand.tiles)
    return hand


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read tiles such as `123m456pEE`, `一二三万 东风` or `🀇🀈🀉`, and return them in tile order, melded ones too."""
    return parse_hand(text).tiles


def parse_tile(text: str) -> Tile:
    """Read exactly one tile."""
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise InputError(
            f"这里应是一张牌，{text!r:.40} 是 {len(tiles)} 张", f"one tile is needed, and {text!r:.40} is {len(tiles)}"
        )
    return tiles[0]


def meld_of(given: Iterable[Tile]) -> Meld:
    if not _is_set(tiles := tuple(sorted(given))):
        raise InputError(
            f"“{display_tiles(tiles, 'zh'):.60}”不是顺子、刻子或杠，不能亮出",
            f"the meld {format_tiles(tiles)!r:.40} is not a run, a pung or a kong",
        )
    return Meld(tiles)


def _is_set(tiles: tuple[Tile, ...]) -> bool:
    return tiles in RUNS or (len(tiles) in (3, 4) and tiles[0] == tiles[-1])


def _is_enclosed(words: list[Word]) -> bool:
    depth = 0
    for place, word in enumerate(words):
        depth += (word.kind == "open") - (word.kind == "close")
        if depth <= 0:
            return words[0].kind == "open" and place == len(words) - 1
    return False


def _hand(words: deque[Word]) -> TypedHand:
    concealed: list[Tile] = []
    melds = []
    while words:
        if words[0].kind == "open":
            melds.append(meld_of(_bracketed(words)))
        elif words[0].kind in ("chow", "pung", "kong"):
            melds.append(_called(words))
        else:
            concealed += _tiles(words)
    return TypedHand(tuple(sorted(concealed)), tuple(melds))


def _bracketed(words: deque[Word]) -> tuple[Tile, ...]:
    words.popleft()
    inside: deque[Word] = deque()
    while words and words[0].kind not in ("open", "close"):
        inside.append(words.popleft())
    if not words or words.popleft().kind != "close":
        raise InputError(*_UNPAIRED)
    return _hand(inside).tiles


def _called(words: deque[Word]) -> Meld:
    """碰五条 is a pung, and so is 碰五条五条五条."""
    call = words.popleft()
    size = 4 if call.kind == "kong" else 3
    if not words or words[0].kind not in ("tiles", "count", "open"):
        raise misplaced(call.text)
    tiles = _bracketed(words) if words[0].kind == "open" else _tiles(words)
    if call.kind == "chow":
        while len(tiles) < size and words and words[0].kind == "tiles":
            tiles += _tiles(words)
    elif len(tiles) == 1:
        if [word.tiles for word in islice(words, size - 1)] == [tiles] * (size - 1):
            for _ in range(size - 1):
                _tiles(words)
        tiles *= size
    meld = meld_of(tiles)
    if len(tiles) != size or meld.is_run != (call.kind == "chow"):
        raise InputError(
            f"“{display_tiles(tiles, 'zh')}”不是{call.text}的牌", f"{format_tiles(tiles)} is not a {call.kind}"
        )
    return meld


def _tiles(words: deque[Word]) -> tuple[Tile, ...]:
    word = words.popleft()
    if word.kind == "close":
        raise InputError(*_UNPAIRED)
    if word.kind == "count":
        return _one_tile(words, word) * word.copies
    if word.kind == "stands_for":
        raise InputError("“=”要写在精和它当的牌之间，如：中=2条", "'=' goes between a jing and its tile, as in C=2s")
    # A winning hand is printed with what each jing stands for, which adds no tile.
    if words and words[0].kind == "stands_for":
        _one_tile(words, words.popleft())
    return word.tiles


def _one_tile(words: deque[Word], before: Word) -> tuple[Tile, ...]:
    if before.kind == "count" and not (words and words[0].tiles):
        raise misplaced(before.text)
    if not words or len(words[0].tiles) != 1:
        raise InputError(
            f"“{before.text}”后面应是一种牌，请把每张牌写出来",
            f"{before.text!r} must be followed by one kind of tile; write out each tile",
        )
    return words.popleft().tiles
