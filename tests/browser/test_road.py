"""闯南昌, the neighbours and the shelf, on the bundle that ships."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import boxes, covered, illegible, out_of_sight, scrolls, small_text
from tests.browser.playing import (
    follow_links,
    play_until,
    press,
    press_button,
    quick_table,
    remember,
    set_large,
    showing,
)
from tests.browser.screens import FOUR_SIZES, photograph
from tests.browser.sites import download_update, wait_for_version
from tests.browser.staging import StagedTable, any_snapshot
from tests.browser.test_home import overlap
from tests.browser.test_on_the_phone import install, install_over
from tests.browser.voicing import switch
from tests.phone.device import Device
from tests.phone.travelling import road_of, sit_down

TRAVELLED = json.loads((Path(__file__).parents[1] / "samples" / "phone-road-1.json").read_bytes())["rows"]
"""The first stop is cleared, and the shelf has several hands."""


def at_each_size(page, name):
    for size in [*FOUR_SIZES[2:], *FOUR_SIZES[:2]]:
        page.set_viewport_size(size)
        photograph(page, name)
        yield size


def play_out_on_autopilot(page):
    press_button(page, "菜单")
    press_button(page, "托管")
    while not page.locator(".ranking").count():
        press(page.locator(".go-on:enabled"), 120_000)
        page.locator(".stage, .ranking").first.wait_for()


def test_the_first_stop_is_travelled_offline_and_outlasts_a_kill_and_an_update(browse, site):
    page = install(browse, site, table=quick_table())
    expect(page.locator(".home-road")).to_contain_text("第 1 站 绳金塔")
    site.stop()
    follow_links(page, "闯南昌")
    press(page.get_by_role("button", name="万寿宫，还没到"))
    expect(page.locator(".stop-card")).to_contain_text("先过绳金塔")
    press(page.get_by_role("button", name="绳金塔"))
    press_button(page, "上桌")
    expect(page.locator(".plate .tag")).to_have_text(["电脑"] * 3)
    expect(page.locator(".plate bdi")).to_have_text(["我", "毛伢子", "拌粉嫂", "罐子伯"])
    play_until(showing(page, ".remark"), page)
    photograph(page, "road-table")
    play_until(showing(page, ".settlement"), page)
    expect(page.locator(".goal-reminder")).to_have_text(re.compile(r"过关条件：总分排进前两名现在总分 .+，第 \d 名"))
    photograph(page, "road-settlement")

    killed, page = page, page.context.new_page()
    killed.close()
    page.goto(f"{site.url}road/")
    follow_links(page, "接着打")
    play_out_on_autopilot(page)
    while "没过" in page.locator(".attempt h2").inner_text():
        press_button(page, "再试一次")
        page.locator(".stage").wait_for()
        play_out_on_autopilot(page)
    expect(page.locator(".attempt h2")).to_have_text("绳金塔，过关！")
    for _ in at_each_size(page, "road-cleared"):
        assert out_of_sight(page, ".attempt, .page-foot a") == []
    follow_links(page, "接着闯")
    expect(page.locator(".stop-card h2")).to_have_text("万寿宫")
    expect(page.locator(".sign.done")).to_have_count(1)
    stars = page.locator(".tally b").inner_text()

    site.start()
    version = site.publish_new_version()
    assert download_update(page)
    press_button(page, "返回")
    wait_for_version(page, version)
    expect(page.locator(".home-road")).to_contain_text("第 2 站 万寿宫")
    expect(page.locator(".home-stars")).to_have_text(stars)


def test_a_loss_leads_to_the_review_and_costs_nothing(browse, site):
    device = Device()
    table = sit_down(device, road_of(device)["stops"][4])
    device.finish_deal(table)
    device.ask(table, "vote_end", agree=True)
    device.play(table)
    page = install_over(device.rows, browse, site)
    page.goto(f"{site.url}#/t/{table}")
    expect(page.locator(".attempt")).to_contain_text(re.compile("滕王阁，这次没过.*什么也不扣"))
    for _ in at_each_size(page, "road-lost"):
        assert out_of_sight(page, ".attempt, .page-foot .button") == []
    follow_links(page, "复盘")
    expect(page.locator(".plate bdi")).to_contain_text(["老钓", "稳当姐", "万老师"])


def test_on_a_host_the_road_is_played_before_the_phone_has_the_engine(visit, short_deals):
    page = visit("/road", script=remember(table=quick_table()))
    press_button(page, "上桌")
    play_until(showing(page, ".ranking"), page)
    met = page.locator(".attempt .met")
    expect(page.locator(".attempt li")).to_have_count(3)
    stars = str(met.count())
    press_button(page, "返回")
    expect(page.locator(".tally b")).to_have_text(stars)
    press_button(page, "返回")
    expect(page.locator(".home-stars")).to_have_text(stars)


def test_a_backup_takes_the_road_and_the_shelf_to_another_phone(browse, site):
    old, new = install_over(TRAVELLED, browse, site), install(browse, site)
    for page in (old, new):
        press_button(page, "设置")
        press_button(page, "备份和导入")
    with old.expect_download() as download:
        press_button(old, "导出备份")
    new.locator("input[type=file]").set_input_files(download.value.path())
    press_button(new, "导入")
    expect(new.locator(".home-road")).to_contain_text("第 2 站")
    expect(new.locator(".home-me")).to_contain_text("街坊牌友")


def test_the_shelf_shows_a_first_and_a_best_hand_with_their_replays_and_cards(browse, site):
    page = install_over(TRAVELLED, browse, site)
    follow_links(page, "我的牌柜")
    expect(page.locator(".rank-card")).to_contain_text(re.compile("街坊牌友.*胡过 5 把.*再胡 10 把"))
    expect(page.locator(".form-guide")).to_contain_text("再和电脑打 20 局")
    press(page.locator("[data-prize=plain]"))
    expect(page.locator(".drawer-facts")).to_contain_text(re.compile(r"2027年1月\d日.*\+39"))
    press(page.get_by_role("radio", name="第一次"))
    expect(page.locator(".drawer-facts")).to_contain_text("+5")
    for prize, says in [("plain", r"\+5"), ("breakthrough", r"冲关 \+30")]:
        if prize != "plain":
            press(page.locator(f"[data-prize={prize}]"))
        press_button(page, "分享这一手")
        expect(page.locator(".picture img")).to_have_attribute("alt", re.compile(says))
        photograph(page, f"shelf-card-{prize}")
        press_button(page, "关闭")
    photograph(page, "shelf-feat")
    follow_links(page, "看回放")
    expect(page.locator(".stage")).to_be_visible()
    press_button(page, "退出回放")
    expect(page.locator("[data-prize=breakthrough]")).to_have_attribute("aria-expanded", "true")
    press(page.locator("[data-prize=robbed_kong]"))
    follow_links(page, "看例子")
    expect(page.get_by_role("heading", name="抢杠")).to_be_in_viewport()


def test_only_a_neighbour_who_has_been_met_is_invited_and_he_sits_down_at_once(browse, site):
    page = install_over(TRAVELLED, browse, site)
    press_button(page, "设置")
    follow_links(page, "街坊")
    expect(page.locator(".neighbour")).to_have_count(12)
    expect(page.locator(".neighbour", has_text="糖糕婆").locator("footer")).to_contain_text("在万寿宫等你")
    press_button(page, "请拌粉嫂来打")
    press_button(page, "返回")
    expect(page.locator(".play-now")).to_contain_text("拌粉嫂")
    press_button(page, "马上开打")
    expect(page.locator(".plate bdi")).to_have_text(["我", "拌粉嫂", "白露", "冬至"])


@pytest.mark.parametrize("language", ["zh", "en"])
def test_each_screen_fits_and_can_be_read_in_both_modes(browse, site, language):
    page = install_over(TRAVELLED, browse, site)
    press_button(page, "设置")
    switch(page, "语言", {"zh": "中文", "en": "English"}[language])
    page.keyboard.press("Escape")
    screens = {
        "": (".home-track .done", ".home a, .home button, .home-track, .home-stars"),
        "#/road": (".stop-card", ".stop-card, .stop-rivals b, .goals li, .sign[aria-pressed=true], .tally"),
        "#/road/neighbours": (".neighbour", ".page-head > *"),
        "#/shelf?open=plain": (".winning-hand", ".page-head > *"),
    }
    for number, (address, (drawn, in_sight)) in enumerate(screens.items()):
        if address:
            page.goto(site.url + address)
        page.locator(drawn).first.wait_for()
        for large in (False, True):
            set_large(page, large)
            for size in at_each_size(page, f"road-screen-{number}-{language}{'-large' * large}"):
                assert out_of_sight(page, in_sight) == [], (address, large, size)
                assert not scrolls(page, "#app")
                assert not any(overlap(*pair) for pair in combinations(boxes(page, ".sign, .walker"), 2))
            assert illegible(page) == [] and (not large or small_text(page) == []), (address, large)


def test_a_first_visit_fetches_neither_the_map_nor_the_neighbours(browse, site):
    page = browse(site.plain_http_url)
    expect(page.locator(".stop-picture")).to_be_visible()
    assert [name for name in site.requests if re.search("later|neighbours|landmarks|title-road", name)] == []
    follow_links(page, "闯南昌")
    expect(page.locator("[id='portrait-neighbour:1']")).to_be_attached(timeout=120_000)
    assert any("neighbours" in name for name in site.requests)


def test_a_remark_has_a_face_covers_nothing_and_one_switch_silences_it(stage):
    page, snapshot = stage(), any_snapshot()
    for seat, number in zip(snapshot["room"]["seats"][1:], (7, 8, 12), strict=True):
        seat |= {"bot": f"neighbour:{number}", "person": False, "name": "", "portrait": None}
    table = StagedTable(page, snapshot)

    def remark(seat, mood):
        words = ["车碰不得，牌碰得！", "Never bump a car."]
        table.send(snapshot | {"remark": {"key": f"{seat} {mood}", "seat": seat, "words": words, "mood": mood}})

    for size, seat, mood in zip(FOUR_SIZES, (1, 2, 3, 1), ("glad", "sorry", "startled", "sorry"), strict=True):
        page.set_viewport_size(size)
        remark(seat, mood)
        expect(page.locator(f"[data-seat='{seat}'] .plate use")).to_have_attribute("href", re.compile(f"-{mood}$"))
        expect(page.locator(".remark")).to_have_attribute("data-tail", re.compile("."))
        photograph(page, "remark")
        assert covered(page, ".remark", ".held, .bubble") == []
    expect(page.locator(".remark")).to_have_count(0)
    set_large(page, True)
    expect(page.locator(".seat-mat", has_text="电脑")).to_have_count(3)
    photograph(page, "neighbours-large")
    for button in ("菜单", "设置"):
        press_button(page, button)
    switch(page, "街坊说话", "关")
    remark(2, "glad")
    table.commands()
    expect(page.locator(".remark, use[href$='-glad']:not(defs *)")).to_have_count(0, timeout=1000)
