"""Playing, reviewing and keeping score with the engine in the browser, on the very bundle that ships."""

import re
import time
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.browser.playing import (
    follow_links,
    hand,
    open_house_rules,
    open_offline_sheet,
    open_table_for_friends,
    play_until,
    press,
    press_button,
    press_buttons,
    quick_table,
    remember,
    replayed_record,
    shared_link,
    showing,
    standings,
)
from tests.browser.released_storage import storing
from tests.browser.screens import photograph
from tests.browser.sites import download_update, version_of, wait_for_version, wait_until_installed
from tests.phone.device import at_the_last_turn_of

SAMPLES = Path(__file__).parent.parent / "samples"
SEED_CHANCE = """() => {
    let state = 1;
    crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, index) => bytes[index] = (state = state * 48271 % 2147483647) >> 8);
        return bytes;
    };
}"""
# Chromium trusts the space that it last saw for a while, so a new quota would not bite in mid-deal.
RUN_OUT_OF_SPACE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
        if (key.startsWith("table/")) throw new DOMException("", "QuotaExceededError");
        return put.call(this, text, key);
    };
}"""


def install(browse, site, **remembered):
    page = browse(site.url, script=remember(**remembered))
    wait_until_installed(page)
    return page


def install_over(rows, browse, site, **remembered):
    """In a browser that has stored those rows."""
    page = browse(f"{site.url}OFL.txt", script=remember(**remembered))
    page.evaluate(storing(rows))
    page.goto(site.url)
    wait_until_installed(page)
    return page


def seed_the_next_wall(page):
    """Once the engine has started, which the house rules show."""
    open_house_rules(page)
    page.locator(".rule-set").first.wait_for(timeout=60_000)
    press_buttons(page, "关闭", "关闭")
    page.workers[0].evaluate(SEED_CHANCE)


def all_tiles(page):
    return page.locator(".tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")


def reach_my_turn(page):
    """With the table still, so that the hand can be compared."""
    discards = page.locator(".river .tile, .bubble .tile")
    play_until(lambda: page.locator(".your-turn").count() and discards.count() > 3, page)
    return hand(page)


def expect_hand(page, tiles):
    expect(page.locator(".your-turn")).to_be_visible()
    assert hand(page) == tiles


def choose_backup(page, path):
    press_button(page, "设置")
    press_button(page, "备份和导入")
    page.locator("input[type=file]").set_input_files(path)


def import_backup(page, path):
    choose_backup(page, path)
    press_button(page, "导入")


def enter_a_drawn_deal(page):
    press_button(page, "新开一本")
    press_button(page, "开始记分")
    expect(page.locator(".card")).to_contain_text("只存在这部手机上")
    photograph(page, "phone-pad")
    press_button(page, "记第 1 局")
    press(page.get_by_role("button", name="没人胡"))
    press(page.locator('[data-count="upper_jing.main"] .pad-counter').nth(1))
    expect(page.locator(".page-foot")).to_contain_text("+")
    press(page.locator(".page-foot .primary"))
    expect(page.get_by_role("button", name="记第 2 局")).to_be_visible()


def test_a_whole_evening_with_no_network(browse, site):
    page = install(browse, site, botLevel="master", table=quick_table(deals=2))
    site.stop()
    page.reload()
    seed_the_next_wall(page)
    press_button(page, "马上开打")
    held = reach_my_turn(page)
    press_button(page, "提示")
    expect(page.locator(".hints")).to_contain_text("胡牌机会")

    closed, page = page, page.context.new_page()
    closed.close()
    page.goto(site.url)
    photograph(page, "phone-home")
    press(page.get_by_role("link", name="接着打"))
    expect_hand(page, held)
    play_until(showing(page, ".ranking"), page)
    deals = replayed_record(page)
    assert len(deals) == 2 and standings(page) == [sum(points) for points in zip(*deals, strict=True)]

    page.goto(f"{site.url}#/history")
    press(page.locator(".past-match > button"))
    press_button(page, "晒战绩")
    expect(page.locator(".picture img")).to_be_visible()
    press_button(page, "关闭")
    press(page.locator(".past-deals a").first)
    expect(page.get_by_role("heading", name="复盘：")).to_be_visible()
    expect(page.locator(".review")).to_contain_text(re.compile("点开看原因|没有明显失误"))

    page.goto(f"{site.url}#/pad")
    enter_a_drawn_deal(page)
    totals = page.locator(".pad-totals").inner_text()
    page.reload()
    expect(page.locator(".pad-totals")).to_have_text(totals, use_inner_text=True)
    press_button(page, "更多")
    with page.expect_download() as download:
        press(page.get_by_role("button", name="导出表格"))
    assert download.value.suggested_filename.endswith(".csv")
    assert download.value.path().read_bytes().startswith("局,庄家".encode("utf-8-sig"))

    page.goto(f"{site.url}#/calculator?tiles=23m456p789sESWCC&jing=9p")
    expect(page.locator(".calc-results")).to_contain_text("听")
    page.goto(f"{site.url}#/rules")
    expect(page.get_by_role("heading", name="十三烂").first).to_be_visible()


def test_an_upgrade_waits_for_the_end_of_the_deal_and_keeps_the_match(browse, site):
    page = install_over(at_the_last_turn_of(1, deals=2), browse, site)
    press(page.get_by_role("link", name="接着打"))
    expect(page.locator(".your-turn")).to_be_visible()
    held = hand(page)
    old, new = version_of(page), site.publish_new_version()
    assert download_update(page)
    site.stop()
    page.reload()
    expect_hand(page, held)
    assert version_of(page) == old
    # The page reloads under whatever the test is asking of it.
    with suppress(Error):
        play_until(lambda: page.locator(".settlement").count() or version_of(page) != old, page)
    wait_for_version(page, new)
    expect(page.locator(".headline")).to_contain_text("1/2")
    press(page.locator(".go-on"))
    expect(page.locator(".opening")).to_contain_text("第 2/2 局")


def test_two_tabs_play_one_match_and_full_storage_loses_nothing(browse, site):
    page = install(browse, site, table=quick_table())
    seed_the_next_wall(page)
    session, origin = page.context.new_cdp_session(page), page.evaluate("origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    press_button(page, "马上开打")
    expect(page.locator(".toast")).to_contain_text("存储空间满了")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    press_button(page, "马上开打")
    held = reach_my_turn(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect_hand(other, held)

    page.evaluate(RUN_OUT_OF_SPACE)
    for _ in range(2):
        press(page.locator(".held").last)
    expect(page.locator(".toast")).to_contain_text("存储空间满了")
    photograph(page, "phone-full")
    expect_hand(page, held)

    before = all_tiles(other)
    play_until(lambda: other.locator(".your-turn").count() and all_tiles(other) != before, other)
    deadline = time.monotonic() + 20
    while all_tiles(page) != all_tiles(other):
        assert time.monotonic() < deadline, "the tabs differ"


def test_a_backup_moves_everything_and_a_link_carries_a_deal(browse, site, visit, tmp_path):
    page = install(browse, site)
    import_backup(page, SAMPLES / "phone-format-1.json")
    expect(page.get_by_role("dialog")).to_contain_text("战绩 2 局，牌桌 2 张，记分 1 本")
    press_button(page, "关闭")
    press_button(page, "备份和导入")
    with page.expect_download() as download:
        press_button(page, "导出备份")

    second = install(browse, site)
    import_backup(second, download.value.path())
    expect(second.get_by_role("dialog")).to_contain_text("战绩 2 局，牌桌 2 张，记分 1 本")
    press_button(second, "关闭")
    expect(second.get_by_role("dialog")).to_contain_text("外婆")
    press_button(second, "关闭")
    expect(second.locator(".resume")).to_contain_text("第 2/2 局")

    follow_links(second, "我的牌柜", "战绩")
    press(second.locator(".past-match > button").first)
    press(second.locator(".past-deals a").first)
    press_button(second, "下一步")
    held = hand(second)
    press_button(second, "菜单")
    press(second.get_by_role("button", name="分享"))
    link = shared_link(second)
    photograph(second, "phone-share")
    for friend in (browse(link), visit(link.removeprefix(f"{site.url}#") + "。快来看")):
        expect(friend.locator(".held")).to_have_count(len(held), timeout=60_000)
        assert hand(friend) == held
    expect(visit(link.removeprefix(f"{site.url}#")[:-40]).get_by_role("alert")).to_contain_text("链接不完整")


def test_a_hosts_address_can_be_pasted_on_the_static_site(browse, site, server):
    page = browse(site.url)
    press_buttons(page, "和朋友玩", "粘贴链接")
    page.get_by_role("textbox").fill("外婆家")
    press_button(page, "前往")
    expect(page.get_by_role("alert")).to_contain_text("不像一个地址")
    photograph(page, "phone-needs-host")
    page.get_by_role("textbox").fill(f" 地址是１２７。０。０。１：{server.port}，快来")
    press_button(page, "前往")
    page.wait_for_url(f"{server.url}/")


def test_an_installed_host_shows_both_histories_and_plays_on_without_it(browse, server, short_deals):
    page = browse(server.url, script=remember(table=quick_table(deals=1), nickname="外婆"))
    press_button(page, "马上开打")
    play_until(showing(page, ".settlement"), page)
    page.goto(server.url)
    open_offline_sheet(page)
    press(page.get_by_role("button", name=re.compile("^下载（")))
    wait_until_installed(page)
    page.reload()
    import_backup(page, SAMPLES / "phone-format-1.json")
    expect(page.get_by_role("dialog")).to_contain_text("已导入")
    page.goto(f"{server.url}/history")
    expect(page.locator(".past-match")).to_have_count(3)
    expect(page.locator(".per-deal")).to_contain_text("3 局")
    with page.expect_download() as download:
        press(page.get_by_role("button", name="导出表格"))
    heading, *rows = download.value.path().read_text("utf-8").splitlines()
    assert heading.startswith("\ufeff时间,") and len(rows) == 3 and rows == sorted(rows, key=lambda row: row[:19])

    server.kill()
    page.reload()
    expect(page.get_by_role("alert")).to_have_text("连不上服务器")
    expect(page.locator(".past-match")).to_have_count(2)
    photograph(page, "phone-history-without-host")
    page.goto(server.url)
    expect(page.locator(".resume")).to_have_count(1)
    photograph(page, "phone-home-without-host")
    press_button(page, "离线玩")
    expect(page.locator(".held").first).to_be_visible()

    page.goto(f"{server.url}/history")
    expect(page.get_by_role("alert")).to_be_visible()
    server.start()
    press_button(page, "重试")
    expect(page.locator(".past-match")).to_have_count(3)
    page.goto(server.url)
    open_table_for_friends(page)
    expect(page.locator(".table-code")).to_be_visible()


@pytest.mark.parametrize("address", ["/", "/history"])
def test_a_host_that_cannot_be_reached_is_named_with_a_retry(visit, address):
    page = visit("/rules")
    page.route("**/api/**", lambda route: route.abort())
    page.goto(address)
    expect(page.get_by_role("alert")).to_have_text("连不上服务器")
    press_button(page, "离线玩")
    expect(page.get_by_role("dialog")).to_contain_text("https")
    press_button(page, "关闭")
    page.unroute("**/api/**")
    press_button(page, "重试")
    expect(page.get_by_role("alert")).to_have_count(0)
