"""Voice messages at a table that a phone holds, on slow links: `uv run python -m benchmarks.relay_talk`.

Four pages of Chromium play through a Mosquitto on loopback, and talk into Chromium's fake microphone.
"""

import argparse
import math
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.relay import LOOK_EVERY_MS, MATCH_DEALS, Person, Venue, report_delays
from benchmarks.relay_links import SlowLinks
from nanchang.app.table.speech import RATE
from tests.browser.family import start
from tests.browser.relays import Mosquitto
from tests.browser.sites import Site
from tests.browser.talking import launch_with_microphone

LOST_SECONDS = 30
LONG_SECONDS, SHORT_SECONDS = 10, 3

# Every page reads the machine's one clock. Recorded calls have the same rate, but none is so long.
LISTEN = f"""() => {{
    window.sounded = [];
    addEventListener("keyup", ({{ timeStamp }}) => window.released = Date.now() - performance.now() + timeStamp, true);
    const {{ start }} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {{
        const {{ sampleRate, duration }} = this.buffer;
        if (sampleRate === {RATE} && duration > 2) sounded.push([Date.now(), duration]);
        start.apply(this, when);
    }};
}}"""


class Family:
    """They play on whatever else they do. The key T talks, which leaves a finger free for the tiles."""

    def __init__(self, pages: list[Page], think: float) -> None:
        self.pages, self._people = pages, [Person(page, think, aimless=True) for page in pages]

    def play(self, seconds: float, until: Callable[[], object] = bool) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end and not until():
            for person in self._people:
                person.look()
            self.pages[0].wait_for_timeout(LOOK_EVERY_MS)

    def forget_discards(self) -> None:
        for page in self.pages:
            page.evaluate("thrown.clear()")


def measure_message(family: Family, links: SlowLinks, speaker: int, seconds: float) -> None:
    page, traffic = family.pages[speaker], list(links.phones.values())[speaker]
    listeners = {number: each for number, each in enumerate(family.pages) if number != speaker}
    for each in listeners.values():
        each.evaluate("sounded.length = 0")
    page.keyboard.down("t")
    page.locator(".recorder.hearing").wait_for()
    family.play(seconds)
    before = traffic.sent_in_pieces
    page.keyboard.up("t")
    family.play(LOST_SECONDS, until=lambda: all(each.evaluate("sounded.length") for each in listeners.values()))
    sent, released = traffic.sent_in_pieces - before, page.evaluate("released")
    heard = {number: each.evaluate("sounded[0]") or [math.inf, 0] for number, each in listeners.items()}
    delays = ", ".join(
        f"{'a guest' if each else 'the holder'} {at - released:.0f} ms" for each, (at, _) in heard.items()
    )
    print(
        f"{max(length for _, length in heard.values()):.1f} s from {'a guest' if speaker else 'the holder'}:"
        f" {sent / 1000:.1f} KB sent. Heard by {delays}"
    )


def talk_without_pause(family: Family) -> None:
    for page in family.pages * 2:
        page.keyboard.down("t")
        family.play(4)
        page.keyboard.up("t")


def measure(venue: Venue) -> None:
    family = Family(venue.seat_family(), venue.options.think)
    for page in family.pages:
        page.evaluate(LISTEN)
    start(family.pages[0])
    family.play(8)

    def report_discards(title: str, meanwhile: Callable[[], None]) -> None:
        family.forget_discards()
        meanwhile()
        family.pages[0].wait_for_timeout(2000)
        print(title)
        report_delays(family.pages)

    report_discards("in silence:", lambda: family.play(30))
    for speaker, seconds in ((1, SHORT_SECONDS), (0, SHORT_SECONDS), (2, LONG_SECONDS), (0, LONG_SECONDS)):
        measure_message(family, venue.links, speaker, seconds)
        # The next is no shorter, so this one has been played before that one ends.
        family.play(1)
    report_discards("while they talk in turn, without a pause:", lambda: talk_without_pause(family))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--think", type=float, default=0.5, help="seconds before each choice, on average")
    parser.add_argument("--round-trip", type=float, default=150, help="milliseconds between a phone and the relay")
    parser.add_argument("--kilobits", type=float, default=1000, help="a second, each way between them")
    parser.set_defaults(deals=MATCH_DEALS, animated=False)
    options = parser.parse_args()
    if options.kilobits <= 0:
        parser.error("--kilobits must be above 0")
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder, "relay")) as relay,
        SlowLinks(relay.port, options.round_trip, options.kilobits) as links,
        Site(Path(folder, "www"), relays=[links.url]) as site,
        sync_playwright() as driver,
        closing(launch_with_microphone(driver.chromium, Path(folder), optimised=True)) as browser,
    ):
        measure(Venue(browser, site, links, options))


if __name__ == "__main__":
    main()
