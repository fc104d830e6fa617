import io
import os

import pytest

from nanchang.cli import progress_bar


@pytest.mark.parametrize(
    ("terminals", "printing", "shown"),
    [({2}, True, True), ({1, 2}, False, True), ({1, 2}, True, False), ((), True, False)],
)
def test_a_bar_shows_only_on_a_terminal_that_is_otherwise_idle(
    terminals, printing, shown, monkeypatch, capsys, tmp_path
):
    monkeypatch.setattr(progress_bar, "PATIENCE", -1)
    monkeypatch.setattr(os, "isatty", lambda descriptor: descriptor in terminals)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    (path := tmp_path / "lines").write_bytes(b"a\nb\n")
    with io.BufferedReader(io.FileIO(path)) as stream:
        assert list(progress_bar.with_progress(stream, stream, "en", printing=printing)) == [b"a\n", b"b\n"]
    written = capsys.readouterr()
    assert ("100%" in written.err, written.out) == (shown, "")
