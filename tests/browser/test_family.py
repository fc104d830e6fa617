"""A table that a phone holds, as its holder and his guests meet it. tests/relay/ tries the protocol itself."""

import gzip
import json
import re
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.family import come_in, expect_seated, link_to, lock, open_lobby, start, unlock
from tests.browser.measuring import too_faint
from tests.browser.playing import (
    drag_first_tile_away,
    follow_links,
    hand,
    open_table_for_friends,
    press,
    press_button,
    press_buttons,
    quick_table,
    remember,
    replayed_record,
    shared_link,
    skip_opening,
    standings,
)
from tests.browser.relays import Mosquitto
from tests.browser.released_storage import storing
from tests.browser.screens import photograph
from tests.browser.sites import Site, version_of, wait_for_version, wait_until_installed
from tests.browser.test_friends import from_menu, give_name
from tests.browser.voicing import close_voices, expect_recorded, open_voices
from tests.browser.wechat import IPHONE_WECHAT, ON_IPHONE

MARKUP = "<b>外婆</b>"
IN_WECHAT = {"script": ON_IPHONE, "user_agent": IPHONE_WECHAT}
"""It has no service worker, and so never fetches the engine unasked."""
FETCHED = "performance.getEntries().filter((entry) => entry.transferSize).map(({ name }) => name)"
DIALS = """window.dialled = [];
window.WebSocket = class extends WebSocket { constructor(url, kinds) { super(url, kinds); dialled.push(url); } };"""


def gzipped_bytes(site, addresses):
    files = (site.folder / (each.removeprefix(site.url).partition("#")[0] or "index.html") for each in addresses)
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def kill_and_reopen(page):
    """With no last word to anybody."""
    context, address = page.context, page.url
    page.evaluate("WebSocket.prototype.send = () => {}")
    page.close()
    page = context.new_page()
    page.goto(address)
    return page


def test_a_family_plays_a_match_though_the_holder_keeps_going_away(browse, relay, relay_site):
    holder, link = open_lobby(browse, relay_site, deals=1, rules={"players": 2})
    assert link == holder.url
    expect(holder.locator(".table-code")).to_have_count(0)
    lock(holder)
    guest = browse(link, script=remember(muted=True))
    expect(guest.locator(".doorstep h2")).to_have_text("等房主 小雨 回来")
    expect(guest.locator(".doorstep-table")).to_contain_text("1 局 · 2 人 · 常规打法")
    photograph(guest, "family-doorstep")
    assert not too_faint(guest)
    press_button(guest, "先起个昵称")
    guest.get_by_role("textbox", name="昵称").fill(MARKUP)
    unlock(holder)
    # The holder's return must not cost him what he has typed.
    press_button(guest, "上桌")
    expect_seated(holder, MARKUP)
    expect_seated(guest, MARKUP, "小雨")

    start(holder)
    expect(guest.locator(".hand")).to_be_visible()
    # The voices follow the hand, and on a slow machine may be here already.
    fetched = [name for name in guest.evaluate(FETCHED) if "/voices-" not in name]
    assert not [name for name in relay_site.requests[-len(fetched) :] if name.startswith("engine/")]
    assert gzipped_bytes(relay_site, fetched) < 280_000
    for page in (guest, holder):
        skip_opening(page)
    expect(guest.get_by_role("timer")).to_be_visible()
    tiles, holders = drag_first_tile_away(guest), drag_first_tile_away(holder)

    lock(holder)
    expect(guest.locator(".trouble")).to_contain_text("等房主 小雨 回来")
    expect(guest.get_by_role("timer")).to_have_count(0)
    photograph(guest, "family-holder-away")
    from_menu(guest, "托管")
    expect(guest.get_by_text("现在连不上对方的手机")).to_be_visible()
    unlock(holder)
    expect(guest.get_by_role("timer")).to_be_visible()

    relay.kill()
    for page in (holder, guest):
        expect(page.locator(".trouble")).to_contain_text("连不上中转")
    photograph(holder, "family-cut-off")
    relay.start()
    for page in (holder, guest):
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(guest.locator(".trouble")).to_have_count(0)

    holder = kill_and_reopen(holder)
    expect(holder.locator(".hand")).to_be_visible()
    guest.reload()
    expect(guest.get_by_role("timer")).to_be_visible()
    assert (hand(guest), hand(holder)) == (tiles, holders)

    holder.go_back()
    expect(holder.get_by_role("dialog")).to_contain_text("大家都得等你")
    press_button(holder, "取消")
    for page in (holder, guest):
        from_menu(page, "托管")
    for page in (holder, guest):
        expect(page.get_by_role("button", name="已验牌")).to_be_visible(timeout=120_000)
        press(page.locator(".go-on"))
    assert [standings(guest, 2)] == [standings(holder, 2)] == replayed_record(guest)
    press_button(guest, "晒战绩")
    expect(guest.get_by_role("dialog").locator("img")).to_be_visible()

    from_menu(holder, "回首页")
    press_button(holder, "离开")
    guest.goto(relay_site.url)
    expect(guest.locator(".resume")).to_contain_text("和小雨")
    wait_until_installed(guest)
    follow_links(guest, "我的牌柜", "战绩")
    expect(guest.locator(".page-content")).to_contain_text("1 局，共")
    press_button(holder, "和朋友玩")
    photograph(holder, "family-which-table")
    press_button(holder, "回原来那一桌")
    expect(holder).to_have_url(link)


def reopen_sample(browse, site, version):
    """A sample is of both phones, weeks ago. Its keys were made for it, and guard nothing."""
    sample = json.loads((Path(__file__).parents[1] / "samples" / f"family-table-{version}.json").read_bytes())
    holder = browse(f"{site.url}version.txt", script=remember(**sample["holder"].get("remembered", {})))
    guest = come_in(browse, holder.url, "外婆", script=ON_IPHONE + remember(**sample["guest"]["remembered"]))
    for page, stored in ((holder, sample["holder"]), (guest, sample["guest"])):
        page.evaluate(storing(stored["rows"]))
    holder.goto(f"{site.url}#{sample['path']}")
    guest.goto(site.url)
    press(guest.locator("a.resume"))
    return sample, holder, guest


def test_a_stored_deal_goes_on_with_its_seal_the_guests_own_order_and_her_voice(browse, relay_site):
    sample, holder, guest = reopen_sample(browse, relay_site, 2)
    skip_opening(guest)
    assert hand(guest) == sample["order"]
    open_voices(guest)
    expect_recorded(guest, "碰")
    close_voices(guest)
    for page in (holder, guest):
        from_menu(page, "托管")
    for page in (holder, guest):
        expect(page.get_by_role("button", name="已验牌")).to_be_visible(timeout=120_000)


def test_a_stored_table_opens_by_its_old_link_with_its_people_and_their_evening(browse, relay_site):
    _, holder, guest = reopen_sample(browse, relay_site, 1)
    expect(guest.locator(".lobby-seat.own")).to_contain_text("外婆")
    expect(holder.locator(".lobby-seat")).to_contain_text(["小雨", "外婆已到"])
    press_button(guest, "往日战绩")
    expect(guest.locator(".past-evening").last).to_contain_text(re.compile(r"外婆\s*\+10.*小雨\s*−10"))


def test_the_holder_renews_the_link_and_removes_somebody_for_good(browse, relay_site):
    holder, first = open_lobby(browse, relay_site, rules={"players": 3})
    aunt, stranger = (come_in(browse, first, name, **IN_WECHAT) for name in ("阿姨", "生人"))
    expect_seated(holder, "阿姨", "生人")
    watcher = come_in(browse, first, "看客", **IN_WECHAT)
    expect(watcher.get_by_text("你在旁观")).to_be_visible()

    from_menu(holder, "桌上的人")
    press(holder.locator(".watcher").filter(has_text="生人").get_by_role("button"))
    press_button(holder, "请出，换链接")
    expect(stranger.get_by_role("alert")).to_have_text("房主请你离开了这一桌")
    expect(watcher.get_by_role("alert")).to_contain_text("房主换了新链接")
    expect(holder).not_to_have_url(first)
    second = holder.url
    expect(aunt.get_by_role("textbox", name="链接")).to_have_value(second)

    watcher.reload()
    expect(watcher.get_by_role("alert")).to_contain_text("房主换了新链接")
    stranger.goto("about:blank")
    stranger.goto(second)
    expect(stranger.get_by_role("alert")).to_have_text("房主请你离开了这一桌")
    watcher.goto(second)
    expect_seated(aunt, "看客")
    # The old link is the one that is still in the family's chat.
    for page in (aunt, holder):
        page.goto(first)
        expect(page).to_have_url(second)
        expect_seated(page, "阿姨", "看客")

    other_tab = holder.context.new_page()
    other_tab.goto(second)
    expect(holder.get_by_role("alert")).to_have_text("这一桌在另一个窗口里开着")
    expect(other_tab.locator(".lobby-seat").filter(has_text="阿姨")).to_contain_text("已到")
    press_button(aunt, "说一句")
    aunt.get_by_role("dialog").get_by_role("textbox").fill(MARKUP)
    aunt.keyboard.press("Enter")
    expect(other_tab.locator(".said")).to_contain_text(MARKUP)


def test_a_guest_whose_browser_has_forgotten_her_gets_her_seat_by_giving_her_name(browse, relay_site):
    holder, link = open_lobby(browse, relay_site)
    before = come_in(browse, link, "外婆", **IN_WECHAT)
    expect_seated(holder, "外婆")
    after = browse(link, **IN_WECHAT)
    give_name(after, "外婆")
    expect(after.get_by_role("heading", name="桌上的“外婆”是你吗？")).to_be_visible()
    photograph(after, "family-own-seat")
    press_button(after, "这是我的座位")
    press_button(before, "同意")
    expect(after.locator(".lobby-seat.own")).to_contain_text("外婆")


def test_a_holders_own_relay_travels_in_the_link_and_the_older_version_updates(browse, site, tmp_path):
    passwords = tmp_path / "passwords"
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "家人", "p@ss 词"], check=True)
    with Mosquitto(tmp_path, f"password_file {passwords}") as relay:
        own = {"url": relay.url, "username": "家人", "password": "wrong"}
        holder = browse(site.url, script=remember(nickname="小雨", table=quick_table(), ownRelay=own))
        wait_until_installed(holder)
        open_table_for_friends(holder)
        expect(holder.get_by_role("dialog")).to_contain_text("中转不认这个用户名和密码")
        photograph(holder, "family-refused")
        press_button(holder, "换一个中转")
        holder.get_by_role("textbox", name="密码").fill("p@ss 词")
        with holder.expect_event("load"):
            press_button(holder, "保存")
        link = shared_link(holder)

        newer = site.publish_new_version()
        guest = come_in(browse, link, "外婆", script=ON_IPHONE + DIALS, user_agent=IPHONE_WECHAT)
        expect(guest.locator(".relay-consent")).to_contain_text("127.0.0.1")
        assert guest.evaluate("dialled") == []
        site.stalled = "service-worker.js"
        press_button(guest, "好的，继续")
        expect(guest.locator(".doorstep h2")).to_contain_text("小雨 的游戏是旧版本")
        expect(holder.locator(".updating")).to_be_visible()
        assert guest.evaluate("dialled") == [f"{relay.url}/"]
        assert version_of(holder) != version_of(guest) == newer
        site.flowing.set()
        wait_for_version(holder, newer)
        expect_seated(holder, "外婆")


def test_nothing_is_dialled_before_the_public_relays_are_agreed_to(browse, site):
    page = browse(link_to(site), script=DIALS)
    expect(page.locator(".relay-consent")).to_contain_text("EMQ")
    photograph(page, "family-consent")
    assert page.evaluate("dialled") == []


def test_a_link_is_read_as_chats_leave_it_or_is_refused_with_the_cause(browse, relay_site, tmp_path):
    whole = link_to(relay_site)
    page = browse(relay_site.url, script=ON_IPHONE)
    press_buttons(page, "和朋友玩", "粘贴链接")
    page.get_by_role("textbox").fill(f"小雨喊你打南昌麻将，三缺一！{whole}。快来")
    press_button(page, "前往")
    expect(page).to_have_url(whole)
    for address in (whole, f"{whole}。", f"{whole}?from=groupmessage", whole.replace("#", "?from=singlemessage#")):
        page.goto(address)
        expect(page.locator(".doorstep")).to_be_visible()
    for address in (whole[:-1], f"{whole}xy", link_to(relay_site, "https://example.com"), f"{relay_site.url}#/join"):
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text("链接不完整")
    with Site(tmp_path / "none", relays=[]) as without:
        page.goto(link_to(without))
        expect(page.get_by_role("alert")).to_contain_text("没有开通中转")
