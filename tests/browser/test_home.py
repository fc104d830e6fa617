"""The home screen, and the tables that it offers to go back to."""

import re
import time
from functools import partial
from itertools import combinations

import pytest
from playwright.sync_api import expect

from nanchang.server.identity import player_of
from tests.app.table.simulation import Table
from tests.browser.left_tables import DAY, SECRET, store_left_table
from tests.browser.measuring import boxes, illegible, out_of_sight
from tests.browser.playing import follow_links, press, press_button, remember
from tests.browser.screens import FOUR_SIZES, photograph
from tests.browser.sites import wait_until_installed
from tests.browser.staging import NAMES
from tests.browser.test_site import OLD_BROWSER
from tests.server.store.storing import keep


@pytest.fixture
def leave_table(server):
    return partial(store_left_table, server)


def overlap(one, other):
    return all(
        min(one[start] + one[length], other[start] + other[length]) - max(one[start], other[start]) > 1
        for start, length in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize(("locale", "large"), [("zh-CN", False), ("zh-CN", True), ("en-GB", True)])
def test_everything_stays_in_sight_however_many_tables_wait(visit, leave_table, locale, large):
    for days_ago in range(6):
        leave_table(days_ago)
    page = visit(locale=locale, script=remember(secret=SECRET, nickname=NAMES[1], large=large))
    expect(page.locator(".resume-all")).to_contain_text("6")
    for size in FOUR_SIZES:
        page.set_viewport_size(size)
        photograph(page, f"home-{locale}-{large}")
        assert out_of_sight(page, controls := ".home a, .home button") == []
        assert not any(overlap(*pair) for pair in combinations(boxes(page, controls), 2))
        assert illegible(page) == []


def test_home_has_nine_controls_and_a_match_in_progress_lies_above_the_first_two(visit, leave_table):
    page = visit(script=remember(secret=SECRET))
    names = ["初来乍到", "马上开打", "和朋友玩", "闯南昌", "每日一题", "记分", "亲友圈", "学打牌", "设置"]
    expect(page.locator(".home a, .home button")).to_have_text([re.compile(name) for name in names])
    before = boxes(page, ".home-table > *")
    leave_table(0)
    page.reload()
    expect(page.locator(".resume")).to_be_visible()
    assert boxes(page, ".resume")[0]["bottom"] < before[0]["top"] and boxes(page, ".home-table > *") == before


def test_the_oldest_table_is_a_tap_away_and_any_can_be_put_away(visit, leave_table):
    tables = [leave_table(days_ago) for days_ago in range(5)]
    page = visit(script=remember(secret=SECRET))
    press(page.locator(".resume-all"))
    cards = page.get_by_role("dialog").locator(".resume-row")
    expect(cards.locator("time")).to_have_text([re.compile(r"\d+月\d+日")] * 5)
    assert len(set(cards.locator("time").all_inner_texts())) == 5
    for card in cards.all()[:2]:
        press(card.get_by_role("button", name="收起这一桌"))
        expect(card).to_contain_text("已收起")
    photograph(page, "home-tables")
    assert illegible(page) == []
    press(cards.first.get_by_role("button", name="撤销"))
    expect(cards.first).not_to_contain_text("已收起")

    page.reload()
    press(page.locator(".resume-all"))
    expect(cards).to_have_count(4)
    links = [link.get_attribute("href").rpartition("/")[2] for link in cards.get_by_role("link").all()]
    assert links == [table for table in tables if table != tables[1]]
    press(cards.last.get_by_role("link"))
    expect(page).to_have_url(re.compile(tables[-1]))


def test_a_table_that_waits_for_another_match_has_a_card(visit, leave_table):
    leave_table(0, finished=True)
    page = visit(script=remember(secret=SECRET))
    expect(page.locator(".resume")).to_contain_text(re.compile("再来一场.*打完了"))
    photograph(page, "home-again")
    press(page.locator(".resume"))
    press_button(page, "看总成绩")
    expect(page.get_by_role("button", name="再来一场")).to_be_visible()


def test_a_finished_match_on_the_phone_has_a_card_that_can_be_put_away(browse, site):
    page = browse(site.url)
    wait_until_installed(page)
    for button in ("马上开打", "菜单", "提前结束", "结束"):
        press_button(page, button)
    expect(page.get_by_role("button", name="再来一场")).to_be_visible()
    page.goto(site.url)
    expect(page.locator(".resume")).to_contain_text("再来一场")
    press_button(page, "收起这一桌")
    expect(page.get_by_role("button", name="撤销")).to_be_visible()
    page.reload()
    wait_until_installed(page)
    expect(page.locator(".resume")).to_have_count(0)

    press_button(page, "设置")
    expect(page.get_by_role("button", name="备份和导入")).to_be_visible()
    expect(page.get_by_role("button", name="录我的声音")).to_be_visible()


def test_a_portrait_is_picked_without_a_name_and_worn_at_the_table(visit):
    page = visit()
    photograph(page, "home")
    follow_links(page, "我的牌柜")
    press_button(page, "换头像和名字")
    press(page.get_by_role("radio", name="爷爷"))
    photograph(page, "home-portraits")
    press_button(page, "保存")
    press_button(page, "返回")
    expect(page.locator(".home-me [data-face=grandpa]")).to_be_visible()
    press_button(page, "马上开打")
    expect(page.locator(".stage [data-face=grandpa]").first).to_be_visible()


def test_the_settings_offer_large_mode_one_tap_and_the_players_voice(visit):
    page = visit()
    press_button(page, "设置")
    for label, stored in [("大字大牌", "large"), ("点一下就出牌", "oneTap")]:
        press(page.get_by_role("radiogroup", name=label).get_by_role("radio", name="开"))
        assert page.evaluate(f"localStorage['nanchang.{stored}']") == "true"
    photograph(page, "home-settings")
    assert illegible(page) == []
    press_button(page, "录我的声音")
    expect(page.get_by_role("dialog", name="乡音报牌")).to_be_visible()
    press_button(page, "关闭")
    expect(page.get_by_role("dialog", name="设置")).to_be_visible()


def test_a_stranger_is_told_that_a_match_which_was_left_waits_for_its_players(visit, store):
    table = Table(player_of(SECRET), now=time.time() - DAY)
    table.do(player_of(SECRET), "rename", name=NAMES[1])
    link = f"/t/{keep(store, table.start().finish_deal().log)}"
    stranger = visit(link, script=remember(nickname="路人"))
    expect(stranger.get_by_text(f"等 {NAMES[1]} 回来才能打")).to_be_visible()
    photograph(stranger, "watching-a-match-that-waits")
    press_button(stranger, "我要上桌")
    press(stranger.get_by_role("button", name="坐这里").first)
    expect(stranger.locator(".page-foot")).to_contain_text(f"等 {NAMES[1]} 回来才能打")
    expect(stranger.locator(".page-foot button")).to_have_text(["按住说话"])
    for size in FOUR_SIZES:
        stranger.set_viewport_size(size)
        photograph(stranger, "waiting-for-the-family")
    owner = visit(link, script=remember(secret=SECRET))
    for page in (stranger, owner):
        press_button(page, "下一局")
    expect(stranger.locator(".stage")).to_be_visible()


def with_a_password(server):
    server.kill()
    server.arguments += ("--password", "八一桥")
    server.start()


@pytest.mark.parametrize("secure", [True, False], ids=["kept", "plain http"])
def test_on_a_host_with_a_password_a_game_against_bots_runs_on_the_phone(browse, visit, server, secure):
    with_a_password(server)
    page = browse(server.url) if secure else visit()
    press_button(page, "马上开打")
    expect(page.locator(".hand")).to_be_visible(timeout=120_000)
    page.reload()
    expect(page.locator(".hand")).to_be_visible()


def test_a_browser_too_old_for_that_is_told_why_it_needs_the_password(visit, server):
    with_a_password(server)
    page = visit(script=OLD_BROWSER)
    press_button(page, "马上开打")
    expect(page.get_by_role("dialog", name="网站口令")).to_contain_text("浏览器太旧")
    photograph(page, "password-old-browser")
