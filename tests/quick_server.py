"""`nanchang serve` without the waiting: it starts in a moment, and its bots hardly pause at a table set to "fast".

It is a real process, forked from one that has done the importing, so a test can afford one of its own. Its walls are
seeded. All this is set here, so the product needs no switch for it.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from random import Random
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory
from unittest.mock import patch

from nanchang.cli import main
from tests.ready_hands import ReadyHands
from tests.serving import Server

# No sealed shuffle gives ready hands. A page that sits with other people at such a table sounds its alarm.
UNSEALED = {"app.table.cutting.FEWEST_PEOPLE": 5}

_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["tests.preloading"])


class _Process(_forking.Process):
    """With the methods of a `Popen` that tests use."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        return self.exitcode


def _main(arguments, outputs, patches):
    for descriptor, path in enumerate(outputs, 1):
        with Path(path).open("ab") as file:
            os.dup2(file.fileno(), descriptor)
    sys.argv[1:] = arguments
    patch.dict("nanchang.app.table.due.PAUSES", fast=0.02).start()
    for name, value in {"app.table.due.OWNER_ABSENCE_SECONDS": 1, **patches}.items():
        patch(f"nanchang.{name}", value).start()
    main()


def _fork(arguments, outputs, random, patches=()):
    patches = {"app.table.match_steps.random": random, **dict(patches)}
    process = _Process(target=_main, args=(arguments, outputs, patches), daemon=True)
    process.start()
    return process


def run_forked(*arguments):
    """As `run_nanchang`, for a command that would spend its time importing the server."""
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        process = _fork([*map(str, arguments), "--lang", "en"], outputs, Random(0))
        status = process.wait(120)
        process.kill()
        return CompletedProcess(arguments, status, *(path.read_text(encoding="utf-8") for path in outputs))


class QuickServer(Server):
    def __init__(self, database, *arguments, port=None, patches=()):
        """`patches` replaces values in the server's process, each by its dotted name below `nanchang`."""
        super().__init__(database, *arguments, port=port)
        self._starts, self._patches = 0, patches

    def start(self, *, short_deals=False, players=4, patches=()):
        self._starts += 1
        self._random = ReadyHands(self._starts, players) if short_deals else Random(self._starts)
        self._patched = {**(UNSEALED if short_deals else {}), **dict(self._patches), **dict(patches)}
        return super().start()

    def _launch(self, arguments):
        return _fork(arguments, [self._output.name] * 2, self._random, self._patched)
