"""Taking games and files out of WeChat, or into a home-screen app, through the browser's real clipboard."""

import base64
import json
import random
import re
import textwrap

from playwright.sync_api import expect

from nanchang.formats.record_file import read_records
from tests.browser.playing import follow_links, press, press_button, remember
from tests.browser.screens import photograph
from tests.browser.test_backup import SECOND, SECOND_OFFER, as_file, exported, remembered, rows_in
from tests.browser.test_on_the_phone import SAMPLES, choose_backup
from tests.browser.wechat import (
    ANDROID,
    ANDROID_WECHAT,
    AS_APP,
    IPHONE,
    IPHONE_WECHAT,
    ON_ANDROID,
    ON_IPHONE,
    menu_address,
)
from tests.samples.records import PROGRESS
from tests.server.circles import Circle
from tests.server.clients import Person

SAMPLE = (SAMPLES / "carried-text-1.txt").read_text("utf-8")
"""The backup in phone-format-2.jsonl.gz, in two parts."""
MAY_PASTE = {"permissions": ["clipboard-read", "clipboard-write"]}
PRACTISE = """(text) => {
    localStorage["nanchang.practice"] = text;
    dispatchEvent(new StorageEvent("storage", { key: "nanchang.practice" }));
}"""
PASTE_TEXT = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", typeof text === "number" ? "x".repeat(text) : text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def copy(page, name):
    press_button(page, name)
    number = re.search(r"\d+", name)
    expect(page.locator(".carry-done")).to_contain_text(f"第 {number[0]} 段已复制" if number else "已复制")


def paste_by_hand(page):
    page.locator(".carry-box").press("Control+V")


def save_through_browser(wechat, browse):
    copy(wechat, "复制文件")
    photograph(wechat, "carry-file")
    browser = browse(menu_address(wechat))
    with browser.expect_download() as download:
        paste_by_hand(browser)
    expect(browser.locator(".carry-done")).to_contain_text(download.value.suggested_filename)
    photograph(browser, "carry-saved")
    return download.value


def test_games_and_files_leave_wechat_on_android_with_no_host(browse, site):
    noise = base64.b64encode(random.Random(1).randbytes(250_000)).decode()
    # Practice that does not compress stands in for the hundreds of deals that need a second part.
    practice = PROGRESS | {"mastered": [noise[at : at + 1000] for at in range(0, len(noise), 1000)]}
    wechat = browse(site.plain_http_url, user_agent=ANDROID_WECHAT, script=ON_ANDROID)
    choose_backup(wechat, as_file(SECOND))
    press_button(wechat, "导入")
    press_button(wechat, "知道了")
    press_button(wechat, "备份和导入")
    photograph(wechat, "carry-backup-sheet")
    press_button(wechat, "导出备份")
    backup = save_through_browser(wechat, browse)
    assert rows_in(backup.path().read_bytes()).keys() == rows_in(SECOND).keys()
    assert backup.suggested_filename.endswith(".jsonl.gz") and remembered(wechat, "lastBackup") is None

    press_button(wechat, "返回")
    follow_links(wechat, "我的牌柜", "战绩")
    press(wechat.get_by_role("button", name="导出表格"))
    assert len(save_through_browser(wechat, browse).path().read_text("utf-8-sig").splitlines()) == 1 + 5
    press_button(wechat, "返回")
    press(wechat.locator("button[aria-expanded]").first)
    press_button(wechat, "下载牌谱")
    assert read_records(save_through_browser(wechat, browse).path().read_bytes())

    wechat.evaluate(PRACTISE, json.dumps(practice))
    press_button(wechat, "返回")
    expect(wechat.get_by_role("heading", level=1)).to_have_text("战绩")
    press_button(wechat, "返回")
    expect(wechat.get_by_role("heading", level=1)).to_have_text("我的牌柜")
    press_button(wechat, "返回")
    press_button(wechat, "设置")
    press_button(wechat, "备份和导入")
    press(wechat.get_by_role("link", name="把牌局带走"))
    press(wechat.get_by_text("漏了一段？"))
    copy(wechat, "第 2 段")
    photograph(wechat, "carry-parts")
    assert menu_address(wechat) == f"{site.plain_http_url}?screen=/carry"
    first_tab = browse(wechat.url, user_agent=ANDROID)
    paste_by_hand(first_tab)
    expect(first_tab.locator(".carry-done")).to_contain_text("共 2 段，收到了 1 段。请回去复制第 1 段")
    photograph(first_tab, "carry-awaiting")
    copy(wechat, "复制第 1 段")
    (browser := first_tab.context.new_page()).goto(wechat.url)
    first_tab.close()
    paste_by_hand(browser)
    expect(browser.get_by_role("dialog")).to_contain_text(SECOND_OFFER)
    photograph(browser, "carry-offer")
    press_button(browser, "导入")
    press_button(browser, "知道了")
    expect(browser.locator(".resume")).to_be_visible()
    assert (remembered(browser, "nickname"), remembered(browser, "ruleSets")[0]["name"]) == ("外婆", "外婆家")
    assert remembered(browser, "practice")["mastered"] == practice["mastered"]
    press_button(browser, "设置")
    press_button(browser, "备份和导入")
    assert rows_in(exported(browser)) == rows_in(backup.path().read_bytes())
    assert remembered(browser, "lastBackup") > 0


def test_a_player_and_a_circles_files_leave_wechat_on_an_old_iphone(server, visit, browse):
    owner = Person(server, "外婆")
    circle = Circle(owner)
    pad = circle.pad(owner, ["外婆", "乙", "丙", "丁"])
    pad.win("a", 1)
    owner.close()
    old = "delete window.CompressionStream; delete window.DecompressionStream;"
    own = remember(secret=owner.secret, nickname="外婆", newHere=False, practice=PROGRESS, large=True)
    wechat = visit(f"/circle/{circle.id}", user_agent=IPHONE_WECHAT, script=ON_IPHONE + old + own)
    press_button(wechat, "导出表格")
    assert "外婆" in save_through_browser(wechat, browse).path().read_text("utf-8-sig")
    wechat.goto(f"/pad/{pad.pad['id']}")
    press_button(wechat, "更多")
    press(wechat.get_by_role("button", name="导出表格"))
    assert "平胡" in save_through_browser(wechat, browse).path().read_text("utf-8-sig")

    wechat.goto("/carry")
    copy(wechat, "复制我的牌局")
    photograph(wechat, "carry-games")
    # The same server under another name is another host, which must not learn the secret.
    stranger = browse(f"{server.url}/carry")
    with stranger.expect_request("**/settings-offer") as asked:
        paste_by_hand(stranger)
    assert "外婆" in asked.value.post_data and owner.secret not in asked.value.post_data

    browser = browse(menu_address(wechat), user_agent=IPHONE, script=old)
    photograph(browser, "carry-paste")
    paste_by_hand(browser)
    press_button(browser, "导入")
    expect(browser.get_by_role("dialog")).to_contain_text("亲友圈都跟过来了")
    press_button(browser, "知道了")
    expect(browser.get_by_role("link", name="陈家")).to_be_visible()
    assert remembered(browser, "large") and remembered(browser, "practice")["drills"] == PROGRESS["drills"]


def test_an_empty_home_screen_app_leads_to_the_paste(server, browse):
    own = remember(secret="1" * 32, nickname="舅舅", newHere=False, ruleSets=[{"name": "家里", "rules": {}}])
    safari = browse(f"{server.url}/carry/copy", user_agent=IPHONE, script=own)
    copy(safari, "复制我的牌局")
    # Without its service worker it downloads nothing.
    script = AS_APP + "delete Navigator.prototype.serviceWorker"
    app = browse(server.url, user_agent=IPHONE, script=script, **MAY_PASTE)
    expect(app.locator(".carry-offer")).to_be_visible()
    photograph(app, "carry-app")
    press(app.get_by_role("button", name="粘贴我的牌局"))
    expect(app.get_by_role("dialog")).to_contain_text("你在那边的座位")
    expect(app.get_by_role("dialog").get_by_role("radio")).to_have_count(0)
    photograph(app, "carry-app-offer")
    press_button(app, "导入")
    expect(app.get_by_role("dialog")).to_contain_text("以后都点这个图标来玩")
    press_button(app, "知道了")
    assert [remembered(app, name) for name in ("secret", "nickname")] == ["1" * 32, "舅舅"]
    assert remembered(app, "ruleSets") == [{"name": "家里", "rules": {}}]
    expect(app.locator(".carry-offer")).to_have_count(0)
    assert app.evaluate("navigator.clipboard.readText()") == " "

    copy(safari, "复制我的牌局")
    for name in ("设置", "备份和导入", "粘贴我的牌局"):
        press_button(app, name)
    expect(app.get_by_role("dialog")).to_contain_text("没有要带过来的")
    photograph(app, "carry-nothing")


def test_text_is_read_as_people_paste_it_or_refused_with_the_cause(browse, site):
    page = browse(f"{site.plain_http_url}?screen=/carry&from=singlemessage")
    box, first = page.locator(".carry-box"), SAMPLE.splitlines()[1]
    wide = SAMPLE.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})
    mailed = "\r\n".join(f"> {line}" for line in textwrap.wrap(SAMPLE, 60))
    spaced = "\u200b ".join(SAMPLE)
    for text in (SAMPLE, wide, mailed, f"妈，see: this\n{spaced} 收到没", first[:900] + SAMPLE):
        box.evaluate(PASTE_TEXT, text)
        expect(page.get_by_role("dialog")).to_contain_text(SECOND_OFFER)
        press_button(page, "取消")
    newer, cut = (
        first.replace("carry:1:", "carry:2:"),
        [first[:2000], first[:20], first[40:], first[:900] + first[904:]],
    )
    refused = [(text, "不完整") for text in (*cut, first.lower(), first.replace("1/2", "2/2"))]
    for text, cause in [
        *refused,
        ("三缺一", "不是游戏里复制的"),
        ("", "不是游戏里复制的"),
        (21 * 2**20, "最多 10 MB"),
    ]:
        box.fill(newer)
        expect(page.get_by_role("alert")).to_contain_text("请先更新")
        box.evaluate(PASTE_TEXT, text)
        expect(page.get_by_role("alert")).to_contain_text(cause)


def test_more_than_can_be_copied_is_refused(browse, site):
    page = browse(site.plain_http_url, user_agent=ANDROID_WECHAT, script=ON_ANDROID + "delete window.WebAssembly")
    page.goto(f"{site.plain_http_url}?screen=/carry/file")
    expect(page.get_by_role("alert")).to_contain_text("没有要存的文件")
    page.evaluate(
        """async (name) => {
        const opening = indexedDB.open(`nanchang ${name}`, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("rows");
        await new Promise((resolve) => opening.onsuccess = resolve);
        const writing = opening.result.transaction("rows", "readwrite");
        writing.objectStore("rows").put("x".repeat(10 * 2 ** 20), "pad/1");
        await new Promise((resolve) => writing.oncomplete = resolve);
    }""",
        "/family/mahjong/",
    )
    page.goto(f"{site.plain_http_url}?screen=/carry")
    expect(page.get_by_role("alert")).to_contain_text("最多 10 MB")
