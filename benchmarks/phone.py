"""What a phone sees: a host's page on a slow link, and the installed game's download and master.

Run from the project's root as `python -m benchmarks.phone`; `--installed` or `--hosted` measures only that.
"""

import json
import math
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page, sync_playwright

from tests.browser.playing import NEXT_PRESS, quick_table, remember
from tests.browser.python_console import ASK, add_worker
from tests.browser.screens import UPRIGHT, find_chromium
from tests.browser.sites import Site, wait_until_installed
from tests.serving import Server

VISITS = 5
FIRST_DECISIONS = 200
"""About a match. The master's tables start empty each time that the page opens."""
TAPS = 200
FINGER_DOWN_MS = 70
BETWEEN_TAPS_MS = 500
CPU_SLOWDOWN = 4
PHONE = {**UPRIGHT, "device_scale_factor": 3, "locale": "zh-CN"}
LINK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 0.75e6 / 8}

# A task queued from a frame callback runs once that frame has been painted.
WATCH = """
const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
new MutationObserver((_, observer) => {
    if (!document.querySelector(".play-now")) return;
    observer.disconnect();
    painted((now) => window.usableAt = now);
}).observe(document, { childList: true, subtree: true });
window.taps = [];
addEventListener("pointerup", ({ target, timeStamp }) => {
    const button = target.closest("button");
    if (!button) return;
    const kind = button.getAttribute("aria-pressed") === "true" ? "discard" : "lift";
    new MutationObserver((_, observer) => {
        observer.disconnect();
        painted((now) => taps.push([button.matches(".held") ? kind : button.classList[0], now - timeStamp]));
    }).observe(document.body, { attributes: true, childList: true, characterData: true, subtree: true });
}, true);
"""

MIDDLE = """(selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}"""

TIME_THE_MASTER = """
import json, time, nanchang
master, times = nanchang.make_bot("master"), []
def timed(view):
    started = time.perf_counter()
    action = master(view)
    times.append(1000 * (time.perf_counter() - started))
    return action
for seed in range(200):
    nanchang.play_deal([timed] * 4, seed=seed)
json.dumps(times)
"""


class Phone:
    def __init__(self, browser: Browser) -> None:
        context = browser.new_context(**PHONE)
        context.add_init_script(WATCH + remember(table=quick_table(deals=16)))
        self.page: Page = context.new_page()
        self.received = 0
        self._session = session = context.new_cdp_session(self.page)
        session.on("Network.loadingFinished", self._count)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LINK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})

    def _count(self, event: dict[str, int]) -> None:
        self.received += event["encodedDataLength"]

    def visit(self, url: str) -> tuple[float, float]:
        """Kilobytes received, and milliseconds until the play button is painted."""
        self.received = 0
        self.page.goto(url)
        self.page.locator(".play-now").wait_for()
        # The network can fall idle before the page has asked for its font and its lists.
        self.page.wait_for_timeout(2000)
        return self.received / 1000, self.page.evaluate("window.usableAt")

    def tap(self, selector: str) -> None:
        """As a finger does. Playwright's own tap runs checks in the page, which would be timed with it."""
        if not (middle := self.page.evaluate(MIDDLE, selector)):
            return
        self._session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
        self.page.wait_for_timeout(FINGER_DOWN_MS)
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)

    def tap_times(self) -> list[tuple[str, float]]:
        """Every tap of real play, by its kind. Now and then the player also asks for a hint and opens the menu."""
        self.tap(".play-now")
        while len(taps := self.page.evaluate("taps")) < TAPS:
            choice = self.page.evaluate(NEXT_PRESS)
            if choice == ".held:last-child" and len(taps) % 5 == 0:
                for name in ("提示", "提示", "菜单", "关闭"):
                    self.tap(f"[aria-label={name}]")
            elif choice:
                self.tap(choice)
            else:
                self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        return taps


def measure_hosted(browser: Browser, folder: Path) -> None:
    with Server(folder / "games.db") as server:
        visits = {"first visit": [], "next visit": []}
        # One phone at a time: Chromium slows a page by keeping a core busy, even while that page is idle.
        for _ in range(VISITS):
            phone = Phone(browser)
            for results in visits.values():
                results.append(phone.visit(server.url))
            phone.page.context.close()
        for name, results in visits.items():
            sizes, times = zip(*results, strict=True)
            print(f"{name}: {max(sizes):.1f} KB, usable in {statistics.median(times):.0f} ms (worst {max(times):.0f})")
        phone = Phone(browser)
        phone.visit(server.url)
        taps = phone.tap_times()
        for kind in [*sorted({kind for kind, _ in taps}), "all"]:
            times = sorted(time for each, time in taps if kind in (each, "all"))
            slow, most = sum(time > 100 for time in times), times[math.ceil(0.95 * len(times)) - 1]
            median = statistics.median(times)
            print(f"taps, {kind}: median {median:.0f} ms, 95% {most:.0f}, {slow} of {len(times)} over 100")


def measure_installed(chromium: BrowserType, folder: Path) -> None:
    def launch() -> BrowserContext:
        return chromium.launch_persistent_context(folder / "profile", executable_path=find_chromium(), **PHONE)

    with Site(folder / "www") as site:
        with launch() as context:
            (page := context.new_page()).goto(site.url)
            wait_until_installed(page)
        fetched = [site.folder / (name.partition("?")[0] or "index.html") for name in site.requests]
        print(f"download: {sum(path.stat().st_size for path in fetched if path.is_file()) / 1e6:.2f} MB")
        add_worker(site)
        with launch() as context:
            (page := context.new_page()).goto(f"{site.url}OFL.txt")
            decisions = json.loads(page.evaluate(ASK, TIME_THE_MASTER))
        for name, sample in {"first": decisions[:FIRST_DECISIONS], "all": decisions}.items():
            cuts = statistics.quantiles(sample, n=100)
            print(f"the master, {name} {len(sample)} decisions: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        if "--hosted" not in sys.argv:
            measure_installed(driver.chromium, Path(folder))
        if "--installed" not in sys.argv:
            measure_hosted(driver.chromium.launch(executable_path=find_chromium()), Path(folder))


if __name__ == "__main__":
    main()
