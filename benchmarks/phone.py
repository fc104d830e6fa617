"""What a slow phone sees: bytes, time to a usable home page, and time from a tap to the lifted tile.

Run from the project's root as `python -m benchmarks.phone`.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.playing import play_until, press_button, quick_table, remember, showing
from tests.browser.screens import UPRIGHT, find_chromium
from tests.serving import Server

VISITS = 5
TAPS = 40
CPU_SLOWDOWN = 4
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
    const tile = target.closest(".held");
    if (tile) new MutationObserver((_, observer) => {
        observer.disconnect();
        painted((now) => taps.push(now - timeStamp));
    }).observe(tile, { attributeFilter: ["aria-pressed"] });
}, true);
"""


class Phone:
    def __init__(self, browser: Browser) -> None:
        context = browser.new_context(locale="zh-CN", **{**UPRIGHT, "device_scale_factor": 3})
        context.add_init_script(WATCH + remember(table=quick_table()))
        self.page: Page = context.new_page()
        self.received = 0
        session = context.new_cdp_session(self.page)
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

    def tap_times(self) -> list[float]:
        press_button(self.page, "马上开打")
        play_until(showing(self.page, ".your-turn"), self.page)
        for tap in range(TAPS):
            self.page.locator(".held").nth(tap % 2).tap()
            self.page.wait_for_timeout(300)
        return sorted(self.page.evaluate("taps"))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "games.db")) as server,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=find_chromium())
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
        median, slow = statistics.median(taps), sum(tap > 100 for tap in taps)
        print(f"tap to painted lift: median {median:.0f} ms, worst {taps[-1]:.0f}, {slow} of {len(taps)} over 100")


if __name__ == "__main__":
    main()
