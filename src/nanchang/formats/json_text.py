"""JSON as editors save it, with errors that name the line."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from nanchang.game.errors import InputError, Text

# Spreadsheets and data frames write 2 as 2.0.
_DECODER = json.JSONDecoder(parse_float=lambda text: int(number) if (number := float(text)).is_integer() else number)
_BLANK = re.compile(r"(?:[\s\ufeff]++|\[[\s\ufeff,]*+\])*+")
"""Empty arrays too, which would otherwise be stepped through a bracket at a time."""
_BETWEEN = re.compile(r"[\s\ufeff,]*")
_UNFINISHED = re.compile(r"(-|n|nu|nul|t|tr|tru|f|fa|fal|fals)?\s*\Z")
_CUT_OFF = Text("内容不完整，像是被截断了", "the JSON is cut off")
_KINDS: dict[type, Text] = {
    str: Text("字符串", "a string"),
    int: Text("整数", "a whole number"),
    bool: Text(" true 或 false", "true or false"),
    list: Text("列表", "a list"),
    dict: Text("对象", "an object"),
}


class LineError(InputError):
    """A fault in one line of a file."""

    def __init__(self, line: int, cause: Text) -> None:
        super().__init__(f"第 {line} 行：{cause.zh}", f"line {line}: {cause.en}")
        self.args = self.line, self.cause = line, cause


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file's first four bytes show it."""
    encoding = json.detect_encoding(start[:4])
    return None if encoding.startswith("utf-8") else encoding


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, or the GB 18030 that Chinese Windows saves as "ANSI"."""
    if encoding := wide_encoding(data):
        # Half a character at the end is dropped, so that the file reads as cut off.
        return codecs.getincrementaldecoder(encoding)(errors="replace").decode(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        with suppress(UnicodeDecodeError):
            return data.decode("gb18030")
        return data.decode(errors="replace")


def parse_line(text: str) -> Any:
    """The one JSON value on a line."""
    try:
        return _DECODER.decode(text.strip().strip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise InputError(*_cause(error)) from None


def parse_document(text: str) -> Iterator[tuple[int, Any]]:
    """Each value with the line that it starts on: one a line, pretty-printed, or the items of an array."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    line, counted, place, in_array = 1, 0, 0, False
    while (place := _skip(_BETWEEN if in_array else _BLANK, text, place)) < len(text):
        line, counted = line + text.count("\n", counted, place), place
        if text[place] == ("]" if in_array else "["):
            in_array, place = not in_array, place + 1
            continue
        try:
            value, place = _DECODER.raw_decode(text, place)
        except (ValueError, RecursionError) as error:
            raise _located(error, text, place, line) from None
        yield line, value
    if in_array:
        raise LineError(text.rstrip().count("\n") + 1, _CUT_OFF)


def field(data: dict[str, Any], name: str, *kinds: type, default: object = None) -> Any:
    """A value of one of these types. Null counts as left out, which needs a default."""
    value = default if data.get(name) is None else data[name]
    if value is None:
        raise InputError(f"缺少 {name}", f"{name!r} is missing")
    if type(value) not in kinds:
        zh, en = zip(*(_KINDS[kind] for kind in kinds), strict=True)
        raise InputError(f"{name} 应是{'或'.join(zh)}", f"{name!r} must be {' or '.join(en)}")
    return value


def _skip(pattern: re.Pattern[str], text: str, place: int) -> int:
    match = pattern.match(text, place)
    return match.end() if match else place


def _located(error: Exception, text: str, start: int, line: int) -> LineError:
    if isinstance(error, json.JSONDecodeError):
        next_line = text[start:].partition("\n")[2]
        # A line that is cut short runs on into the next value, and the decoder only notices there.
        if error.lineno > line and next_line.lstrip().startswith("{"):
            return LineError(line, _CUT_OFF)
        line = min(error.lineno, text.rstrip().count("\n") + 1)
    return LineError(line, _cause(error))


def _cause(error: Exception) -> Text:
    if isinstance(error, RecursionError):
        return Text("JSON 嵌套太深", "the JSON is nested too deeply")
    if not isinstance(error, json.JSONDecodeError):
        return Text("数字太长", "a number is too long")
    rest = error.doc[error.pos :].partition("\n")[0]
    if error.msg.startswith("Unterminated") or (error.colno > 1 and _UNFINISHED.match(rest)) or not rest:
        return _CUT_OFF
    if rest[0] in "\0\ufffd":
        return Text(
            "不是文本，或编码不对，请存为 UTF-8", "this is not text, or its encoding is unknown; save it as UTF-8"
        )
    return Text(
        f"不是有效的 JSON，第 {error.colno} 列的 {rest[:12]!r} 有误",
        f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}, near {rest[:12]!r}",
    )
