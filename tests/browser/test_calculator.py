import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import press, press_button
from tests.browser.screens import SCREENS, photograph

READY = "/calculator?tiles=23m456p789sESWCC&jing=9p"
SELF_DRAW = "[data-way=self_draw] .points"


def pick(page, tiles):
    for tile in tiles.split():
        page.locator(f".tile-picker button:has([data-tile='{tile}'])").click()


def test_a_hand_is_tapped_in_and_its_link_brings_it_back(visit):
    page = visit("/calculator")
    pick(page, "9p 2m 3m 4p 5p 6p 7s 8s 9s C N")
    page.get_by_role("button", name="拿掉 北风").tap()
    page.get_by_role("radio", name="吃碰杠").tap()
    pick(page, "S")
    photograph(page, "calculator-melds")
    page.get_by_role("button", name="东风 南风 西风 吃").tap()
    expect(page.get_by_text("再点 1 张")).to_be_visible()
    pick(page, "C")
    expect(page.get_by_role("heading", name="听牌")).to_be_in_viewport()
    expect(page.locator(".calc-useful .tile")).to_have_count(4)
    expect(page.locator(SELF_DRAW)).to_have_text(["+31", "+8"])
    photograph(page, "calculator-tapped")
    page.get_by_role("radio", name="庄家").tap()
    expect(page).to_have_url(re.compile(r"\?tiles=23m456p789sCC&melds=ESW&jing=9p&dealer=1&rules=default$"))
    expect(visit(page.url).locator(SELF_DRAW)).to_have_text(["+39", "+12"])


def test_old_results_are_hidden_while_new_ones_load_and_the_settings_stay_put(visit):
    page = visit(READY)
    expect(page.locator(SELF_DRAW)).to_have_text(["+31", "+8"])
    place = page.locator(".calc-setting").bounding_box()
    held = []
    page.route("**/api/**", lambda route: held.append(route))
    page.get_by_role("radio", name="庄家").tap()
    expect(page.locator(SELF_DRAW).first).to_be_hidden()
    assert page.locator(".calc-setting").bounding_box() == place
    page.unroute_all()
    expect(page.locator(SELF_DRAW)).to_have_text(["+39", "+12"])
    expect(page.locator(SELF_DRAW).first).to_be_visible()
    assert held
    assert page.locator(".calc-setting").bounding_box() == place


def test_thrown_jing_the_level_and_the_number_of_players_enter_the_sum_and_the_link(visit):
    page = visit(READY + "&rules=thrown_jing:true,ladder:reset")
    plain = page.locator(SELF_DRAW).last
    expect(plain).to_have_text("+8")
    press(page.get_by_role("group", name="飘了几张副精").get_by_role("button", name="加一"))
    expect(plain).to_have_text("+16")
    press(page.get_by_role("group", name="爬到几楼").get_by_role("button", name="加一"))
    expect(plain).to_have_text("+32")
    photograph(page, "calculator-boosted")
    press(page.get_by_role("button", name="改规矩"))
    press(page.get_by_role("radio", name="2 人"))
    expect(plain).to_have_text("+16")
    page.wait_for_url("**/*players:2*")
    expect(visit(page.url).locator(SELF_DRAW).last).to_have_text("+16")


def test_a_real_hand_gets_the_masters_advice_and_the_open_tiles_change_it(visit):
    page = visit("/calculator?tiles=ENN13m4p344778sCP&jing=N")
    expect(page.locator(".calc-assumed")).to_contain_text("刚开局")
    best = page.locator(".calc-advice .move-card").first.get_attribute("data-action")
    expect(page.locator(".calc-discard").first).to_have_attribute("data-discard", best.split()[1])
    photograph(page, "calculator-advice")
    press_button(page, "点桌面的牌")
    pick(page, "9m 1p S")
    press_button(page, "撤销")
    press_button(page, "加吃碰")
    pick(page, "6p")
    press_button(page, "六筒 六筒 六筒 碰")
    page.get_by_role("radio", name="上家").tap()
    pick(page, "4s 4s")
    expect(page.locator(".tile-picker button:has([data-tile='4s'])")).to_be_disabled()
    photograph(page, "calculator-table")
    expect(page.locator(".calc-assumed")).to_contain_text("桌上打出了 4 张")
    expect(page).to_have_url(re.compile("seen=1:9m,1:1p,1:%5B666p%5D,3:4s,3:4s"))
    friend = visit(page.url)
    expect(friend.locator(".calc-seen")).to_have_text(["下家", "上家"])
    expect(friend.locator(".calc-advice")).to_have_text(page.locator(".calc-advice").text_content())
    photograph(friend, "calculator-told")


def test_a_hand_of_13_is_asked_about_the_discard_that_was_entered_last(visit):
    page = visit("/calculator?tiles=23m456p789sESW9pC&jing=9p&seen=3:4m")
    expect(page.locator(".calc-advice .coach-sentence")).to_contain_text("现在胡稳得 5 分；吃二三四万的话，就是精吊")
    expect(page.locator(".calc-assumed")).to_contain_text("上家刚打出四万")
    photograph(page, "calculator-offer")


def test_a_fifth_copy_cannot_be_tapped(visit):
    page = visit("/calculator")
    pick(page, "9p 9p 9p 9p 1m 1m 1m 1m")
    expect(page.locator(".tile-picker button:disabled")).to_have_text(["", ""])
    expect(page.locator(".calc-tray .tile")).to_have_count(7)


def test_a_full_hand_gives_up_its_own_tiles_to_a_meld_and_four_melds_are_the_most(visit):
    page = visit("/calculator?tiles=1111m5p&melds=ESW,CFP,789s&jing=9p")
    press_button(page, "改牌")
    page.get_by_role("radio", name="吃碰杠").tap()
    pick(page, "1m")
    expect(page.locator(".calc-melds button")).to_have_text(["碰", "杠"])
    page.locator(".calc-melds button").last.tap()
    expect(page).to_have_url(re.compile(r"tiles=5p&melds=ESW,CFP,789s,1111m"))
    page.get_by_role("radio", name="吃碰杠").tap()
    expect(page.locator(".tile-picker button:disabled")).to_have_count(34)


def test_a_typed_hand_is_read_or_refused_with_its_cause(visit):
    page = visit("/calculator")
    page.get_by_role("radio", name="打字").tap()
    page.get_by_label("手里的牌").fill("二三万 456 中中 1条")
    page.get_by_label("吃、碰、杠的牌").fill("789条，东南西")
    page.get_by_label("正精", exact=True).fill("九筒")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("456 后面少了花色")
    photograph(page, "calculator-typed")
    page.get_by_label("手里的牌").fill("二三万 456饼 中中 1条")
    page.get_by_role("button", name="算一算").tap()
    best = page.locator(".calc-discard").first
    expect(best).to_contain_text("打一条")
    best.get_by_role("button", name="自摸赢 8–31 分").tap()
    expect(best.locator(SELF_DRAW)).to_have_text(["+31", "+8"])


@pytest.mark.parametrize(
    ("query", "cause"),
    [("tiles=11111m", "一万有 5 张"), ("tiles=23m456p789sESWCC&jing=9p&rules=all_pungs:3", "all_pungs 不能是 3")],
)
def test_a_broken_link_names_its_fault(visit, query, cause):
    expect(visit(f"/calculator?{query}").get_by_role("alert")).to_contain_text(cause)


def test_house_rules_are_picked_shared_and_reset(visit):
    page = visit("/calculator?tiles=345m5p111678sCFP&jing=5p")
    expect(page.locator(SELF_DRAW).last).to_have_text("+31")
    page.get_by_role("button", name="改规矩").tap()
    expect(page.locator(".house-rule")).to_have_count(31)
    expect(page.locator(".house-rule:visible")).to_have_count(0)
    more = page.locator(".house-rules summary").first
    more.tap()
    page.locator("[data-rule=lower_jing]").get_by_role("radio", name="同一首歌").tap()
    expect(page.locator("[data-rule=lower_jing]")).to_contain_text("每家付你 5")
    photograph(page, "house-rules")
    page.get_by_role("radio", name="只能自摸", exact=True).tap()
    page.locator("[data-rule=jing_wait_bonus]").get_by_role("radio", name="不加").tap()
    expect(more).to_contain_text("改了 3 条")
    photograph(page, "house-rules-more")
    page.get_by_role("button", name="关闭").tap()
    page.get_by_role("button", name="分享").tap()

    link = page.get_by_label("链接", exact=True)
    expect(link).not_to_be_empty()
    friend = visit(link.input_value())
    expect(friend.locator(".calc-setting")).to_contain_text("同一首歌 · 精吊只能自摸 · 精吊不加分")
    expect(friend.locator(SELF_DRAW).last).to_have_text("+16")
    expect(friend.locator("[data-way=discard]").first).to_contain_text("不能胡")
    photograph(friend, "calculator-barred")
    friend.get_by_role("button", name="改规矩").tap()
    friend.get_by_role("radio", name="常规打法").tap()
    expect(friend.locator(SELF_DRAW).last).to_have_text("+31")
    expect(friend.locator(".calc-setting")).to_contain_text("常规打法")


@pytest.mark.parametrize("locale", ["zh-CN", "en"])
@pytest.mark.parametrize("screen", SCREENS)
def test_the_picker_and_the_answer_fit_the_screen(visit, screen, locale):
    page = visit("/calculator", SCREENS[screen], locale)
    expect(page.locator(".tile-picker")).to_be_in_viewport(ratio=1)
    expect(page.locator(".calc-tray")).to_be_in_viewport(ratio=1)
    photograph(page, f"calculator-{locale}-empty")
    page.locator(".calc-prompt button").click()
    expect(page.locator(".calc-advice").get_by_role("status")).to_be_in_viewport(ratio=1)
    photograph(page, f"calculator-{locale}-example")
    page.goto(READY)
    expect(page.locator(SELF_DRAW)).to_have_text(["+31", "+8"])
    photograph(page, f"calculator-{locale}-ready")
    assert page.locator(".page-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")


def test_a_hand_typed_in_chinese_keeps_its_melds_and_its_script(visit):
    page = visit("/calculator", locale="en-US")
    press(page.get_by_role("radio", name="Type"))
    page.get_by_label("Concealed tiles").fill("【一一一万】二三万 一对东风 七八九条 碰五筒")
    page.get_by_label("Main jing").fill("红中")
    press_button(page, "Work it out")
    expect(page.locator(".calc-results")).to_contain_text("4 kinds")
    press_button(page, "Edit")
    press(page.get_by_role("radio", name="Type"))
    typed = page.locator(".calc-typed input").evaluate_all("fields => fields.map(field => field.value)")
    assert typed == ["二三万 七八九条 东东", "一一一万，五五五筒", "中"]
