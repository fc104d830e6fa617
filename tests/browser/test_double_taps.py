"""A finger's own touches, with no wait for a control to be ready. The page's clock is stopped, so all are quick."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import press, press_button, remember
from tests.browser.screens import DESKTOP, UPRIGHT
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, pass_all, play

NEARLY = "123m456p789s23sEE"


def one_tap_table(stage, snapshot, screen=UPRIGHT):
    page = stage(screen, script=remember(oneTap=True))
    page.clock.install()
    return page, StagedTable(page, snapshot)


def stop_clock(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_tap_on_pass_discards_nothing_but_a_tap_elsewhere_does(stage):
    deal = play(deal_with({0: NEARLY, 3: "1m"}, draws="9p 8p", dealer=3), "3 discard 1m")
    page, table = one_tap_table(stage, snapshot_of(deal))
    expect(page.locator(".call-button.pass")).to_be_enabled()
    stop_clock(page)
    button = page.locator(".call-button.pass").bounding_box()
    x, foot = button["x"] + button["width"] / 2, button["y"] + button["height"] - 3
    page.touchscreen.tap(x, foot)
    table.send(snapshot_of(pass_all(deal)))
    expect(page.locator(".your-turn")).to_be_visible()
    stray = [x, foot + 30]
    assert page.evaluate("(at) => document.elementsFromPoint(...at).some((each) => each.matches('.held'))", stray)
    page.touchscreen.tap(*stray)
    assert table.actions() == ["pass"]
    page.touchscreen.tap(*middle(page.locator(".held").first))
    assert table.actions() == ["pass", "discard 1m"]


@pytest.mark.parametrize("screen", [UPRIGHT, DESKTOP], ids=["finger", "mouse"])
def test_a_second_tap_on_a_closed_sheet_discards_nothing_until_a_moment_has_passed(stage, screen):
    page, table = one_tap_table(stage, snapshot_of(deal_with({0: NEARLY}, draws="9p")), screen)
    tap = page.mouse.click if screen is DESKTOP else page.touchscreen.tap
    spot = middle(page.locator(".held").first)
    press_button(page, "菜单")
    stop_clock(page)
    # Whichever of a sheet's controls lies over that tile, this one closes it.
    page.get_by_role("button", name="关闭").evaluate(
        """(button, [x, y]) => {
            const { left, top } = button.getBoundingClientRect();
            button.closest(".sheet").style.transform = `translate(${x - left - 22}px, ${y - top - 22}px)`;
        }""",
        spot,
    )
    for _ in range(3):
        tap(*spot)
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert table.actions() == []
    page.clock.run_for(500)
    tap(*spot)
    assert table.actions() == ["discard 1m"]


def test_a_tap_that_comes_too_late_to_skip_the_opening_discards_nothing(stage):
    snapshot = snapshot_of(deal_with({0: NEARLY}, draws="9p"))
    page, table = one_tap_table(stage, snapshot)
    stop_clock(page)
    snapshot["room"] |= {"serial": 2, "since": 1000}
    snapshot["room"]["seats"][0]["ready"] = False
    table.send(snapshot)
    expect(page.locator(".opening")).to_be_visible()
    while page.locator(".opening").count():
        page.clock.run_for(200)
    page.touchscreen.tap(*middle(page.locator(".held").first))
    assert table.actions() == []
    page.clock.resume()
    press(page.locator(".held").first)
    assert table.actions() == ["discard 1m"]


def test_quick_taps_on_keys_that_stay_all_count(visit):
    page = visit("/calculator?jing=9p")
    page.clock.install()
    keys = [page.locator(f".tile-picker [data-tile='{tile}']") for tile in ("1m", "1m", "1m", "2m", "2m", "3m")]
    expect(keys[0]).to_be_visible()
    stop_clock(page)
    for key in keys:
        page.touchscreen.tap(*middle(key))
    expect(page.locator(".calc-tray .tile[data-tile]")).to_have_count(len(keys))
