"""A phone's back key closes what is open, and leaves a screen only when nothing is."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import open_table_for_friends, press, press_button, remember


def open_lobby(visit):
    page = visit(script=remember(nickname="外婆"))
    open_table_for_friends(page)
    page.locator(".lobby-seats").wait_for()
    return page


def test_it_closes_one_sheet_at_a_time_and_then_leaves(visit):
    page = open_lobby(visit)
    press_button(page, "菜单")
    press_button(page, "看规则")
    for title in ["南昌麻将规则", "菜单"]:
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        page.wait_for_function("() => history.state.spare")
        page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".lobby-seats")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.locator(".home")).to_be_visible()


def test_sheets_that_were_closed_by_a_tap_cost_no_extra_press(visit):
    page = open_lobby(visit)
    for _ in range(2):
        press_button(page, "改规矩")
        press_button(page, "关闭")
    page.reload()
    page.locator(".lobby-seats").wait_for()
    page.evaluate("history.back()")
    expect(page.locator(".home")).to_be_visible()


def test_an_address_that_changed_under_a_sheet_is_kept(visit):
    page = visit("/calculator?tiles=23m456p789sESWCC&jing=9p")
    press(page.get_by_role("button", name="改规矩"))
    press(page.get_by_text("一条一条改"))
    press(page.locator('[data-rule="lower_jing"]').get_by_role("radio").last)
    page.wait_for_url("**/*lower_jing:off*")
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "lower_jing:off" in page.url


@pytest.mark.parametrize("address", ["/t/", "/t"])
def test_a_tables_address_with_no_id_leads_home(visit, address):
    page = visit(address)
    press(page.locator(".dead-end a"))
    expect(page.locator(".home")).to_be_visible()
