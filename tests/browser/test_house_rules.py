import json
import re

from playwright.sync_api import expect

from nanchang.game.house_rules import HouseRules, differences
from tests.app.guide.answering import true_answer
from tests.browser.playing import open_house_rules, press, press_button, press_buttons, shared_link
from tests.browser.screens import photograph

OURS = HouseRules(stake=2, lower_jing="end", discard_payers="giver", cap=100, ladder="reset", feeder_pays="surplus")


def stored(page, name):
    return json.loads(page.evaluate(f"localStorage['nanchang.{name}']"))


def open_rules(page):
    open_house_rules(page)
    expect(page.locator(".rule-set").first).to_be_visible()


def answer(page, number):
    expect(page.get_by_role("heading", name=f"第 {number} 题")).to_be_visible()
    expect(page.locator(".rule-answers > button").first).to_be_enabled()
    question = page.locator("[data-question]").get_attribute("data-question")
    expect(page.locator(".rule-picture .tile").first).to_be_visible()
    photograph(page, f"question-{question}")
    expect(page.locator(".rule-answers > button").last).to_be_in_viewport(ratio=0.7)
    press(page.locator(".rule-answers").get_by_text(true_answer(question, OURS).zh, exact=True))


def test_rules_are_found_by_questions_saved_and_sent_to_another_phone(visit):
    page = visit("/")
    open_rules(page)
    photograph(page, "rule-sets")
    press(page.get_by_role("button", name="帮我选"))
    press_button(page, "不知道")
    expect(page.get_by_role("heading", name="第 2 题")).to_be_visible()
    press_button(page, "上一题")
    expect(page.locator("[data-question='stake.0']")).to_be_visible()
    for number in range(1, 11):
        answer(page, number)
    expect(page.locator(".rule-questions .card .rule-badge")).to_have_count(5)
    photograph(page, "questions-answered")
    press_button(page, "再答些少见的")
    answer(page, 11)
    expect(page.get_by_role("heading", name="第 12 题")).to_be_visible()
    press_button(page, "答到这里")
    page.get_by_role("textbox", name="名字").fill(" 外婆家 & <b> ")
    press_button(page, "存下并使用")
    expect(page.get_by_role("radio", name="外婆家 & <b>")).to_be_checked()
    assert stored(page, "table")["rules"] == differences(OURS)
    photograph(page, "rule-set-saved")

    press(page.get_by_role("button", name="发给别人"))
    link = shared_link(page)
    other = visit(link[: link.index("cap:10") + 6])
    expect(other.get_by_role("alert")).to_contain_text("链接不完整")
    other.goto(link.replace("cap:100", "cap:7"))
    expect(other.locator(".book-waiting")).to_contain_text("规则 cap 不能是 7")
    other.goto(link + "，快来")
    expect(other.locator(".book-table .rule-badge")).to_have_count(6)
    photograph(other, "rule-set-sent")
    press_buttons(other, "存下并使用", "设置")
    expect(other.locator(".home-setup")).to_contain_text("4 人 · 外婆家 & <b>")
    assert stored(other, "ruleSets") == stored(page, "ruleSets")


def test_a_set_is_changed_rule_by_rule_and_those_changes_outlast_a_look_at_another(visit):
    page = visit("/")
    open_rules(page)
    press(page.get_by_role("radio", name="简单好算"))
    press(page.get_by_text("一条一条改（31 条）"))
    press(page.locator("[data-rule=cap]").get_by_role("radio", name="300"))
    expect(page.get_by_role("radio", name="自己改的")).to_be_checked()
    photograph(page, "rule-by-rule")
    press(page.get_by_role("radio", name="常规打法"))
    assert stored(page, "table")["rules"].get("cap", 0) == 0
    press(page.get_by_role("radio", name="自己改的"))
    press_button(page, "关闭")
    expect(page.locator(".home-setup")).to_contain_text("无下精 · 封顶 300")


def test_examples_and_questions_say_what_table_they_suppose(visit):
    page = visit("/")
    open_rules(page)
    press(page.get_by_role("radio", name="2 人"))
    press(page.get_by_text("一条一条改"))
    press(page.locator("[data-rule=stake]").get_by_role("radio", name="5 分"))
    expect(page.locator("[data-rule=stake] .note .badge")).to_have_text("例 · 四人")
    expect(page.locator("[data-rule=cap] .note .badge")).to_have_text("例 · 四人 · 底分 1")
    photograph(page, "rule-examples")
    press(page.get_by_role("button", name="帮我选"))
    expect(page.get_by_role("heading", name="要是四个人打")).to_be_visible()


def test_of_two_sets_with_the_same_rules_the_tapped_one_is_ticked(visit):
    page = visit("/")
    open_rules(page)
    press_button(page, "起个名字存下来")
    press_button(page, "保存")
    for name in ("常规打法", "我们家"):
        press(page.get_by_role("radio", name=re.compile(f"^{name}")))
        expect(page.locator(".rule-set.on")).to_contain_text(re.compile(f"^{name}"))


def test_a_pads_rules_are_kept_apart_from_those_at_home_until_a_set_is_saved_for_use(visit):
    page = visit("/calculator?tiles=23m456p789sESWCC&jing=9p")
    press(page.get_by_role("button", name="改规矩"))
    press(page.get_by_role("radio", name="大起大落"))
    page.goto("/pad")
    press_button(page, "新开一本")
    press_button(page, "改规矩")
    press(page.get_by_role("radio", name="不打小胡"))
    press_button(page, "好了")
    press_button(page, "开始记分")
    expect(page.locator(".pad-totals")).to_be_visible()
    assert stored(page, "table")["rules"] == {}

    page.goto("/rules?set=cap:100&name=x&end=1")
    press_button(page, "存下并使用")
    page.wait_for_url("/")
    page.goto("/pad")
    press_button(page, "新开一本")
    expect(page.locator(".sheet .rule-badge")).to_have_text(["封顶 100"])
