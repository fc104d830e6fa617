"""A table that a phone holds, through one relay on slow links: `uv run python -m benchmarks.relay`.

Four pages of Chromium play a match through a Mosquitto on loopback. It also weighs a guest's first visit.
"""

import argparse
import gzip
import math
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.phone import MIDDLE
from benchmarks.relay_links import SlowLinks
from tests.browser import wechat
from tests.browser.family import expect_seated, start
from tests.browser.playing import (
    NEXT_PRESS,
    open_table_for_friends,
    quick_table,
    remember,
    shared_link,
    standings,
)
from tests.browser.relays import Mosquitto
from tests.browser.screens import UPRIGHT, launch_chromium
from tests.browser.sites import Site

NAMES = ["小雨", "外婆", "舅舅", "二姨"]
"""The first holds the table."""
BROWSERS = {
    "Chrome": (wechat.ANDROID, ""),
    "WeChat on Android": (wechat.ANDROID_WECHAT, wechat.ON_ANDROID),
    "WeChat on an iPhone": (wechat.IPHONE_WECHAT, wechat.ON_IPHONE),
}
MATCH_DEALS, EVENING_MINUTES = 8, 40
LOOK_EVERY_MS = 100
SECOND_TAP_SECONDS = 0.3
STUCK_SECONDS = 120
AFTER_DEALING_MS = 3000
"""For what the table loads late. The engine's download begins well after it."""
HEADER_BYTES = 400
"""An allowance for each response."""

# Every page reads the machine's one clock. If a discard must be confirmed, that tap is the one that counts.
WATCH = """
window.thrown = new Map(), window.shown = [];
addEventListener("pointerup", ({ target, timeStamp }) => {
    const lifted = document.querySelector(".held[aria-pressed=true] .tile");
    const throwing = target.closest(".held[aria-pressed=true], .confirm");
    if (lifted && throwing) thrown.set(lifted, [Date.now() - (performance.now() - timeStamp), lifted.dataset.tile]);
}, true);
const known = new WeakSet();
new MutationObserver(() => {
    for (const tile of document.querySelectorAll(".tile.latest")) {
        if (!known.has(tile)) shown.push([Date.now(), tile.dataset.tile]);
        known.add(tile);
    }
}).observe(document, { childList: true, subtree: true });
"""
WATCH_START = """() => {
    addEventListener("click", () => window.tappedAt ??= Date.now(), true);
    new MutationObserver(() => {
        if (document.querySelector(".opening-card")) window.rollingAt ??= Date.now();
        if (document.querySelector(".opening")) window.dealtAt ??= Date.now();
    }).observe(document, { childList: true, subtree: true });
}"""
# He keeps his jing, throws the tile with the fewest neighbours, and calls no chow.
SENSIBLE_PRESS = f"""() => {{
    const choice = ({NEXT_PRESS})();
    if (choice === ".call-button:enabled") {{
        return [".call-button.pung", ".call-button.pass"].find((each) => document.querySelector(each)) ?? choice;
    }}
    if (choice !== ".held:last-child") return choice;
    const held = [...document.querySelectorAll(".held .tile")].map((each) => each.dataset);
    const tie = (one, other) => one === other ? 3 : one[1] && one[1] === other[1]
        ? [0, 2, 1][Math.abs(one[0] - other[0])] ?? 0 : 0;
    const worth = held.map(({{ tile, mark }}) => held.reduce((sum, each) => sum + tie(tile, each.tile), mark ? 99 : 0));
    return `.held:nth-child(${{worth.lastIndexOf(Math.min(...worth)) + 1}})`;
}}"""


class Discard(NamedTuple):
    at: float
    tile: str
    by: int


class Venue(NamedTuple):
    browser: Browser
    site: Site
    links: SlowLinks
    options: argparse.Namespace

    def open_page(self, address: str, user_agent: str, script: str) -> Page:
        motion = "no-preference" if self.options.animated else "reduce"
        context = self.browser.new_context(**UPRIGHT, locale="zh-CN", reduced_motion=motion, user_agent=user_agent)
        context.add_init_script(script)
        (page := context.new_page()).goto(address)
        return page

    def open_lobby(self) -> tuple[Page, str]:
        table = quick_table(deals=self.options.deals, pace="normal")
        script = WATCH + remember(nickname=NAMES[0], table=table)
        holder = self.open_page(self.site.url, f"{wechat.ANDROID} phone/0", script)
        open_table_for_friends(holder)
        return holder, shared_link(holder)

    def seat_family(self) -> list[Page]:
        holder, link = self.open_lobby()
        pages = [holder]
        for number, name in enumerate(NAMES[1:], 1):
            pages.append(self.open_page(link, f"{wechat.ANDROID} phone/{number}", WATCH + remember(nickname=name)))
            expect_seated(holder, name)
        return pages


class Person:
    """Thinks for half to one and a half times `think` seconds before each choice."""

    def __init__(self, page: Page, think: float, aimless: bool) -> None:
        self._page, self._think, self._next_press = page, think, NEXT_PRESS if aimless else SENSIBLE_PRESS
        self._choice, self._due = None, 0.0

    def look(self) -> bool:
        """Says whether he tapped."""
        choice, now = self._page.evaluate(self._next_press), time.monotonic()
        if choice != self._choice:
            decided = choice in (".held[aria-pressed=true]", ".confirm:enabled")
            self._choice = choice
            self._due = now + (SECOND_TAP_SECONDS if decided else self._think * random.uniform(0.5, 1.5))
        if not choice or now < self._due or not (middle := self._page.evaluate(MIDDLE, choice)):
            return False
        # Playwright's tap of an element runs checks in the page, which would be timed with it.
        self._page.touchscreen.tap(**middle)
        self._choice = None
        return True


def play_match(pages: list[Page], think: float, aimless: bool) -> None:
    people, tapped_at = [Person(page, think, aimless) for page in pages], time.monotonic()
    while not all(page.evaluate("document.querySelector('.ranking') !== null") for page in pages):
        if [person for person in people if person.look()]:
            tapped_at = time.monotonic()
        assert time.monotonic() - tapped_at < STUCK_SECONDS + think, "the table is stuck"
        pages[0].wait_for_timeout(LOOK_EVERY_MS)


def discard_delays(pages: list[Page]) -> dict[str, list[float]]:
    """Milliseconds by route, for each discard and each other page. One that never showed there took for ever."""
    discards = sorted(
        Discard(*each, by) for by, page in enumerate(pages) for each in page.evaluate("[...thrown.values()]")
    )
    delays = defaultdict(list)
    for viewer, page in enumerate(pages):
        shown = page.evaluate("shown")
        for at, tile, by in discards:
            if by != viewer:
                again = next((each.at for each in discards if each.tile == tile and each.at > at), math.inf)
                seen = next((then for then, each in shown if each == tile and at <= then < again), math.inf)
                delays[f"{'guest' if by else 'holder'} to {'guest' if viewer else 'holder'}"].append(seen - at)
    return dict(sorted(delays.items())) | {"all": [each for times in delays.values() for each in times]}


def report_delays(pages: list[Page]) -> None:
    for route, times in discard_delays(pages).items():
        most = sorted(times)[math.ceil(0.95 * len(times)) - 1]
        print(
            f"a discard, {route}: median {statistics.median(times):.0f} ms, 95% {most:.0f}, worst {max(times):.0f},"
            f" {sum(each > 500 for each in times)} of {len(times)} over 500"
        )


def measure_start(pages: list[Page]) -> None:
    """A match's first deal is the only one that waits for the pages' cuts."""
    for page in pages:
        page.evaluate(WATCH_START)
    pages[0].wait_for_timeout(2000)
    start(pages[0])
    dealt = [page.wait_for_function("() => window.dealtAt").json_value() for page in pages]
    tapped, rolling = pages[0].evaluate("[tappedAt, rollingAt]")
    print(
        f"from the tap that starts the match: the holder's dice roll after {rolling - tapped:.0f} ms,"
        f" he has the deal after {dealt[0] - tapped:.0f}, and the last guest after {max(dealt[1:]) - tapped:.0f}"
    )


def measure_match(venue: Venue) -> None:
    links, options = venue.links, venue.options
    holder, *_ = pages = venue.seat_family()
    in_lobby, started = links.moved, time.monotonic()
    measure_start(pages)
    play_match(pages, options.think, options.aimless)
    assert len({tuple(standings(page)) for page in pages}) == 1, "the totals differ"
    # The guests are still fetching the last deal for their histories.
    holder.wait_for_timeout(3000)
    moved, minutes = links.moved, (time.monotonic() - started) / 60
    report_delays(pages)
    discards = sum(page.evaluate("thrown.size") for page in pages)
    print(f"{options.deals} deals of {discards} discards in all, {minutes:.1f} minutes: {moved / 1e6:.2f} MB relayed")
    for name, traffic in zip(["the holder", *["a guest"] * 3], links.phones.values(), strict=True):
        print(
            f"    {name} sent {traffic.sent / 1000:.0f} KB and received {traffic.received / 1000:.0f},"
            f" and published {len(traffic.published_at)} messages, at most {traffic.busiest_second} in a second"
        )
    holder.wait_for_timeout(1000 * options.idle)
    idle = (links.moved - moved) * 60 / options.idle
    print(f"an idle table: {idle / 1000:.1f} KB a minute")
    scale = MATCH_DEALS / options.deals
    match = in_lobby + scale * (moved - in_lobby)
    evening = match + idle * max(0, EVENING_MINUTES - scale * minutes)
    print(
        f"so {MATCH_DEALS} deals: {match / 1e6:.2f} MB, or {evening / 1e6:.2f} if they last {EVENING_MINUTES} minutes"
    )


def size_as_served(site: Site, request: str) -> int:
    """By a host that gzips whatever gains by it."""
    file = site.folder / (request.partition("?")[0] or "index.html")
    content = file.read_bytes() if file.is_file() else b""
    return HEADER_BYTES + min(len(content), len(gzip.compress(content, 6)))


def measure_first_visit(venue: Venue, name: str) -> None:
    (user_agent, script), site = BROWSERS[name], venue.site
    holder, link = venue.open_lobby()
    site.requests.clear()
    guest = venue.open_page(link, user_agent, script)
    guest.get_by_role("textbox", name="昵称").fill(NAMES[1])
    guest.locator("form .primary").tap()
    expect_seated(holder, NAMES[1])
    start(holder)
    guest.locator(".held [data-tile]").first.wait_for()
    guest.wait_for_timeout(AFTER_DEALING_MS)
    sizes = [(each, size_as_served(site, each)) for each in site.requests]
    needed = [size for request, size in sizes if "voices-" not in request]
    traffic, files = venue.links.phones[user_agent], sum(needed)
    relayed = traffic.sent + traffic.received
    print(
        f"a guest's first visit in {name}, to a dealt hand: {(files + relayed) / 1000:.1f} KB,"
        f" of which {files / 1000:.1f} in {len(needed)} files and {relayed / 1000:.1f} through the relay."
        f" The voices follow with {(sum(size for _, size in sizes) - files) / 1000:.1f} KB"
    )


@contextmanager
def new_venue(options: argparse.Namespace) -> Iterator[Venue]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder, "relay")) as relay,
        SlowLinks(relay.port, options.round_trip) as links,
        Site(Path(folder, "www"), relays=[links.url]) as site,
        sync_playwright() as driver,
        closing(launch_chromium(driver.chromium, optimised=True)) as browser,
    ):
        yield Venue(browser, site, links, options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["match", "visit"])
    parser.add_argument("--deals", type=int, default=MATCH_DEALS)
    parser.add_argument("--think", type=float, default=1, help="seconds before each choice, on average")
    parser.add_argument("--aimless", action="store_true", help="nobody builds a hand, so that the deals are long")
    parser.add_argument("--round-trip", type=float, default=150, help="milliseconds between a phone and the relay")
    parser.add_argument("--idle", type=float, default=60, help="seconds for which the idle table is measured")
    parser.add_argument("--animated", action="store_true", help="with motion, which this machine paints four times")
    options = parser.parse_args()
    if min(options.deals, options.idle) <= 0:
        parser.error("--deals and --idle must be above 0")
    expect.set_options(timeout=60_000)
    if options.only != "match":
        for name in BROWSERS:
            with new_venue(options) as venue:
                measure_first_visit(venue, name)
    if options.only != "visit":
        with new_venue(options) as venue:
            measure_match(venue)


if __name__ == "__main__":
    main()
