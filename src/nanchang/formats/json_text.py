"""JSON as editors save it, with errors that name the line."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from nanchang.game.errors import InputError, NanchangError
from nanchang.game.text import Text

# Spreadsheets and data frames write 2 as 2.0.
_DECODER = json.JSONDecoder(parse_float=lambda text: int(number) if (number := float(text)).is_integer() else number)
_VALUE_START = re.compile(r"[^\s\ufeff,\[\]]")
_UNFINISHED = re.compile(r"(-|n|nu|nul|t|tr|tru|f|fa|fal|fals)?\s*\Z")
_CUT_OFF = Text("内容不完整，像是被截断了", "the JSON is cut off")


class SourceValue(NamedTuple):
    line: int
    value: Any
    """The JSON value, or the InputError that says why the line has none."""

    def read(self) -> Any:
        if isinstance(self.value, InputError):
            raise self.value
        return self.value

    def blame(self, error: NanchangError) -> InputError:
        return InputError(f"第 {self.line} 行：{error.text.zh}", f"line {self.line}: {error}")


def decode_text(data: bytes) -> str:
    """Read Unicode, or the GB 18030 that Chinese Windows saves as "ANSI"."""
    data = data.removeprefix(codecs.BOM_UTF8)
    encoding: str = json.detect_encoding(data)
    if not data.isascii():
        from charset_normalizer import from_bytes

        candidates = [encoding, "utf-8", "gb18030"]
        # Left to weigh the few Chinese words of a hand, it takes some UTF-8 for GB 18030. It is shown only the start.
        guess = from_bytes(data, steps=1, chunk_size=4, cp_isolation=candidates, enable_fallback=False).best()
        encoding = guess.encoding if guess else encoding
    # Half a character at the end is dropped, so that the file reads as cut off.
    return data.decode(encoding, "replace").lstrip("\ufeff").removesuffix("\ufffd")


def parse_value(text: str) -> Any:
    """The one JSON value in a text, or the InputError that says why there is none."""
    try:
        return _DECODER.decode(text.strip().strip("\ufeff"))
    except (ValueError, RecursionError) as error:
        return InputError(*_cause(error))


def parse_document(text: str) -> Iterator[SourceValue]:
    """Each value up to the first fault, whether they are one a line, pretty-printed, or the items of an array."""
    text = text.rstrip().replace("\r\n", "\n").replace("\r", "\n")
    line, start, end, between = 1, 0, 0, ""
    while found := _VALUE_START.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        between += text[end:start]
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            # A line that is cut short runs on into the next value, and the decoder only notices there.
            noticed = getattr(error, "lineno", line)
            ran_on = noticed > line and text[start:].partition("\n")[2].lstrip().startswith("{")
            yield SourceValue(line if ran_on else noticed, InputError(*(_CUT_OFF if ran_on else _cause(error))))
            return
        yield SourceValue(line, value)
    between += text[end:]
    if between.count("[") > between.count("]"):
        yield SourceValue(text.count("\n") + 1, InputError(*_CUT_OFF))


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
