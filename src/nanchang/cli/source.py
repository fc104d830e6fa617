"""The JSON values of a file or of standard input, each as soon as its line arrives."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, cast

from nanchang.formats.json_text import LineError, decode_text, parse_document, parse_line, wide_encoding
from nanchang.formats.record_file import MAX_FILE_BYTES
from nanchang.game.errors import InputError, Text

MAX_LINE = MAX_DOCUMENT = MAX_FILE_BYTES
"""Characters in a line, or in a whole pretty-printed file. A file of lines may be of any length."""

_LIMIT = f"{MAX_LINE // 2**20} MB"
_OPENERS = ("{", "[", "[{")
_CANNOT_OPEN = {
    FileNotFoundError: Text("没有这个文件", "no such file"),
    IsADirectoryError: Text("这是文件夹", "it is a folder"),
    PermissionError: Text("没有权限", "permission denied"),
}


class SourceValue(NamedTuple):
    line: int
    value: Any
    """The JSON value, or the InputError that says why the line has none."""

    def read(self) -> Any:
        if isinstance(self.value, InputError):
            raise self.value
        return self.value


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
    lines = ((number, line) for number, line in enumerate(_lines(stream), 1) if line.strip())
    head = list(islice(lines, 1))
    if head and _may_open_document(head[0][1], stream):
        size = len(head[0][1])
        while size <= MAX_DOCUMENT and (numbered := next(lines, None)):
            head.append(numbered)
            size += len(numbered[1])
        if _is_document([line for _, line in head]):
            yield from _document_entries(head, size)
            return
    for number, line in chain(head, lines):
        yield SourceValue(number, _value(line))


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """A line past the limit is cut just beyond it, and the rest of it is never held."""
    wide = wide_encoding(stream.peek(4))
    # Latin-1 passes bytes through, so that a line in a bad encoding spoils no other.
    text = io.TextIOWrapper(stream, encoding=wide or "latin-1", errors="replace")
    try:
        while line := text.readline(MAX_LINE + 1):
            if len(line) > MAX_LINE:
                rest = line
                while rest and not rest.endswith("\n"):
                    rest = text.readline(MAX_LINE)
                yield "?" * len(line)
            else:
                yield (line if wide else decode_text(line.encode("latin-1"))).lstrip("\ufeff")
    finally:
        if not stream.closed:
            text.detach()


def _value(line: str) -> Any:
    if len(line) > MAX_LINE:
        return InputError(f"这一行太长，最多 {_LIMIT}", f"the line is too long; the limit is {_LIMIT}")
    try:
        return parse_line(line)
    except InputError as error:
        return error


def _may_open_document(line: str, stream: io.BufferedReader) -> bool:
    """A program at the other end of a pipe may be waiting for its answer, so only a lone bracket makes us read on."""
    return line.strip() in _OPENERS or (stream.seekable() and not isinstance(_value(line), dict))


def _is_document(lines: list[str]) -> bool:
    if len(lines) > 1 and lines[0].strip() in _OPENERS and lines[1].startswith((" ", "\t")):
        return True
    whole = _value("".join(lines))
    items = whole if isinstance(whole, list) else [whole]
    return bool(items) and all(isinstance(item, dict) for item in items)


def _document_entries(lines: list[tuple[int, str]], size: int) -> Iterator[SourceValue]:
    if size > MAX_DOCUMENT:
        raise InputError(
            f"文件太大：分多行写的 JSON 最多 {_LIMIT}，请改成每行一个对象",
            f"the file is too large: pretty-printed JSON is limited to {_LIMIT}; write one object a line",
        )
    try:
        for line, value in parse_document("".join(line for _, line in lines)):
            yield SourceValue(lines[line - 1][0], value)
    except LineError as error:
        yield SourceValue(lines[error.line - 1][0], InputError(*error.cause))
