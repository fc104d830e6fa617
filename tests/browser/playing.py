"""Playing as a person does: by looking at the page and tapping it."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from weakref import WeakKeyDictionary

from playwright.sync_api import Error, expect

from tests.browser.screens import next_frames

# The first of these that is on the page is what a player would press next.
NEXT_PRESS = """() => {
    const find = (selector) => document.querySelector(selector) && selector;
    if (document.querySelector(".veil, .trouble, .ranking")) return null;
    return find(".scene:enabled") || find(".call-button.win:enabled") || find(".confirm:enabled")
        || find(".call-button:enabled") || find(".go-on:enabled") || find(".take-back")
        || (!find(".calls") && (find(".held[aria-pressed=true]") || (find(".your-turn") && ".held:last-child")));
}"""
_has_touch = WeakKeyDictionary()


def press(locator, timeout=None):
    """A tap on a phone, a click on a desktop."""
    page = locator.page
    if page not in _has_touch:
        _has_touch[page] = page.evaluate("navigator.maxTouchPoints > 0")
    (locator.tap if _has_touch[page] else locator.click)(timeout=timeout)


def press_button(page, name):
    press(page.get_by_role("button", name=name, exact=True))


def press_buttons(page, *names):
    for name in names:
        press_button(page, name)


def follow_links(page, *names):
    for name in names:
        press(page.get_by_role("link", name=name).first)


def open_table_for_friends(page):
    """From home, as somebody who has a name, in either language."""
    press(page.locator(".home-friends"))
    press(page.get_by_role("dialog").locator(".primary"))


def open_house_rules(page):
    """From home. Closing them leads back to the settings."""
    press(page.locator(".home-tools > button"))
    press(page.locator(".home-setup > button"))


def open_offline_sheet(page):
    press(page.locator(".home-tools > button"))
    press(page.locator(".sheet .offline-status"))


def shared_link(page):
    """Its field is there before it is."""
    field = page.get_by_role("textbox", name="链接")
    expect(field).not_to_have_value("")
    return field.input_value()


def remember(**values):
    """A script that gives a new browser these remembered choices."""
    return "".join(
        f"if (location.host) localStorage['nanchang.{name}'] ??= {json.dumps(json.dumps(value))};"
        for name, value in values.items()
    )


def set_large(page, large):
    """As another tab would, which leaves the screen and its sheets as they are."""
    page.evaluate(
        """(large) => {
            localStorage["nanchang.large"] = large;
            dispatchEvent(new StorageEvent("storage", { key: "nanchang.large" }));
        }""",
        large,
    )
    next_frames(page)


def quick_table(**changes):
    return {"deals": 8, "clock": 40, "pace": "fast", "hints": False, "rules": {}, **changes}


def step(page, unless=lambda: False):
    """Make the next tap if there is one to make, and say whether there was."""
    choice = page.evaluate(NEXT_PRESS)
    if not choice or unless():
        return False
    # The table can move on between the look and the tap, as it can for a person.
    with suppress(Error):
        press(page.locator(choice).first, 2000)
    return True


def play_until(condition, *pages, seconds=150):
    deadline, idle_ms = time.monotonic() + seconds, 30
    while not condition():
        assert time.monotonic() < deadline, "the table is stuck"
        if [page for page in pages if step(page, unless=condition)]:
            idle_ms = 30
        else:
            pages[0].wait_for_timeout(idle_ms)
            idle_ms = min(1.3 * idle_ms, 400)


def skip_opening(page):
    expect(page.locator(".hand")).to_be_visible()
    # On a slow machine it may end by itself first.
    with suppress(Error):
        press(page.locator(".opening"), 2000)
    expect(page.locator(".opening")).to_have_count(0)


def showing(page, selector):
    return lambda: page.locator(selector).count() > 0


def hand(page):
    return page.locator(".held .tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")


def drag_first_tile_away(page):
    """Gives the hand in its new order."""
    before = hand(page)
    page.locator(".held").first.drag_to(page.locator(".held").nth(9))
    expect(page.locator(".held .tile").nth(9)).to_have_attribute("data-tile", before[0])
    assert hand(page) != before
    return hand(page)


def standings(page, players=4):
    expect(page.locator(".ranking li")).to_have_count(players)
    texts = [page.locator(f".ranking [data-seat='{seat}'] .points").inner_text() for seat in range(players)]
    return [int(text.replace("−", "-")) for text in texts]


def replayed_record(page):
    """Download the match's record, and give each deal's points by `nanchang replay`."""
    with page.expect_download() as download:
        press(page.locator(".record-link"))
    return points_by_deal(download.value.path())


def points_by_deal(record_file):
    command = [sys.executable, "-m", "nanchang", "replay", "--json", record_file]
    deals = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    assert all(deal["finished"] for deal in deals)
    return [deal["points"] for deal in deals]
