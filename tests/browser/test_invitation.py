"""The picture and the line of text that call people to a table."""

from base64 import b64decode, urlsafe_b64encode
from io import BytesIO
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import family
from tests.browser.measuring import too_faint
from tests.browser.playing import open_table_for_friends, press, press_button, quick_table, remember, shared_link
from tests.browser.screens import FOUR_SIZES, UPRIGHT, photograph
from tests.browser.staging import NAMES, StagedTable, answer_as_host, any_snapshot
from tests.browser.test_cards import NOTE_WRITING, WECHAT, read_card
from tests.browser.test_lobby import COVERED, IN_SIGHT, open_lobby, seat

NOTE_COPIES = "addEventListener('copy', (event) => window.copied = event.clipboardData.getData('text/plain'));"
MANY_RULES = {"lower_jing": "end", "look_back": True, "ladder": "step", "cap": 100, "stake": 2, "thrown_jing": True}


def scanned(image, width=None):
    """What a scanner reads in the image, or in the JPEG of that width which a chat app makes of it."""
    picture = Image.open(BytesIO(b64decode(image.get_attribute("src").removeprefix("data:image/png;base64,"))))
    if width:
        picture.thumbnail((width, picture.height))
        picture.convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=50)
        picture = Image.open(jpeg)
    return [code.text for code in zxingcpp.read_barcodes(picture.convert("L"))]


def test_the_picture_and_the_text_say_who_calls_and_lead_to_the_table(visit):
    host = visit(script=remember(nickname="小雨", portrait="girl") + NOTE_WRITING + NOTE_COPIES, user_agent=WECHAT)
    open_table_for_friends(host)
    link, code = shared_link(host), host.locator(".table-code b").inner_text()
    assert scanned(host.locator("img.share-code")) == [link]
    press_button(host, "喊人")
    picture = host.locator(".picture img")
    assert {"小雨", "喊你打南昌麻将", "一缺三", "就等你", f"房号 {code}"} <= set(read_card(host, "invitation-alone"))

    visit(link, script=remember(nickname="<b>外婆"))
    words = f"小雨喊你打南昌麻将，二缺二！8 局 · 40 秒 · 常规打法，房号 {code}，只限同一个 Wi-Fi 打开。"
    expect(picture).to_have_attribute("alt", words)
    assert {"二缺二", "<b>外婆"} <= set(read_card(host, "invitation"))
    assert scanned(picture) == scanned(picture, 300) == [link]
    expect(host.get_by_text("长按图片")).to_be_visible()
    press_button(host, "复制邀请")
    expect(host.locator(".toast")).to_be_visible()
    assert host.evaluate("copied") == f"{words} {link}"


@pytest.mark.parametrize(("locale", "send"), [("zh-CN", "喊人"), ("en-GB", "Call people")])
def test_the_longest_link_survives_shrinking_and_the_longest_words_fit(visit, locale, send):
    link = "https://example.org/mahjong/#/join/" + urlsafe_b64encode(Random(1).randbytes(273)).decode()
    script = remember(nickname=NAMES[1], table=quick_table(rules=MANY_RULES)) + NOTE_WRITING
    host = visit(locale=locale, script=script)
    host.route("**/api/share", lambda route: answer_as_host(route, {"reach": "anywhere", "url": link}))
    open_table_for_friends(host)
    press_button(host, send)
    read_card(host, f"invitation-longest-{locale}")
    picture = host.locator(".picture img")
    assert scanned(picture) == scanned(picture, 480) == [link]
    for size in FOUR_SIZES:
        host.set_viewport_size(size)
        photograph(host, f"invitation-{locale}")
        expect(picture).to_be_in_viewport(ratio=1)
        expect(host.locator(".picture .link-row")).to_be_in_viewport(ratio=1)


def test_a_bot_counts_as_a_player_until_only_its_seat_is_left_to_offer(visit):
    host = open_lobby(visit, table=quick_table(rules={"players": 3}))
    for index, on_felt, invited in [(1, "二缺一", "二缺一"), (2, "人齐了", "一缺二")]:
        press(seat(host, index).get_by_role("button"))
        press_button(host, "加电脑")
        expect(host.locator(".lobby-middle b")).to_have_text(on_felt)
        press_button(host, "喊人")
        expect(host.locator(".invitation-words")).to_contain_text(invited)
        press_button(host, "关闭")


def test_somebody_who_has_a_seat_in_the_lobby_and_has_gone_off_is_called_to_play(stage):
    page, snapshot = stage(), any_snapshot()
    table = StagedTable(page, snapshot)
    snapshot["room"]["phase"], snapshot["room"]["seats"][2]["online"], snapshot["deal"] = "lobby", False, None
    table.send(snapshot)
    press_button(page, "喊人")
    expect(page.locator(".invitation-words")).to_contain_text("喊你打南昌麻将，三缺一")


def test_during_a_match_people_are_called_to_watch_or_to_take_over_from_a_bot(stage):
    page, snapshot = stage(UPRIGHT, script=remember(tipsOn=False) + NOTE_WRITING), any_snapshot()
    table = StagedTable(page, snapshot)
    press_button(page, "菜单")
    press_button(page, "喊人")
    assert {"喊你看南昌麻将", "开打了", "进来看牌"} <= set(read_card(page, "invitation-full"))
    snapshot["room"]["seats"][2] |= {"person": False, "bot": "master", "name": "", "portrait": None}
    table.send(snapshot)
    page.locator(".picture img[alt*=三缺一]").wait_for()
    assert {"等你来换", "下局上桌"} <= set(read_card(page, "invitation-bot"))
    assert scanned(page.locator(".picture img")) == [shared_link(page)]


def test_the_holder_is_told_to_stay_and_can_renew_the_link_and_remove_a_guest(browse, relay_site):
    holder, link = family.open_lobby(browse, relay_site)
    guest = family.come_in(browse, link, "外婆")
    family.expect_seated(holder, "外婆")
    for size in reversed(FOUR_SIZES):
        holder.set_viewport_size(size)
        photograph(holder, "lobby-holder")
        assert holder.locator(f"{IN_SIGHT}, .lobby-notice").evaluate_all(COVERED) == []
    expect(holder.get_by_text("请一直开着这个页面")).to_be_visible()
    assert too_faint(holder) == []

    press_button(guest, "这一桌的说明")
    expect(guest.get_by_role("dialog")).to_contain_text("牌桌在房主的手机上")
    photograph(guest, "lobby-help")
    assert too_faint(guest, "[role=dialog]") == []
    expect(guest.get_by_text("请一直开着这个页面").or_(guest.get_by_text("换个新链接"))).to_have_count(0)
    press_button(guest, "关闭")

    press_button(holder, "喊人")
    picture = holder.locator(".picture img")
    expect(picture).to_have_attribute("alt", "小雨喊你打南昌麻将，二缺二！8 局 · 40 秒 · 常规打法。")
    assert scanned(picture, 360) == [link]
    old_picture = picture.get_attribute("src")
    press_button(holder, "换个新链接")
    photograph(holder, "lobby-renewing")
    press_button(holder, "换新的")
    expect(guest.get_by_role("textbox", name="链接")).not_to_have_value(link)
    expect(picture).not_to_have_attribute("src", old_picture)
    assert scanned(picture) == [shared_link(guest)] != [link]

    press_button(holder, "关闭")
    press(seat(holder, 1).get_by_role("button"))
    photograph(holder, "lobby-removing")
    press_button(holder, "请出这一桌，不让再来")
    press_button(holder, "请出，换链接")
    expect(guest.get_by_text("房主请你离开了这一桌")).to_be_visible()
    expect(holder.locator(".lobby-middle b")).to_have_text("一缺三")
