"""The JSON values of a file or of standard input, each as soon as its line arrives."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TextIO, cast

from nanchang.formats.json_text import SourceValue, decode_text, parse_document, parse_value
from nanchang.formats.record_file import MAX_FILE_BYTES
from nanchang.game.errors import InputError
from nanchang.game.text import Text

MAX_LINE = MAX_DOCUMENT = MAX_FILE_BYTES
"""Characters in a line, or in a whole pretty-printed file. A file of lines may be of any length."""

_LIMIT = f"{MAX_LINE // 2**20} MB"
_LONG_LINE = Text(f"这一行太长，最多 {_LIMIT}", f"the line is too long; the limit is {_LIMIT}")
_LONG_DOCUMENT = Text(
    f"文件太大：分多行写的 JSON 最多 {_LIMIT}，请改成每行一个对象",
    f"the file is too large: pretty-printed JSON is limited to {_LIMIT}; write one object a line",
)
_OPENERS = ("{", "[", "[{")
_CANNOT_OPEN = {
    FileNotFoundError: Text("没有这个文件", "no such file"),
    IsADirectoryError: Text("这是文件夹", "it is a folder"),
    PermissionError: Text("没有权限", "permission denied"),
}


@contextmanager
def open_source(name: str) -> Iterator[io.BufferedReader]:
    """Open a file, or standard input for `-`."""
    if name == "-":
        if sys.stdin is None:
            raise InputError("标准输入已关闭", "standard input is closed")
        yield cast(io.BufferedReader, sys.stdin.buffer)
        return
    try:
        stream = Path(name).open("rb")  # noqa: SIM115 - only errors in opening are caught
    except OSError as error:
        cause = _CANNOT_OPEN.get(type(error), Text(str(error.strerror), str(error.strerror)))
        raise InputError(f"打不开 {name!r:.200}：{cause.zh}", f"cannot open {name!r:.200}: {cause.en}") from None
    with stream:
        yield stream


def entries(stream: io.BufferedReader) -> Iterator[SourceValue]:
    """One entry for each line that is not blank; or, if an editor has reformatted the file, for each object."""
    encoding = json.detect_encoding(stream.peek(4))
    # Bytes that are not UTF-8 pass through, so that each line is decoded by itself and spoils no other.
    with io.TextIOWrapper(stream, encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace") as text:
        lines = _lines(text)
        head = list(islice(lines, 1))
        if head and _may_open_document(head[0][1], stream):
            size = len(head[0][1])
            while size <= MAX_DOCUMENT and (numbered := next(lines, None)):
                head.append(numbered)
                size += len(numbered[1])
            numbers, texts = zip(*head, strict=True)
            if _is_document(texts):
                if size > MAX_DOCUMENT:
                    raise InputError(*_LONG_DOCUMENT)
                yield from (SourceValue(numbers[line - 1], value) for line, value in parse_document("".join(texts)))
                return
        for number, line in chain(head, lines):
            yield SourceValue(number, InputError(*_LONG_LINE) if len(line) > MAX_LINE else parse_value(line))


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """Numbered, without the blank ones. A line past the limit is cut just beyond it, and the rest is never held."""
    pieces = iter(lambda: text.readline(MAX_LINE + 1), "")
    for number, line in enumerate(pieces, 1):
        if len(line) > MAX_LINE:
            yield number, line
            while line and not line.endswith("\n"):
                line = next(pieces, "")
        elif (line := decode_text(line.encode(errors="surrogateescape"))).strip():
            yield number, line


def _may_open_document(line: str, stream: io.BufferedReader) -> bool:
    """A program at the other end of a pipe may be waiting for its answer, so only a lone bracket makes us read on."""
    return line.strip() in _OPENERS or (stream.seekable() and not isinstance(parse_value(line), dict))


def _is_document(lines: Sequence[str]) -> bool:
    if len(lines) > 1 and lines[0].strip() in _OPENERS and lines[1].startswith((" ", "\t")):
        return True
    whole = parse_value("".join(lines))
    items = whole if isinstance(whole, list) else [whole]
    return bool(items) and all(isinstance(item, dict) for item in items)
