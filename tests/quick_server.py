"""`nanchang serve` without the waiting: it starts in a moment, and its bots hardly pause at a table set to "fast".

It is a real process, forked from one that has done the importing, so a test can afford one of its own. Its walls are
seeded. All this is set here, so the product needs no switch for it.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from random import Random
from unittest.mock import patch

from nanchang.cli import main
from tests.serving import Server

_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["tests.preloading"])


class _Process(_forking.Process):
    """With the methods of a `Popen` that tests use."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        return self.exitcode


def _serve(arguments, output, seed):
    with Path(output).open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv[1:] = arguments
    with (
        patch.dict("nanchang.app.table.due.PAUSES", fast=0.02),
        patch("nanchang.app.table.due.OWNER_ABSENCE_SECONDS", 1),
        patch("nanchang.app.table.match_steps.random", Random(seed)),
    ):
        main()


class QuickServer(Server):
    def __init__(self, database, *arguments, port=None):
        super().__init__(database, *arguments, port=port)
        self._starts = 0

    def _launch(self, arguments):
        self._starts += 1
        process = _Process(target=_serve, args=(arguments, self._output.name, self._starts), daemon=True)
        process.start()
        return process
