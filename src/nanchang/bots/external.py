"""`exec:COMMAND`: a bot that is another program, spoken to a line at a time."""

import json
import os
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from nanchang.children import Child
from nanchang.formats.seat_line import write_view
from nanchang.game.actions import Action
from nanchang.game.errors import InputError, NanchangError
from nanchang.game.view import SeatView

PREFIX = "exec:"
PATIENCE = 10
"""Seconds allowed for one answer."""
_LONGEST_ANSWER = 1000


class BotError(NanchangError):
    """An outside bot died, stalled or answered illegally."""


class ExternalBot:
    def __init__(self, name: str) -> None:
        self._name = name
        command = name.removeprefix(PREFIX).strip()
        if not command:
            raise InputError("exec: 后面应写要运行的命令", "exec: must be followed by a command")
        try:
            # Windows parses a command line itself, and its paths hold backslashes.
            arguments = command if os.name == "nt" else shlex.split(command)
            self._program = Child(arguments, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise self._error(f"无法启动：{cause}", f"could not be started: {cause}") from None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._asking = Lock()
        # Pipes have no portable timeout, so a thread does the waiting.
        Thread(target=self._converse, daemon=True).start()

    def __call__(self, view: SeatView) -> Action:
        with self._asking:
            self._questions.put(json.dumps(write_view(view)).encode() + b"\n")
            try:
                line = self._answers.get(timeout=PATIENCE)
            except Empty:
                raise self._error(
                    f"{PATIENCE} 秒没有回答（输出是否忘了 flush？）",
                    f"gave no answer in {PATIENCE} seconds (does it flush its output?)",
                ) from None
        if not line:
            raise self._error("没有回答就退出了", "exited without answering")
        answer, legal = line.decode("utf-8-sig", "replace").strip().strip('"'), {str(each): each for each in view.legal}
        if answer not in legal:
            allowed = ", ".join(legal)
            raise self._error(
                f"的回答 {answer!r:.60} 不合规则，可选：{allowed}",
                f"answered {answer!r:.60}, which is not legal; it could choose from {allowed}",
            )
        return legal[answer]

    def close(self) -> None:
        """End its input, and give it a moment to finish by itself."""
        self._questions.put(b"")
        self._program.end(patience=1)

    def _converse(self) -> None:
        to_bot, from_bot = self._program.process.stdin, self._program.process.stdout
        assert to_bot and from_bot
        with suppress(OSError), from_bot, to_bot:
            while line := self._questions.get():
                to_bot.write(line)
                to_bot.flush()
                self._answers.put(from_bot.readline(_LONGEST_ANSWER))
        self._answers.put(b"")

    def _error(self, zh: str, en: str) -> BotError:
        return BotError(f"机器人 {self._name!r} {zh}", f"bot {self._name!r} {en}")
