import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.pad.played import entry_of, evening
from tests.browser.measuring import boxes
from tests.browser.pad_keeping import (
    MAIN,
    ORDINARY,
    ORDINARY_POINTS,
    SECOND,
    button,
    count,
    enter,
    expect_totals,
    fill,
    open_form,
    save,
    sheet,
    start,
    tap_hand,
)
from tests.browser.screens import SCREENS, photograph

COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true)"
SPILLING = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"


def test_an_ordinary_deal_takes_ten_taps_on_one_screen_and_is_followed_live(visit):
    page = start(visit)
    follower = visit(page.url + "?deal=new")
    expect_totals(follower, [0] * 4)
    page.evaluate(COUNT_TAPS)
    open_form(page)
    fill(page, ORDINARY)
    expect(page.locator(".pad-status")).to_have_text("李四胡，王五点炮 · 平胡")
    assert page.locator(".page-body").evaluate("(body) => body.scrollHeight <= body.clientHeight")
    assert page.locator("input").count() == 0
    assert min(min(box["width"], box["height"]) for box in boxes(page, "button:visible")) >= 44
    save(page)
    expect_totals(page, ORDINARY_POINTS)
    assert page.evaluate("window.taps") == 10
    expect(page.locator(".pad-totals > div").nth(1)).to_contain_text("庄")

    expect_totals(follower, ORDINARY_POINTS)
    button(follower, re.compile("^胡")).click()
    expect(follower.locator(".account-detail")).to_contain_text("王五 付 李四 2")
    expect(button(follower, re.compile("改第|撤销|记第"))).to_have_count(0)


@pytest.mark.parametrize("seed", range(int(os.environ.get("PAD_EVENINGS", "3"))))
def test_played_deals_tapped_in_give_the_engines_totals(visit, seed):
    deals, totals = list(evening(seed, 4, players=2 + seed % 3)), [0] * (2 + seed % 3)
    page = start(visit, deals[0].rules.to_dict())
    for number, deal in enumerate(deals):
        enter(page, entry_of(deal, tapped=number == 3))
        totals = [total + points for total, points in zip(totals, deal.points, strict=True)]
        expect_totals(page, totals)


def test_the_rarer_ways_and_the_feeder(visit):
    rules = {"feeder_pays": "all", "lower_jing": "off"}
    page = start(visit, rules)
    one_each = {MAIN: [1, 1, 0, 0]}
    enter(page, {"winner": 0, "way": "heavenly", "extras": ["jing_wait"], "jing": one_each})
    expect_totals(page, [124, -36, -44, -44])
    enter(page, {"winner": 0, "way": "kong_draw", "jing": one_each, "kongs": {"hand_kong": [1, 0, 0, 0]}})
    expect_totals(page, [158, -42, -58, -58])
    fed = {"rules": rules, "jing": {MAIN: [0, 3, 0, 0], SECOND: [0] * 4}, "feeders": [None, 3, None, None]}
    enter(page, {"winner": 1, "way": "robbed_kong", "giver": 2, **fed})
    expect_totals(page, [156, 73, -62, -167])


def test_the_keys_follow_the_way_of_winning(visit):
    page = start(visit)
    open_form(page)
    fill(page, {"winner": 1, "way": "self_draw", "extras": ["german", "jing_wait", "true_german"], "jing": {}})
    expect(page.locator(".pad-win [aria-pressed=true]")).to_have_text(["李四胡", "自摸", "平胡", "德中德", "精吊"])
    button(page, re.compile("^其他胡法")).click()
    button(sheet(page), re.compile("^地胡")).click()
    expect(page.locator(".pad-win [aria-pressed=true]")).to_have_text(["李四胡", "张三地胡", "精吊"])
    flat = ["平胡", "小七对", "大七对", "十三烂", "七星", "德国", "德中德"]
    expect(page.locator(".pad-win :disabled")).to_have_text(flat)


def test_an_impossible_entry_is_refused_until_it_is_corrected(visit):
    page = start(visit)
    open_form(page)
    fill(page, ORDINARY | {"extras": ["true_german"]})
    expect(page.locator(".pad-status")).to_have_text("赵六有精，不能算德中德")
    button(page, "德中德").click()
    count(page, MAIN, [0, 0, 2, 0])
    save(page)
    expect(page.locator(".toast")).to_have_text("上精的正精记了 4 张：翻开了一张，最多 3 张")
    button(page, "清掉上精 正精").click()
    count(page, MAIN, [1, 1, 0, 0])
    save(page)
    expect_totals(page, ORDINARY_POINTS)


def test_a_win_or_a_drawn_deal_with_no_jing_entered_asks_first(visit):
    page = start(visit)
    open_form(page)
    fill(page, {"winner": 0, "way": "self_draw", "jing": {}})
    save(page)
    expect(sheet(page)).to_contain_text("大家都没有上精？")
    button(page, "取消").click()
    save(page)
    button(page, "都没有，记下").click()
    expect_totals(page, [63, -21, -21, -21])
    open_form(page)
    fill(page, {"drawn": True, "jing": {}})
    save(page)
    expect(sheet(page)).to_contain_text("臭庄也要算精")


def test_tapped_tiles_name_the_pattern_and_count_the_winners_jing(visit):
    page = start(visit)
    open_form(page)
    fill(page, {"winner": 0, "way": "self_draw", "jing": {}})
    melds = [["E", "S", "W"], ["C", "C", "C"]]
    tap_hand(page, {"jing": "9s", "melds": melds, "tiles": ["1m", "2m", "3m", "4p", "5p", "1s", "9s"], "tile": "F"})
    expect(sheet(page).get_by_role("status")).to_have_text("张三自摸 · 精吊")
    button(page, "好了").click()
    save(page)
    expect_totals(page, [57, -19, -19, -19])


def test_a_half_entered_deal_outlasts_a_reload_a_dead_server_and_a_lost_answer(visit, server):
    page = start(visit)
    open_form(page)
    fill(page, ORDINARY)
    page.reload()
    button(page, "返回").click()
    button(page, "接着记第 1 局").click()
    expect(page.locator(".pad-status")).to_have_text("李四胡，王五点炮 · 平胡")
    server.kill()
    save(page)
    expect(page.locator(".toast")).to_contain_text("连不上服务器")
    server.start()

    page.evaluate("""() => {
        const real = fetch;
        window.fetch = (...request) => (window.fetch = real)(...request).then(() => {
            window.lost = true;
            throw new TypeError("lost");
        });
    }""")
    save(page)
    expect(page.locator(".pad-foot > .button")).to_be_enabled()
    assert page.evaluate("window.lost")
    page.locator(".pad-foot > .button").dblclick()
    expect_totals(page, ORDINARY_POINTS)
    expect(page.locator(".pad-deal")).to_have_count(1)
    expect(button(page, "记第 2 局")).to_be_enabled()


def test_deals_and_their_dealer_are_corrected_undone_and_exported(visit):
    page = start(visit, names=["=1+1", "007", "", "<b>"])
    enter(page, ORDINARY)
    enter(page, {"drawn": True, "jing": {}, "follow": True})
    expect_totals(page, [6, -7, 2, -1])

    first = page.locator(".pad-deal").last
    first.locator(".pad-deal-head").click()
    expect(button(page, re.compile("^改第"))).to_have_text(["改第 1 局"])
    button(first, "改第 1 局").click()
    page.locator(".pad-dealer").click()
    button(sheet(page), "<b>").click()
    save(page)
    button(page, "后面不动").click()
    expect_totals(page, [7, -7, 2, -2])

    expect(button(page, "改第 1 局")).to_be_in_viewport()
    page.locator(".pad-deal-head").first.click()
    button(page, "撤销").click()
    button(sheet(page), "撤销").click()
    expect_totals(page, [2, 8, -3, -7])
    # The keeper said that the undone deal really was dealt as entered.
    expect(page.locator(".pad-totals > div", has_text="庄")).to_contain_text("007")

    button(page, "更多").click()
    button(page, "改标题、日期、名字、规矩").click()
    page.get_by_label("标题", exact=True).fill("中秋")
    page.get_by_label("哪天打的").clear()
    button(page, "保存").click()
    expect(page.locator(".toast")).to_have_text("日期还没填完")
    page.get_by_label("哪天打的").fill("2025-10-06")
    button(page, "保存").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("中秋2025年10月6日")
    button(page, "更多").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="导出表格").click()
    rows = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert rows[1] == "1,④ <b>,② 007,点炮,③ 丙,平胡,2,8,-3,-7,2,8,-3,-7,,2025-10-06,※ 中秋"

    button(page, "删掉整本").click()
    button(page, "删掉").click()
    expect(page.locator(".pad-empty")).to_be_visible()


def test_an_old_deal_keeps_its_rules_until_asked(visit):
    page = start(visit)
    enter(page, ORDINARY)
    button(page, "更多").click()
    button(page, "改标题、日期、名字、规矩").click()
    button(page, "改规矩").click()
    page.get_by_text("一条一条改").click()
    page.locator('[data-rule="lower_jing"]').get_by_role("radio").last.click()
    button(page, "好了").click()
    button(page, "保存").click()
    button(page, "改第 1 局").click()
    expect(page.locator(".pad-counter")).to_have_count(16)
    button(page, "改按现在的").click()
    expect(page.locator(".pad-counter")).to_have_count(8)
    save(page)
    expect_totals(page, [0, 11, -8, -3])


@pytest.mark.parametrize(("screen", "locale"), [("upright", "zh-CN"), ("sideways", "en-GB")])
def test_every_view_fits_the_screens_width(visit, screen, locale):
    """The taps are made on that screen, and each view is measured on all."""
    views = [("upright", 140)] * (locale == "zh-CN") + [(each, 100) for each in SCREENS if each != screen]

    def look(name):
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        for view, text_size in [*views, (screen, 100)]:
            page.set_viewport_size(SCREENS[view]["viewport"])
            page.evaluate("(size) => document.documentElement.style.fontSize = `${size}%`", text_size)
            photograph(page, f"pad-{name}-{locale}-{text_size}")
            parts = page.locator(".page-body, .sheet-body, .page-foot, .pad-key")
            assert parts.evaluate_all(SPILLING) == [], (name, view, text_size)

    names = ["外婆", "欧阳大伯", "小明", "二舅妈"] if locale == "zh-CN" else ["Grandma", "Christopher", "Li", "Mei"]
    page = start(visit, screen=SCREENS[screen], locale=locale, names=names)
    look("new")
    enter(page, ORDINARY)
    open_form(page)
    look("blank")
    fill(page, ORDINARY)
    look("form")
    save(page)
    page.locator(".account > button").first.click()
    look("deals")
    page.locator(".page-head .icon-button").first.click()
    page.locator(".pad-listed").wait_for()
    look("list")
    page.locator(".page-foot .primary").click()
    look("setup")

    rules = {"lower_jing": "song", "look_back": True, "feeder_pays": "all"}
    page = start(visit, rules, SCREENS[screen], locale, names)
    open_form(page)
    jing = {MAIN: [0, 2, 0, 0], SECOND: [0, 1, 1, 0], "S": [2, 1, 1, 0]}
    fill(
        page,
        {
            "winner": 1,
            "way": "self_draw",
            "picked": {"lower_jing": ["S"]},
            "jing": jing,
            "kongs": {"hand_kong": [1, 0, 0, 0]},
        },
    )
    page.locator(".pad-refused").wait_for()
    look("song")
    page.locator(".pad-more button").nth(2).click()
    look("ways")
    page.keyboard.press("Escape")
    tiles = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "9s", "9s", "1s"]
    tap_hand(page, {"jing": "9s", "melds": [["E", "S", "W"]], "tiles": tiles, "tile": "F"})
    look("hand")
