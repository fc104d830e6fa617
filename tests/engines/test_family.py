"""A table that a phone holds."""

import inspect
import json
import re
import zlib
from contextlib import contextmanager
from threading import Event

import pytest
from paho.mqtt.client import CallbackAPIVersion, Client
from playwright.sync_api import sync_playwright

from tests import ready_hands
from tests.browser.conftest import browse as browse_in_chromium  # noqa: F401
from tests.browser.family import expect_seated, start
from tests.browser.playing import (
    open_table_for_friends,
    points_by_deal,
    quick_table,
    remember,
    shared_link,
    standings,
    step,
)
from tests.browser.relays import Mosquitto
from tests.browser.screens import launch_chromium
from tests.browser.sites import SUB_PATH, Site
from tests.engines.page import PATIENCE

NAMES = ["小雨", "外婆", "舅舅", "Auntie Mei"]
# As in WeChat on an iPhone, so that no guest downloads the engine, and the holder's may differ from the release's.
NO_INSTALLING = "delete Navigator.prototype.serviceWorker;"
# A shorter text, such as a bare 3m, would turn up in random bytes.
TILE_TEXT = re.compile(rb'discard|"\d[mpsz]"[,\]}]')
# A job that lacks rows is run again, so a seed alone would not fix the wall. On this one, play goes round the table.
ONE_WALL = """
from nanchang.app.table import cutting, match_steps
from nanchang.phone import engine
class OneWall(ReadyHands):
    def shuffle(self, wall):
        self.seed(22)
        super().shuffle(wall)
match_steps.random, cutting.FEWEST_PEOPLE = OneWall(), 5
engine"""

NOTE_TROUBLE = """() => {
    window.troubles = [];
    new MutationObserver(() => {
        for (const notice of document.querySelectorAll(".trouble")) troubles.push(notice.textContent);
    }).observe(document.body, { childList: true, subtree: true });
}"""
STORED_DEALS = f"""() => new Promise((resolve) => {{
    indexedDB.open("nanchang /{SUB_PATH}/").onsuccess = ({{ target: {{ result: database }} }}) => {{
        const rows = database.transaction("rows").objectStore("rows");
        rows.getAll(IDBKeyRange.bound("deal/", "deal0")).onsuccess = ({{ target }}) => resolve(target.result);
        database.close();
    }};
}})"""


@pytest.fixture
def browser():
    """For this test alone, since others in this folder start a Playwright of their own."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright.chromium)


def deal_ready_hands(site):
    """Has the site's engine deal every seat a ready hand."""
    (worker,) = site.folder.glob("engine/worker-*.js")
    rigged = inspect.getsource(ready_hands) + ONE_WALL
    code, importing = worker.read_text(), 'pyimport("nanchang.phone.engine")'
    assert importing in code
    worker.write_text(code.replace(importing, f"runPython({json.dumps(rigged)})"))


def known_as(name):
    return NO_INSTALLING + remember(nickname=name, table=quick_table(deals=2))


@contextmanager
def overhearing(broker):
    """Every message that passes the broker."""
    heard, subscribed, client = [], Event(), Client(CallbackAPIVersion.VERSION2)
    client.on_message = lambda _client, _data, message: heard.append(message)
    client.on_subscribe = lambda *_: subscribed.set()
    client.connect("127.0.0.1", broker.tcp_port)
    client.subscribe("#")
    client.loop_start()
    try:
        assert subscribed.wait(PATIENCE)
        yield heard
    finally:
        client.disconnect()
        client.loop_stop()


def test_four_browsers_agree_on_a_match_through_two_relays_of_which_one_is_killed(
    browse,
    browse_in_chromium,  # noqa: F811
    relay,
    tmp_path,
):
    with (
        Mosquitto(tmp_path / "doomed") as doomed,
        Site(tmp_path / "www", relays=[doomed.url, relay.url]) as site,
        overhearing(relay) as heard,
    ):
        deal_ready_hands(site)
        holder = browse_in_chromium(site.url, script=known_as(NAMES[0]))
        open_table_for_friends(holder)
        link, chromiums = shared_link(holder), [holder]
        for name in NAMES[1:3]:
            chromiums.append(browse_in_chromium(link, script=known_as(name)))
            expect_seated(holder, name)
        other = browse(link, script=known_as(NAMES[3]))
        expect_seated(holder, NAMES[3])
        pages = [*chromiums, other]
        start(holder)

        def play_until(condition):
            def play():
                for page in chromiums:
                    step(page)
                return condition()

            other.play_until(play)

        play_until(lambda: other.count(".tile.latest, .ranking"))
        assert not other.count(".ranking"), "the wall gave no time to kill a relay in mid-deal"
        for page in pages:
            page.evaluate(NOTE_TROUBLE)
        assert doomed.log.read_text().count("New client connected") >= len(pages)
        doomed.kill()
        play_until(lambda: other.count(".ranking") and all(page.locator(".ranking").count() for page in chromiums))
        assert [page.evaluate("() => troubles") for page in pages] == [[]] * 4

        deals = points_by_deal(other.download("下载牌谱"))
        assert len(deals) == 2
        totals = [sum(points) for points in zip(*deals, strict=True)]
        assert [*map(standings, chromiums), other.standings()] == [totals] * 4
        for name, page in zip(NAMES, pages, strict=True):
            other.until(lambda page=page: len(page.evaluate(STORED_DEALS)) == 2, f"{name} to store both deals")
            rows = sorted(map(json.loads, page.evaluate(STORED_DEALS)), key=lambda row: row["number"])
            assert [row["settlement"]["points"] for row in rows] == deals
            assert [row["settlement"]["players"][row["seat"]]["name"] for row in rows] == [name] * 2

    assert len(heard) > 20
    assert all(message.topic.startswith("nanchang/") for message in heard)
    everything = b"".join(message.topic.encode() + message.payload for message in heard)
    assert not [name for name in NAMES if name.encode() in everything]
    assert not TILE_TEXT.search(everything)
    # What was only compressed and padded would hide those texts too, but would shrink.
    payloads = b"".join({message.payload for message in heard})
    assert len(zlib.compress(payloads)) >= len(payloads)
