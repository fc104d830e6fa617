"""WebKitGTK: Safari's engine, without iOS."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.engines.page import PATIENCE, Page

_SHELL = Path(__file__).with_name("webkit_shell.py")
_AS_IN_SAFARI = {"StorageAPI": True, "StorageAPIEstimate": True}
# The browser itself logs refused requests and lost connections, which tests cause on purpose. It blames "access
# control" for a request that leaving the page cuts short. And unlike Safari, WebKitGTK is built without manifests.
_EXPECTED = re.compile(
    "Failed to load resource|WebSocket connection|due to access control checks|directive 'manifest-src'"
)


@contextmanager
def virtual_display():
    """The first of these displays that is free. Xvfb prints its number once it is ready."""
    for number in range(110, 120):
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
            if xvfb.stdout.readline():
                try:
                    yield f":{number}"
                finally:
                    xvfb.terminate()
                return
    raise AssertionError("Xvfb started on none of the displays :110 to :119")


def environment(home, display):
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        # Optimising Python's wasm triples the cost of each start, and no test runs it long enough to gain by that.
        "JSC_useOMGJIT": "0",
        # On Linux, each compilation in the background ends with a signal to the thread that runs the wasm, and a signal
        # can corrupt it. Here that thread waits for the compiler instead. Safari sends no such signal.
        "JSC_useConcurrentJIT": "0",
    }


class WebKitPage(Page):
    INSECURE_HOST = "[::ffff:7f00:1]"
    """Loopback, in a form that WebKit does not trust."""

    def __init__(self, home, proxy, *, display, size, locale, script, user_agent, animated, features=None):
        wanted = {
            "profile": str(home / "profile"),
            "downloads": str(home / "downloads"),
            "proxy": f"http://127.0.0.1:{proxy.port}",
            "direct": ["127.0.0.1", self.INSECURE_HOST.strip("[]")],
            "size": size,
            "locale": locale,
            "script": script,
            "user_agent": user_agent,
            "animated": animated,
            "features": _AS_IN_SAFARI | (features or {}),
        }
        options = webdriver.WebKitGTKOptions()
        options.set_capability("browserName", "WebKit")
        # Unbuffered, or the console's last lines would be lost.
        options.binary_location = shutil.which("stdbuf")
        options.arguments.extend(["-o0", "/usr/bin/python3", str(_SHELL), json.dumps(wanted)])
        self._log = home / "console.log"
        service = Service(log_output=str(self._log), env=environment(home, display))
        super().__init__(webdriver.WebKitGTK(options, service), home)
        # Selenium would wait for ever on a browser that hangs.
        self.driver.command_executor.client_config.timeout = 2 * PATIENCE

    def screenshot(self):
        """WebKit takes it after the next paint, which a still page would never make."""
        self.evaluate("() => { window.flicker = document.body.animate({ opacity: [1, 0.99] }, 60_000); }")
        picture = super().screenshot()
        self.evaluate("() => flicker.cancel()")
        return picture

    def errors(self):
        logged = re.findall(r".*CONSOLE (?:\w+ )?ERROR.*", self._log.read_text(errors="replace"))
        return [line for line in logged if not _EXPECTED.search(line)]
