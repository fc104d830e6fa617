"""A page in a browser that Selenium drives, used as a person would: by looking and pressing."""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from selenium.common import InvalidSessionIdException, WebDriverException

from tests.browser.playing import NEXT_PRESS

PHONES = [(360, 600), (844, 340), (390, 664)]
PATIENCE = 60
"""Seconds. Beside other tests on two cores, the engine can take twenty to start."""

_PARTIAL = (".wkdownload", ".part")
_SHOWN = """(selector, text) => [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length && each.textContent.includes(text))"""
_NAMED = """(name) => {
    const all = [...document.querySelectorAll("button, a, summary, label")]
        .filter((each) => each.getClientRects().length)
        .map((each) => [each, (each.getAttribute("aria-label") ?? each.textContent).trim()]).reverse();
    return (all.find(([, words]) => words === name) ?? all.find(([, words]) => words.includes(name)))?.[0];
}"""

_AIM = """(control) => {
    window.unpressed = control;
    control.addEventListener("click", () => delete window.unpressed, { once: true, capture: true });
    return !control.disabled;
}"""


class Page:
    def __init__(self, driver, home):
        self.driver, self.home = driver, home

    @property
    def url(self):
        return self.driver.current_url

    def close(self):
        """Quits the browser. `browse(address, home=page.home)` opens it again, with what it stored."""
        if self.driver:
            self.driver.quit()
        self.driver = None

    def goto(self, address):
        self.driver.get(address)

    def reload(self):
        """Not by the driver, whose reload in Firefox goes round the service worker."""
        self.evaluate("() => { window.leaving = true; setTimeout(() => location.reload()); }")
        self.until(lambda: self.evaluate("() => !window.leaving && document.readyState === 'complete'"), "a reload")

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function, and awaits what it returns."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, look, awaited="the condition", seconds=PATIENCE):
        """What `look` returns, once that is true. It may fail meanwhile, as it does while the page is replaced."""
        deadline, pause, failure = time.monotonic() + seconds, 0.03, None
        while time.monotonic() < deadline:
            try:
                if found := look():
                    return found
            except InvalidSessionIdException:
                raise
            except WebDriverException as error:
                failure = error
            time.sleep(pause := min(1.3 * pause, 0.3))
        words = self.evaluate("() => document.body.innerText")
        raise AssertionError(f"Waited in vain for {awaited} at {self.url}, which says:\n{words}") from failure

    def count(self, selector, text=""):
        return self.evaluate(f"(...wanted) => ({_SHOWN})(...wanted).length", selector, text)

    def texts(self, selector):
        return self.evaluate(f"(selector) => ({_SHOWN})(selector, '').map((each) => each.textContent)", selector)

    def wait_for(self, selector, text=""):
        """The first such element that is shown and has that text in it."""
        return self.until(lambda: self.evaluate(_SHOWN, selector, text), f"{selector} {text}")[0]

    def wait_until_gone(self, selector):
        self.until(lambda: not self.count(selector), f"{selector} to go")

    def press(self, selector, text=""):
        self._click(lambda: next(iter(self.evaluate(_SHOWN, selector, text)), None), f"{selector} {text}")

    def press_button(self, name):
        """The last button or link of that name, or else with that in its name."""
        self._click(lambda: self.evaluate(_NAMED, name), name)

    def _click(self, find, name):
        """The driver refuses to click what is covered, so this waits out the guard against double taps."""

        def click():
            if not ((found := find()) and self.evaluate(_AIM, found)):
                return False
            found.click()
            # What loads late can move the control between the driver's aim and its click.
            return not self.evaluate("() => window.unpressed?.isConnected")

        self.until(click, f"{name} to be pressed")

    def fill(self, selector, text):
        field = self.wait_for(selector)
        field.clear()
        field.send_keys(text)

    def choose_file(self, path):
        self.until(lambda: self.driver.find_element("css selector", "input[type=file]")).send_keys(str(path))

    def download(self, name):
        """Presses that button, and returns the file that the browser saves."""
        folder = self.home / "downloads"
        self.press_button(name)

        def saved():
            new = list(folder.iterdir())
            # A browser writes to a second file beside an empty one, and renames it when it is whole.
            return len(new) == 1 and (file := new.pop()).suffix not in _PARTIAL and file.stat().st_size and file

        file = self.until(saved, "a saved file")
        # Out of the way of the next, which may have the same name.
        return file.rename(Path(mkdtemp(dir=self.home), file.name))

    def resize(self, width, height):
        """The page itself gets this size, whatever the browser draws round it."""

        def fits():
            inner = self.evaluate("() => [innerWidth, innerHeight]")
            if inner != [width, height]:
                outer = self.driver.get_window_size()
                self.driver.set_window_size(outer["width"] + width - inner[0], outer["height"] + height - inner[1])
            return inner == [width, height]

        self.until(fits, f"a page of {width}x{height}")

    def insecure(self, address):
        """The same server as a phone on the Wi-Fi reaches it: on an origin that is not secure."""
        return address.replace("127.0.0.1", self.INSECURE_HOST)

    def photograph(self, name):
        """Keep a screenshot if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.evaluate("() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
            width, height = self.evaluate("() => [innerWidth, innerHeight]")
            Path(folder, f"{name}-{width}x{height}-{self.driver.name.lower()}.png").write_bytes(self.screenshot())

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def hand(self):
        return self.evaluate("() => [...document.querySelectorAll('.held .tile')].map((tile) => tile.dataset.tile)")

    def standings(self):
        """Each seat's points."""
        texts = [self.wait_for(f".ranking [data-seat='{seat}'] .points").text for seat in range(4)]
        return [int(text.replace("−", "-")) for text in texts]

    def step(self, unless=lambda: False):
        """Make a player's next press, if there is one to make."""
        if (choice := self.evaluate(NEXT_PRESS)) and not unless():
            # The table can move on between the look and the press, as it can for a person.
            with suppress(WebDriverException):
                self.driver.find_element("css selector", choice).click()

    def play_until(self, condition, *others):
        """Plays on this page and on the others."""

        def play():
            for page in (self, *others):
                page.step(unless=condition)
            return condition()

        self.until(play, "play to get there", seconds=300)

    def reach_my_turn(self):
        """With the table still, so that the hand which is returned can be compared."""
        self.play_until(lambda: self.count(".your-turn") and self.count(".river .tile, .bubble .tile") > 3)
        return self.hand()

    def wait_until_installed(self):
        self.wait_for(".offline-status", "可以离线玩了")
