"""A pad that one phone keeps, and others follow through a relay."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.family import lock, unlock
from tests.browser.measuring import too_faint
from tests.browser.pad_keeping import (
    ORDINARY,
    ORDINARY_POINTS,
    enter,
    expect_totals,
    save,
    sheet,
    start,
)
from tests.browser.playing import press, press_button, shared_link
from tests.browser.screens import photograph

_STORED_KEYS = """async () => {
    const answer = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const database = await answer(indexedDB.open(`nanchang ${location.pathname}`));
    const keys = await answer(database.transaction("rows").objectStore("rows").getAllKeys());
    database.close();
    return keys;
}"""


def links_kept(page):
    return sum(key.startswith("link/") for key in page.evaluate(_STORED_KEYS))


def look(page, name):
    photograph(page, name)
    assert not too_faint(page, "[role=dialog]" if sheet(page).count() else "body")


def times(deals):
    return [deals * points for points in ORDINARY_POINTS]


def close_sheet(page):
    press(sheet(page).get_by_role("button", name="关闭"))


def scan_again(old_page, link):
    page = old_page.context.new_page()
    old_page.close()
    page.goto(link)
    return page


def test_a_pad_is_followed_from_sharing_to_deleting(browse, relay_site, relay):
    keeper = start(lambda path, *screen: browse(f"{relay_site.url}#{path}", *screen))
    expect(keeper.get_by_role("button", name="同桌扫码看分")).to_be_visible()
    look(keeper, "pad-offer")
    enter(keeper, ORDINARY)
    assert not links_kept(keeper)
    press_button(keeper, "给别人看")
    press_button(keeper, "同桌扫码看分")
    link = shared_link(keeper)
    look(keeper, "pad-shared")
    close_sheet(keeper)

    relay_site.requests.clear()
    follower = browse(link)
    expect_totals(follower, times(1))
    expect(follower.locator(".pad-deal-body")).to_be_visible()
    expect(follower.locator(".pad-corrections, .pad-tools, .page-foot .primary")).to_have_count(0)
    expect(keeper.locator(".pad-sign")).to_have_text("1 人在看")
    look(keeper, "pad-live")
    look(follower, "pad-followed")

    # The pad is served while a deal is being entered, and a correction reaches the follower as a new deal does.
    press_button(keeper, "改第 1 局")
    press(keeper.locator('[data-count="lower_jing.main"] .pad-counter').first)
    look(keeper, "pad-live-form")
    press_button(follower, "晒战绩")
    expect(follower.locator(".picture > img")).to_be_visible()
    close_sheet(follower)
    save(keeper)
    expect_totals(follower, [points + change for points, change in zip(times(1), [6, -2, -2, -2], strict=True)])
    press_button(follower, "更多")
    expect(sheet(follower)).to_contain_text("常规打法")
    with follower.expect_download() as saved:
        press_button(follower, "导出表格（CSV）")
    assert len(Path(saved.value.path()).read_text(encoding="utf-8-sig").splitlines()) > 1
    close_sheet(follower)
    press_button(keeper, "撤销")
    press(sheet(keeper).get_by_role("button", name="撤销", exact=True))
    expect_totals(follower, times(0))

    relay.kill()
    expect(keeper.locator(".pad-sign")).to_have_text("连不上中转")
    expect(follower.get_by_role("alert")).to_contain_text("连不上中转")
    enter(keeper, ORDINARY)
    press_button(keeper, "给别人看")
    look(keeper, "pad-cut-off")
    close_sheet(keeper)
    relay.start()
    expect_totals(follower, times(1))

    lock(keeper)
    expect(follower.get_by_role("alert")).to_contain_text("暂时不更新")
    expect_totals(follower, times(1))
    look(follower, "pad-not-live")
    follower.reload()
    expect(follower.locator(".pad-listed .points")).to_have_text(["+1", "+8", "−3", "−6"])
    look(follower, "pad-notice")
    unlock(keeper)
    expect_totals(follower, times(1))

    press_button(keeper, "给别人看")
    press_button(keeper, "换个新链接")
    press_button(keeper, "换新的")
    expect(follower.get_by_role("alert")).to_contain_text("换了新链接")
    expect(keeper.get_by_role("textbox", name="链接")).not_to_have_value(link)
    follower = scan_again(follower, shared_link(keeper))
    expect_totals(follower, times(1))
    press_button(keeper, "停止分享")
    press(sheet(keeper).last.get_by_role("button", name="停止分享"))
    expect(follower.get_by_role("alert")).to_contain_text("不再给别人看")
    assert not links_kept(keeper)

    press_button(keeper, "同桌扫码看分")
    follower = scan_again(follower, link := shared_link(keeper))
    expect_totals(follower, times(1))
    close_sheet(keeper)
    keeper.goto(link)
    expect(keeper.get_by_role("button", name="记第 2 局")).to_be_visible()
    expect(keeper.locator(".pad-sign")).to_have_text("1 人在看")
    press_button(keeper, "更多")
    press_button(keeper, "删掉整本")
    press(sheet(keeper).last.get_by_role("button", name="删掉", exact=True))
    expect(follower.get_by_role("alert")).to_contain_text("已经删掉了")
    assert not links_kept(keeper)
    assert not [name for name in relay_site.requests if name.startswith("engine/")]
