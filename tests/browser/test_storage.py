"""How the phone stores: rival writers, answers that are lost, frozen pages, and what a release wrote."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.counting import RACE, RACED, counting_page
from tests.browser.playing import play_until, press, press_button, remember
from tests.browser.released_storage import RELEASED_ROWS, storing
from tests.browser.screens import SCREENS, photograph
from tests.browser.sites import download_update, version_of, wait_for_version, wait_until_installed

SAMPLES = Path(__file__).parent.parent / "samples"
ADD_THREE = "async () => { const add = await newWriter(0); return [await add(), await add(), await add()]; }"
# The first commit that holds a count meets the fault.
MISHAP = """(fault) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
        if (key === "count/b") {
            IDBObjectStore.prototype.put = put;
            const { transaction } = this;
            if (fault === "closed") throw new DOMException("", "InvalidStateError");
            transaction.addEventListener("complete", (event) => {
                event.stopImmediatePropagation();
                if (fault === "stored but denied") transaction.dispatchEvent(new Event("abort"));
            });
        }
        return put.call(this, text, key);
    };
}"""
# In every document, until `top.lost` is cleared.
LOSE = """for (const [kind, name] of [[IDBFactory, "open"], [IDBDatabase, "transaction"]]) {
    const real = kind.prototype[name];
    kind.prototype[name] = function (...given) {
        if (top.lost) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
        return real.apply(this, given);
    };
}"""


def test_writers_never_fork_what_is_stored(browse, site):
    assert browse(counting_page(site)).evaluate(RACE) == RACED


@pytest.mark.parametrize("fault", ["closed", "stored but denied", "stored in silence"])
def test_a_job_is_done_once_whatever_became_of_its_commit(browse, site, fault):
    page = browse(counting_page(site))
    page.evaluate(MISHAP, fault)
    assert page.evaluate(ADD_THREE) == [1, 2, 3]
    assert page.locator("iframe").count() == 1


def test_an_opening_that_is_never_answered_is_made_again(browse, site):
    page = browse(counting_page(site))
    page.evaluate("() => { indexedDB.open = () => ({}); }")
    assert page.evaluate(ADD_THREE) == [1, 2, 3]


def test_a_match_is_not_sought_on_the_host_while_the_storage_stays_lost(browse, server):
    page = browse(server.url, script=remember(offlineAsked=True) + LOSE)
    wait_until_installed(page)
    press_button(page, "马上开打")
    expect(page.locator(".held [data-tile]").first).to_be_visible()
    page.goto(server.url)
    resume = page.get_by_role("link", name="接着打")
    resume.wait_for()
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.evaluate("window.lost = true")
    press(resume)
    expect(page.locator(".toast").first).to_contain_text("暂时读写不了牌局")
    for screen in SCREENS.values():
        page.set_viewport_size(screen["viewport"])
        photograph(page, "storage-lost")
    page.evaluate("window.lost = false")
    expect(page.locator(".held [data-tile]").first).to_be_visible()
    assert sockets == []


@pytest.mark.parametrize("with_turns", [False, True])
def test_what_a_release_stored_opens_and_plays_on(browse, site, with_turns):
    turns = json.loads((SAMPLES / "phone-turns-1.json").read_bytes()) if with_turns else {}
    page = browse(counting_page(site))
    page.evaluate(storing(RELEASED_ROWS | turns))
    page.goto(f"{site.url}#/history")
    expect(page.locator(".past-match")).to_have_count(2)
    page.goto(site.url)
    wait_until_installed(page)
    press(page.get_by_role("link", name="接着打"))
    discards = page.locator(".river .tile, .bubble .tile")
    page.locator(".held, .settlement").first.wait_for()
    before = discards.count()
    play_until(lambda: discards.count() > before + 3, page)


def test_a_frozen_page_holds_no_update_back_and_keeps_its_open_sheet(browse, site):
    wait_until_installed(home := browse(site.url))
    (busy := home.context.new_page()).goto(site.url)
    press_button(busy, "设置")
    expect(busy.get_by_role("dialog")).to_be_visible()
    debugger = busy.context.new_cdp_session(busy)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    old, new = version_of(home), site.publish_new_version()
    assert download_update(home)
    wait_for_version(home, new)

    debugger.send("Debugger.disable")
    assert version_of(busy) == old
    press_button(busy, "关闭")
    wait_for_version(busy, new)
