"""WeChat's menu shares the screen that the player is on, and never a private link."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import follow_links, press, press_button, remember
from tests.browser.screens import photograph
from tests.browser.test_backup import remembered
from tests.browser.wechat import ANDROID_WECHAT, IPHONE_WECHAT, ON_ANDROID, ON_IPHONE, menu_address
from tests.samples.records import SAMPLE
from tests.server.circles import Circle
from tests.server.clients import Person


def expect_loaded(page, ready, path):
    """The page was really loaded at this address, which is what every version of WeChat follows."""
    expect(page.locator(ready).first).to_be_visible()
    page.wait_for_function("(path) => loadedAddress === location.origin + path", arg=path)
    expect(page.locator(ready).first).to_be_visible()


def test_on_an_iphone_a_hosts_screens_are_really_loaded(server, visit):
    with closing(Person(server, "外婆")) as owner, closing(Person(server, "舅舅")) as member:
        circle = Circle(owner, member)
        key, table = circle.view()["key"], circle.ask(owner, "open_circle_table")["id"]
        owner.knock(table)
        script = ON_IPHONE + remember(secret=member.secret, nickname="Jiu", newHere=False)
        page = visit(f"/circle/{circle.id}?key={key}", user_agent=IPHONE_WECHAT, script=script)
        expect_loaded(page, ".circle-table", f"/circle/{circle.id}")
        press(page.locator(".circle-table"))
        expect_loaded(page, ".lobby-seats", f"/t/{table}")
        # The tap asked for a seat under his name in the circle, and the load has not lost that.
        expect(page.locator(".lobby-seats")).to_contain_text("舅舅")
        page.go_back()
        expect_loaded(page, ".circle-table", f"/circle/{circle.id}")
    press_button(page, "返回")
    expect_loaded(page, ".home", "/")

    follow_links(page, "学打牌")
    expect_loaded(page, ".practice-hub", "/practice")
    follow_links(page, "算牌")
    expect_loaded(page, ".tile-picker", "/calculator")
    press(page.locator(".tile-picker button").first)
    page.wait_for_url("**/calculator?jing=*")
    assert menu_address(page) == page.url
    press_button(page, "返回")
    expect_loaded(page, ".practice-hub", "/practice")
    press_button(page, "返回")
    expect_loaded(page, ".home", "/")

    follow_links(page, "我的牌柜")
    expect_loaded(page, ".rank-card", "/shelf")
    follow_links(page, "战绩")
    expect_loaded(page, ".open-record", "/history")
    page.locator("input[type=file]").set_input_files(SAMPLE)
    expect(page.locator(".past-deals")).to_be_visible()
    assert menu_address(page).endswith("/replay")


def test_on_an_iphone_the_static_site_tells_each_screen_and_keeps_its_engine(browse, site):
    page = browse(f"{site.url}#/rules", user_agent=IPHONE_WECHAT, script=ON_IPHONE)
    press_button(page, "返回")
    assert menu_address(page) == site.url
    press(page.get_by_role("link", name="记分"))
    assert menu_address(page) == f"{site.url}#/pad"
    press_button(page, "返回")
    press_button(page, "设置")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert menu_address(page) == site.url
    assert page.evaluate("loadedAddress") == f"{site.url}#/rules"


@pytest.mark.parametrize(
    ("agent", "wechat"), [(IPHONE_WECHAT, ON_IPHONE), (ANDROID_WECHAT, ON_ANDROID)], ids=["iphone", "android"]
)
def test_a_private_link_leaves_the_address_and_still_works(visit, browse, agent, wechat):
    script = wechat + remember(secret="1" * 32, nickname="舅舅", newHere=False, isNobody=False)
    link = f"/move#secret={'2' * 32}&name=Ben"
    page = visit(link, user_agent=agent, script=script)
    expect(page.get_by_role("heading", name="换成“Ben”？")).to_be_visible()
    shared = page.evaluate("menuAddress()")
    assert shared.endswith("/move")
    press_button(page, "换过来")
    expect(page.locator(".home")).to_be_visible()
    assert remembered(page, "secret") == "2" * 32

    # A browser that is nobody yet is not asked.
    expect(visit(link, user_agent=agent, script=wechat).locator(".home")).to_be_visible()

    browser = browse(shared)
    photograph(browser, "carry-link")
    browser.locator(".carry-box").fill(shared.removesuffix("/move") + link)
    expect(browser.locator(".home")).to_be_visible()
    assert remembered(browser, "secret") == "2" * 32
