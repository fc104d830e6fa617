"""WebKit with no driver, for ending its network process. WebKit ends a driver's session along with that."""

import json
import subprocess
from pathlib import Path

import psutil
from selenium.common import JavascriptException

from tests.browser.playing import NEXT_PRESS
from tests.engines.page import Page
from tests.engines.webkit import environment

_SHELL = Path(__file__).with_name("driverless_shell.py")


class DriverlessPage(Page):
    """It looks as any page does, and presses by script."""

    def __init__(self, home, proxy, display, address):
        super().__init__(None, home)
        command = ["/usr/bin/python3", _SHELL, home, f"http://127.0.0.1:{proxy.server_port}", address]
        self._shell = subprocess.Popen(
            command, env=environment(home, display), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.until(lambda: self.url != "about:blank" and self.evaluate("() => document.readyState") == "complete")

    @property
    def url(self):
        return self.evaluate("() => location.href")

    def close(self):
        self._shell.communicate(timeout=30)

    def evaluate(self, function, *arguments):
        script = f"return JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null)"
        print(json.dumps(script), file=self._shell.stdin, flush=True)
        answer = json.loads(self._shell.stdout.readline())
        if "error" in answer:
            raise JavascriptException(answer["error"])
        return json.loads(answer["value"])

    def press(self, selector, text=""):
        press = """(selector, text) => [...document.querySelectorAll(selector)]
            .some((each) => each.textContent.includes(text) && !each.disabled && !each.click())"""
        self.until(lambda: self.evaluate(press, selector, text), f"{selector} {text} to be pressed")

    def step(self, unless=lambda: False):
        if (choice := self.evaluate(NEXT_PRESS)) and not unless():
            self.evaluate("(choice) => document.querySelector(choice)?.click()", choice)

    def end_network_process(self):
        """As iOS does to a browser in the background. That process keeps IndexedDB, and WebKit starts another."""
        children = psutil.Process(self._shell.pid).children(recursive=True)
        (process,) = (each for each in children if "WebKitNetwork" in each.name() and each.status() != "zombie")
        process.kill()
