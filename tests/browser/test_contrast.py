"""Text is measured against the pixels that are really drawn behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import too_faint
from tests.browser.playing import press, press_button, remember
from tests.browser.screens import SCREENS
from tests.browser.staging import StagedTable, snapshot_of
from tests.game.positions import deal_with, play


def test_the_measure_finds_faint_text(visit):
    page = visit()
    page.locator(".play-now").evaluate("button => button.style.color = '#fff'")
    assert any("马上开打" in fault for fault in too_faint(page))


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("screen", SCREENS)
def test_the_table_and_the_settlement(visit, screen, large):
    page = visit("/", SCREENS[screen], script=remember(large=large, tipsOn=False), reduced_motion="reduce")
    deal = deal_with({0: "123m456p23345sEE", 1: "CC", 3: "4s"}, draws="9p", dealer=3, ladder="step")
    table = StagedTable(page, snapshot_of(deal, hints=True))
    faults = too_faint(page)
    table.send(snapshot_of(deal, 3, hints=True))
    expect(page.locator(".your-turn")).to_be_visible()
    faults += too_faint(page)
    table.send(snapshot_of(play(deal, "3 discard 4s"), hints=True))
    expect(page.locator(".call-button.win")).to_be_enabled()
    faults += too_faint(page)
    press_button(page, "提示")
    table.advise(deal)
    press(page.locator("button.hint-line"))
    faults += too_faint(page, ".hints") + too_faint(page, ".calls")
    press_button(page, "菜单")
    faults += too_faint(page, "[role=dialog]")
    press(page.get_by_role("dialog").get_by_role("button", name="关闭"))
    play(deal, "0 win")
    for seat in (0, 3):
        table.send(snapshot_of(deal, seat, settled=True))
        expect(page.locator(".headline")).to_contain_text("输了" if seat else "赢了")
        faults += too_faint(page)
    for fold in page.locator(".outcome-details summary").all():
        press(fold)
        expect(page.locator(".folded[open] > :not(summary)").last).to_be_visible()
        faults += too_faint(page)
    assert not faults, "; ".join(faults)


@pytest.mark.parametrize("address", ["/", "/rules", "/calculator?tiles=23m456p789sESWCC&jing=9p", "/history", "/pad"])
def test_the_other_pages(visit, address):
    page = visit(address, reduced_motion="reduce")
    page.wait_for_load_state("networkidle")
    assert too_faint(page) == []
